"""Finds the decisions in a hand that the push-or-fold game describes."""

from typing import Literal, NamedTuple, TypeAlias

from calc.cards.classes import class_of
from calc.history.model import PREFLOP, Action, Hand
from calc.push_fold.model import MOST_SEATS

SHORT = 15
"""The deepest effective stack that is graded, in big blinds after the ante."""
COMMITTED = 0.5
"""A bet of this share of the effective stack is a shove in effect."""
_SMALL_BLINDS = (0.4, 0.6)
_POSTS = ("ante", "dead", "blind")

Reason: TypeAlias = Literal[
    "after the flop",
    "pot already limped or raised",
    "limp, small raise or call with chips behind",
    "deep stack still to act",
    "straddle, or missing or unusual blind",
    "more players than the solver takes",
    "all in by posting",
    "cards unknown",
]


class Spot(NamedTuple):
    """A choice between all in and folding. Amounts are in big blinds, and seats are the hand's."""

    stacks: tuple[float, ...]
    """After antes, before blinds."""
    antes: tuple[float, ...]
    seat: int
    all_in: tuple[int, ...]
    """Nobody, the shover, or the shover and a caller."""
    hand: int
    """One of the 169 classes."""
    went_in: bool


def decisions_of(hand: Hand, seat: int) -> list[Spot | Reason]:
    """Each of a player's short-stacked tournament decisions, or why it cannot be graded."""
    if not hand.tournament:
        return []
    steps = [
        step
        for step, action in enumerate(hand.actions)
        if action.seat == seat and action.kind not in _POSTS
    ]
    first = _first_decision(hand, steps) if steps else None
    if first is None:
        return []
    # Putting in the rest after a shove in effect is part of the same decision.
    later = [] if isinstance(first, Spot) else [hand.actions[step] for step in steps[1:]]
    return [
        first,
        *("after the flop" if a.street else "pot already limped or raised" for a in later),
    ]


class _Table:
    """The betting before the flop, in hundredths of a chip."""

    def __init__(self, hand: Hand) -> None:
        self.antes = [0] * len(hand.players)
        self.bets = [0] * len(hand.players)
        self.stacks = [player.stack for player in hand.players]
        self.in_hand = set(range(len(hand.players)))
        self.all_in: list[int] = []
        self.opened_small = False

    def effective(self, seat: int) -> int:
        deepest = max((self.stacks[other] for other in self.in_hand - {seat}), default=0)
        return min(self.stacks[seat], deepest)

    def commits(self, action: Action) -> bool:
        return self.bets[action.seat] + action.amount >= COMMITTED * self.effective(action.seat)

    def play(self, action: Action) -> None:
        _, seat, kind, amount, _ = action
        if kind in ("ante", "dead"):
            self.antes[seat] += amount
            self.stacks[seat] -= amount
            return
        if kind == "fold":
            self.in_hand.discard(seat)
        elif kind != "blind" and self.commits(action):
            self.all_in.append(seat)
        elif kind != "blind":
            self.opened_small = True
        self.bets[seat] += amount


def _first_decision(hand: Hand, steps: list[int]) -> Spot | Reason | None:
    """None when the stacks are too deep for push or fold."""
    table, action = _Table(hand), hand.actions[steps[0]]
    for earlier in hand.actions[: steps[0]]:
        table.play(earlier)
    short = SHORT * hand.big_blind
    if table.effective(action.seat) > short:
        faces_short_shove = table.all_in and max(table.bets) <= short and not table.opened_small
        return "deep stack still to act" if faces_short_shove else None
    if reason := _outside_the_game(hand, table, action):
        return reason
    went_in = action.kind != "fold"
    backed_out = any(hand.actions[step].kind == "fold" for step in steps[1:])
    if went_in and (backed_out or not table.commits(action)):
        return "limp, small raise or call with chips behind"
    cards = hand.players[action.seat].cards
    if len(cards) != 2:
        return "cards unknown"
    return Spot(
        tuple(stack / hand.big_blind for stack in table.stacks),
        tuple(ante / hand.big_blind for ante in table.antes),
        action.seat,
        tuple(table.all_in),
        class_of((max(cards), min(cards))),
        went_in,
    )


def _outside_the_game(hand: Hand, table: _Table, action: Action) -> Reason | None:
    first_in = min([action.seat, *table.all_in])
    if action.street != PREFLOP:
        return "after the flop"
    if table.opened_small:
        return "pot already limped or raised"
    if not all(table.stacks) or action.kind == "check":
        return "all in by posting"
    if not _usual_blinds(hand, table.stacks):
        return "straddle, or missing or unusual blind"
    if len(table.all_in) > 2 or len(hand.players) - first_in > MOST_SEATS:
        return "more players than the solver takes"
    if table.bets[action.seat] >= min(table.effective(action.seat), max(table.bets)):
        return "all in by posting"
    return None


def _usual_blinds(hand: Hand, stacks: list[int]) -> bool:
    """Whether the last two seats, and only they, posted about half a big blind and a big blind."""
    posted = sorted((a.seat, a.amount) for a in hand.actions if a.kind == "blind")
    if [seat for seat, _ in posted] != [len(stacks) - 2, len(stacks) - 1]:
        return False
    (_, small), (_, big) = posted
    least, most = (share * hand.big_blind for share in _SMALL_BLINDS)
    return min(least, stacks[-2]) <= small <= most and big == min(hand.big_blind, stacks[-1])

"""Links that open a moment of a hand in another calculator."""

from collections.abc import Iterable
from itertools import takewhile

from calc.calculators.review.leaks import push_fold_link
from calc.calculators.review.writing import amount, money_in, typed
from calc.cards.deck import card_name, card_names
from calc.cards.spot import MOST_PLAYERS
from calc.history.model import PREFLOP, UNIT, Hand
from calc.review.bets import Bet
from calc.review.calls import Call
from calc.review.pots import Middle, board_on, dead_cards
from calc.review.session import position
from calc.ui.blocks import Actions, Block, Heading, Note, Open

_DEEPEST_SHOVE = 25


def _typed_money(hand: Hand, hundredths: int) -> str:
    unit = money_in(hand.currency).unit
    return ("" if unit.isalpha() else unit) + typed(hundredths / UNIT)


def _typed_list(amounts: Iterable[int]) -> str:
    return " ".join(typed(hundredths / UNIT) for hundredths in amounts)


def _held(hand: Hand, seat: int) -> str:
    return "".join(map(card_name, hand.players[seat].cards))


def of_call(hand: Hand, call: Call) -> Open:
    """Starts from the break-even equity where there is no hindsight."""
    inputs = {
        "mode": "call",
        "pot": _typed_money(hand, call.pot),
        "call": _typed_money(hand, call.cost),
        "equity": typed(100 * (call.needed if call.equity is None else call.equity)) + "%",
    }
    return Open(f"EV of calling {amount(hand, call.cost)}", "ev", inputs)


def of_bet(hand: Hand, bet: Bet) -> Open:
    inputs = {
        "mode": "bluff",
        "pot": _typed_money(hand, bet.pot),
        "bet": _typed_money(hand, bet.risk),
        "fold": typed(100 * bet.needed) + "%",
    }
    return Open(f"EV of betting {amount(hand, bet.risk)}", "ev", inputs)


def of_cards(hand: Hand, seat: int, street: int) -> list[Open]:
    """Against those left after the street's betting or, if all folded, the last to go."""
    actions = [action for action in hand.actions if action.street <= street]
    if not hand.players[seat].cards or any(
        (action.seat, action.kind) == (seat, "fold") and action.street < street
        for action in actions
    ):
        return []
    folded = [action.seat for action in actions if action.kind == "fold" and action.seat != seat]
    rivals = sorted(Middle(hand, actions).in_hand - {seat}) or folded[-1:]
    seats = [seat, *rivals][:MOST_PLAYERS]
    inputs: dict[str, str | list[str]] = {
        "player": [_held(hand, each) or "random" for each in seats],
        "board": card_names(board_on(hand, street)),
        "dead": card_names(dead_cards(hand, seats)),
    }
    return [Open("Equity", "equity", inputs)]


def of_table(hand: Hand, seat: int | None) -> list[Block]:
    links, notes = [], []
    if hand.tournament:
        links.append(_icm(hand, seat))
        notes.append(Note("A hand does not list the prizes or other tables: add those.", "quiet"))
    short = min(player.stack for player in hand.players) <= _DEEPEST_SHOVE * hand.big_blind
    if (hand.tournament or short) and len(hand.players) <= MOST_PLAYERS:
        graded = None if seat is None else push_fold_link(hand, seat)
        links.append(graded or _push_fold(hand, seat))
    return [Heading("Study this table"), Actions(links), *notes] if links else []


def _posted(hand: Hand, kind: str) -> list[int]:
    return [
        sum(action.amount for action in hand.actions if (action.seat, action.kind) == (seat, kind))
        for seat in range(len(hand.players))
    ]


def _icm(hand: Hand, seat: int | None) -> Open:
    # A header and tabs keep a name that ends in digits from being read as a stack.
    rows = (
        f"{position(hand, each)} {player.name}\t{typed(player.stack / UNIT)}"
        for each, player in enumerate(hand.players)
    )
    inputs = {"stacks": "\n".join(["Player\tChips", *rows])}
    # That calculator has no place for a third player who is all in by posting.
    if not any(action.all_in for action in hand.actions if action.kind in ("ante", "blind")):
        inputs["posted"] = _typed_list(_posted(hand, "blind"))
        inputs["antes"] = _typed_list(_posted(hand, "ante"))
    if seat is not None:
        others = [each for each in range(len(hand.players)) if each != seat]
        villain = max(others, key=lambda each: hand.players[each].put_in)
        inputs |= {"hero": str(seat + 1), "villain": str(villain + 1)}
    return Open("Open in the ICM calculator", "icm", inputs)


def _push_fold(hand: Hand, seat: int | None) -> Open:
    antes = _posted(hand, "ante")
    one_pays = sum(map(bool, antes)) == 1
    inputs = {
        "stacks": _typed_list(player.stack for player in hand.players),
        "big-blind": typed(hand.big_blind / UNIT),
        "big-blind-ante" if one_pays else "ante": typed(max(antes) / UNIT),
    }
    if seat is not None:
        inputs |= {"hero": str(seat + 1), "hand": _held(hand, seat)}
        choices = [a for a in hand.actions if a.kind not in ("ante", "dead", "blind")]
        before = takewhile(lambda action: action.seat < seat and action.street == PREFLOP, choices)
        inputs["facing"] = " ".join([str(a.seat + 1) for a in before if a.all_in][:2])
    return Open("Open in push/fold", "push-fold", inputs)

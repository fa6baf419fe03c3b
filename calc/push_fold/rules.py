"""Which games can be solved, what each seat posts, and which decisions there are."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from calc import checks
from calc.cards.classes import CLASSES
from calc.push_fold.model import (
    LONGEST_STACK,
    MOST_OTHERS,
    MOST_SEATS,
    SHORTEST_STACK,
    Game,
    GameError,
    Situation,
)

MOST_ALL_IN = 3
# In big blinds, 1.1 − 0.1 is a hair over 1. That hair is not a stack.
_CRUMB = 1e-9


class Post(NamedTuple):
    ante: float
    blind: float
    dead: float
    """The big-blind ante."""
    behind: float


def checked_game(game: Game) -> Game:
    """The same game in floats, without the payouts that nobody is left to win."""
    stacks, others = _stacks("stacks", game.stacks), _stacks("others", game.others)
    if not 2 <= len(stacks) <= MOST_SEATS:
        raise GameError(f"Give from 2 to {MOST_SEATS} stacks, not {len(stacks)}.", "stacks")
    if len(others) > MOST_OTHERS:
        raise GameError(
            f"Give at most {MOST_OTHERS} stacks at other tables, not {len(others):,}.", "others"
        )
    players = len(stacks) + len(others)
    payouts = _amounts("payouts", game.payouts, "Each payout")[:players]
    if others and not payouts:
        raise GameError(
            "Stacks at other tables matter only with payouts. Add payouts, or remove them.",
            "others",
        )
    if payouts and max(payouts) == sure_prize(payouts, players):
        raise GameError(
            "Every player left gets the same prize, so there is nothing to play for. "
            "Give payouts that differ, or none for chip EV.",
            "payouts",
        )
    (ante,) = _amounts("ante", [game.ante], "The ante")
    (dead,) = _amounts("big_blind_ante", [game.big_blind_ante], "The big-blind ante")
    game = Game(stacks, ante, dead, payouts, others)
    _check_room(game)
    return game


def sure_prize(payouts: Sequence[float], players: int) -> float:
    return min(payouts) if len(payouts) == players else 0.0


def _amounts(argument: str, values: Iterable[float], subject: str) -> tuple[float, ...]:
    try:
        return tuple([checks.amount(argument, value) for value in values])
    except (TypeError, ValueError):
        raise GameError(f"{subject} must be a number, zero or more.", argument) from None


def _stacks(argument: str, values: Iterable[float]) -> tuple[float, ...]:
    stacks = _amounts(argument, values, "Each stack")
    for stack in stacks:
        if not SHORTEST_STACK <= stack <= LONGEST_STACK:
            advice = "Give stacks in big blinds" if stack else "Leave out players with no chips"
            raise GameError(
                f"A stack must be from {SHORTEST_STACK} to {LONGEST_STACK:,} big blinds, "
                f"not {stack:,.10g}. {advice}.",
                argument,
            )
    return stacks


def _check_room(game: Game) -> None:
    stuck = [post for post in posts(game) if not post.behind]
    if len(stuck) > 1 and len(game.stacks) > MOST_ALL_IN:
        raise GameError(
            f"Posting puts {len(stuck)} players all in. At most three can be all in here, which "
            "leaves no room for a shove and a call. Check the stacks and the ante.",
            "stacks",
        )


def posts(game: Game) -> list[Post]:
    """A short stack pays its own ante, then its blind, then the big-blind ante."""
    owed = [(0.0, 0.0)] * (len(game.stacks) - 2) + [(0.5, 0.0), (1.0, game.big_blind_ante)]
    result = []
    for stack, (blind, dead) in zip(game.stacks, owed, strict=True):
        ante = min(game.ante, stack)
        blind = min(blind, stack - ante)
        dead = min(dead, stack - ante - blind)
        behind = stack - ante - blind - dead
        result.append(Post(ante, blind, dead, behind if behind > _CRUMB else 0.0))
    return result


def situations(game: Game) -> dict[Situation, bool]:
    """Every decision in order of play, and whether it is forced."""
    posted = posts(game)
    stuck = {seat for seat, post in enumerate(posted) if not post.behind}
    found = {}
    for situation in _every_situation(len(posted)):
        seat, all_in = situation
        skips_someone = any(other < seat and other not in all_in for other in stuck)
        # A player who is all in from posting keeps a place in the showdown.
        if skips_someone or len({seat, *all_in, *stuck}) > MOST_ALL_IN:
            continue
        rivals = [posted[other] for other in (*all_in, *range(seat + 1, len(posted)))]
        largest_bet = max([rival.blind + rival.behind for rival in rivals])
        found[situation] = seat in stuck or posted[seat].blind + _CRUMB >= largest_bet
    return found


def _every_situation(seats: int) -> Iterator[Situation]:
    for seat in range(seats):
        for count in range(seat == seats - 1, MOST_ALL_IN):
            for all_in in combinations(range(seat), count):
                yield Situation(seat, all_in)


def checked_locks(
    locks: Mapping[Situation, Sequence[float]], forced: Mapping[Situation, bool]
) -> dict[Situation, tuple[float, ...]]:
    result = {}
    for situation, frequencies in locks.items():
        if situation not in forced:
            raise GameError(
                "The locked range is for a situation that never arises at this table. "
                "Choose another, or remove the lock.",
                "locks",
            )
        if forced[situation]:
            raise GameError(
                "That player is in the pot whatever they hold, so their range cannot be locked. "
                "Remove the lock.",
                "locks",
            )
        result[situation] = _amounts("locks", frequencies, "Each locked frequency")
        if len(result[situation]) != len(CLASSES) or max(result[situation]) > 1:
            raise GameError("A locked range needs 169 frequencies from 0 to 1.", "locks")
    return result

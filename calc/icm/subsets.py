"""ICM for small tables: follow every set of players that can be left, place by place.

Only positive terms are added and nothing is subtracted, so each chance is good to a few units in
the last digit of a float. Bubble factors, which divide small differences, depend on that.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, repeat
from math import comb, fsum
from operator import add, itemgetter, mul, truediv
from typing import NamedTuple, TypeAlias

from calc.icm.field import Field
from calc.work import Progress, Work

# Beyond these the integral is quicker. Ten players, all paid, fit.
_MOST_MOVES = 6_000
_MOST_PLAYERS = 64

Pick: TypeAlias = Callable[[Sequence[float]], Sequence[float]]


class _Step(NamedTuple):
    """The sets of players who can be left when one place is awarded, as ready-made look-ups.

    A table is valued dozens of times for its bubble factors, and look-ups keep the loops in C.
    """

    members: list[Pick]
    """From the stacks: each set's first member, then each set's second, and so on."""
    arrivals: list[tuple[Pick, Pick]]
    """For each way into a set: the set before it, and the stack that was placed to leave it."""
    holding: list[Pick]
    """For each player, the sets that they are in."""


def is_small(players: int, places: int) -> bool:
    return (
        players <= _MOST_PLAYERS
        and sum(comb(players, gone) * (players - gone) for gone in range(places)) <= _MOST_MOVES
    )


def chances_by_stack(field: Field, places: int) -> Work[dict[float, list[float]]]:
    """For each stack with chips, its holder's chance of each of the first `places` places."""
    stacks = sorted(field.counts.elements())
    by_place = []
    per_chip: list[float] = []
    for place in range(places):
        step = _step(len(stacks), place)
        reached: Iterator[float] = repeat(0.0 if place else 1.0)
        for before, placed in step.arrivals:
            reached = map(add, reached, map(mul, before(per_chip), placed(stacks)))
        chips_left = map(fsum, zip(*[member(stacks) for member in step.members], strict=True))
        per_chip = list(map(truediv, reached, chips_left))
        by_place.append(list(map(mul, stacks, [fsum(sets(per_chip)) for sets in step.holding])))
        yield Progress((place + 1) / places)
    return {stack: [row[seat] for row in by_place] for seat, stack in enumerate(stacks)}


@lru_cache(maxsize=64)
def _step(players: int, place: int) -> _Step:
    seats = range(players)
    # Listed in this order, the nth choice of players to place leaves the nth set.
    placed = list(combinations(seats, place))
    left = list(combinations(seats, players - place))[::-1]
    earlier = {gone: index for index, gone in enumerate(combinations(seats, max(place - 1, 0)))}
    arrivals = [
        (_pick([earlier[gone[:nth] + gone[nth + 1 :]] for gone in placed]), _pick(column))
        for nth, column in enumerate(zip(*placed, strict=True))
    ]
    holding: list[list[int]] = [[] for _ in seats]
    for index, members in enumerate(left):
        for seat in members:
            holding[seat].append(index)
    return _Step(list(map(_pick, zip(*left, strict=True))), arrivals, list(map(_pick, holding)))


def _pick(indexes: Sequence[int]) -> Pick:
    first, *others = indexes
    return itemgetter(*indexes) if others else itemgetter(slice(first, first + 1))

"""The chance of each finishing place, for chosen seats in any field."""

import cmath
import math
from collections.abc import Iterable
from operator import add

from calc.icm import bands, race, subsets
from calc.icm.field import Field, batches, listed, read_field, whole_number
from calc.work import Progress, Work, finish

__all__ = ["MAX_CHANCES", "place_chances", "place_chances_work"]

MAX_CHANCES = 1_000_000
"""The most seats × places that one call returns."""


def place_chances(
    stacks: Iterable[float], places: int, seats: Iterable[int] | None = None
) -> list[list[float]]:
    """A row for each seat: its chance of finishing first, second, and so on for `places` places.

    `seats` count from 0 and default to everyone. Players with no chips share the lowest places
    equally, and a place beyond the number of players has no chance.

    >>> [round(chance, 3) for chance in place_chances([5000, 3000, 2000], 3, seats=[1])[0]]
    [0.3, 0.375, 0.325]
    """
    return finish(place_chances_work(stacks, places, seats))


def place_chances_work(
    stacks: Iterable[float], places: int, seats: Iterable[int] | None = None
) -> Work[list[list[float]]]:
    """`place_chances` as work that can be watched and dropped."""
    field = yield from read_field("stacks", stacks)
    whole_number("places", places, 0)
    chosen = yield from _chosen_stacks(field, seats)
    if len(chosen) * places > MAX_CHANCES:
        raise ValueError(
            f"seats × places must be at most {MAX_CHANCES:,}, not {len(chosen):,} × {places:,}; "
            "choose fewer seats"
        )
    contested = min(places, field.alive)
    if not contested:
        return [[] for _ in chosen]
    if subsets.is_small(field.alive, contested):
        chances = yield from subsets.chances_by_stack(field, contested)
    else:
        chances = yield from _integrate(field, contested, set(chosen) - {0.0})
    if out := len(field.stacks) - field.alive:
        chances[0.0] = [0.0] * contested + [1 / out] * min(out, places - contested)
    rows = []
    for stack in chosen:
        rows.append(chances[stack] + [0.0] * (places - len(chances[stack])))
        yield Progress(1)
    # Freeing the longest rows all at once would be too long a step.
    for row in chances.values():
        row.clear()
        yield Progress(1)
    return rows


def _chosen_stacks(field: Field, seats: Iterable[int] | None) -> Work[list[float]]:
    if seats is None:
        return field.stacks
    chosen: list[float] = []
    for batch in batches(listed("seats", seats)):
        for index, seat in enumerate(batch, len(chosen)):
            if whole_number(f"seats[{index}]", seat, 0) >= len(field.stacks):
                raise ValueError(
                    f"seats[{index}] must be below {len(field.stacks)}, the number of players "
                    f"(seats count from 0), not {seat}"
                )
            chosen.append(field.stacks[seat])
        yield Progress(0)
    return chosen


def _integrate(field: Field, places: int, chosen: set[float]) -> Work[dict[float, list[float]]]:
    groups, horizon = yield from bands.split(field, places)
    chances = {}
    for stack in chosen:
        chances[stack] = [0.0] * places
        yield Progress(0)
    for moment in race.moments(groups, horizon, places):
        everyone = yield from _number_rung(moment)
        in_reach = slice(moment.counts.start, moment.counts.stop)
        for stack, row in chances.items():
            if stack * moment.time < bands.RUNG:
                waiting = math.exp(-stack * moment.time)
                rings_now = moment.span * stack * waiting
                others = _without(everyone, waiting)
                row[in_reach] = map(add, row[in_reach], [rings_now * chance for chance in others])
                yield Progress(moment.done)
    for stack, row in chances.items():
        chances[stack] = []
        for batch in batches(row):
            # Rounding leaves a hopeless place a hair either side of zero.
            chances[stack] += [0.0 if chance <= 0 else min(chance, 1.0) for chance in batch]
            yield Progress(1)
    return chances


def _number_rung(moment: race.Moment) -> Work[list[float]]:
    """The chance of each of the moment's counts."""
    heights = []
    for wave in race.waves(moment):
        heights.append(wave.height)
        yield Progress(moment.done)
    size = len(moment.counts)
    roots = [cmath.rect(1, -math.tau * count / size) for count in range(size)]
    totals = [0j] * size
    for height in reversed(heights):
        totals = [total * root + height for total, root in zip(totals, roots, strict=True)]
        yield Progress(moment.done)
    return [total.real for total in totals]


def _without(everyone: list[float], waiting: float) -> list[float]:
    """The chances of each count without one player, who has this chance of not having rung."""
    if waiting < 0.5:
        # Dividing from the other end keeps errors from growing; it counts those yet to ring.
        return [*_without(everyone[::-1], 1 - waiting)[-2::-1], 0.0]
    rung, chance = 1 - waiting, 0.0
    return [chance := (total - rung * chance) / waiting for total in everyone]

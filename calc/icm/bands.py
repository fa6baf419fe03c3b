"""Stand a few weighted stacks in for a large field.

Everything the integral needs from a player is a smooth function of the stack. So a crowded band of
similar stacks is replaced by its Chebyshev points, weighted so that any polynomial sums to the
same total over the points as over the players, and results are interpolated back at the end.
"""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain
from operator import mul
from typing import NamedTuple

from calc.icm.field import Field, batches
from calc.work import Progress, Work

RUNG = 48.0
"""Once stack × time passes this, a clock has surely rung, and so have 100,000 like it."""
TAIL = 29.0
"""Chances below exp(−TAIL) are left out."""

_POINTS = 16
# In a thinner band, one clock with an even chance of having rung makes the sum too rough.
_CROWD = 44
# Stacks are tallied in bins, this many to each factor of e, in place of a sort that
# could not be interrupted.
_BINS = 8
# While stack × time stays below this, one polynomial in the stack itself fits all short stacks.
_SHORT = 0.4
# It fits up to this if they hold a crowd's worth of chips, which damps the rough terms.
_SHORT_IN_A_CROWD = 2.5

_ANGLES = [math.pi * (point + 0.5) / _POINTS for point in range(_POINTS)]
_BY_DEGREE = [
    [(2 if degree else 1) / _POINTS * math.cos(degree * angle) for angle in _ANGLES]
    for degree in range(_POINTS)
]
_BY_POINT = list(zip(*_BY_DEGREE, strict=True))


class Clock(NamedTuple):
    """One stack in the integral, standing for `weight` players."""

    stack: float
    weight: float
    expiry: float
    """The time by which every player it helps to stand for has rung."""


class Band(NamedTuple):
    stacks: list[float]
    clocks: list[Clock]
    positions: list[float]
    """Where each stack lies in the band, from −1 to 1; empty if each has its own clock."""


def split(field: Field, places: int) -> Work[tuple[list[Band], float]]:
    """The field in bands, and the time by which the first `places` places are surely taken."""
    bins: defaultdict[int, list[float]] = defaultdict(list)
    players: Counter[int] = Counter()
    for batch in batches(field.counts):
        for stack in batch:
            key = math.floor(_BINS * math.log(stack))
            bins[key].append(stack)
            players[key] += field.counts[stack]
        yield Progress(0)
    horizon = _horizon(players, places)
    first_long = _first_long(players, horizon)
    groups: defaultdict[int, list[list[float]]] = defaultdict(list)
    for key in sorted(bins):
        groups[max(-1, (key - first_long) // _BINS)].append(bins[key])
    bands = []
    for index, group in groups.items():
        stacks = list(chain.from_iterable(group))
        if len(stacks) <= (_POINTS if index < 0 else _CROWD):
            clocks = [Clock(stack, field.counts[stack], RUNG / stack) for stack in stacks]
            bands.append(Band(stacks, clocks, []))
        else:
            low = math.exp(first_long / _BINS + index)
            bands.append((yield from _crowded_band(stacks, field, index < 0, low)))
    return bands, horizon


def _horizon(players: Counter[int], places: int) -> float:
    keys = sorted(players, reverse=True)
    stacks = [math.exp(key / _BINS) for key in keys]
    counts = [players[key] for key in keys]
    leaders_rung = RUNG / stacks[bisect_left(list(accumulate(counts)), places)]

    def in_doubt(time: float) -> bool:
        mean = -sum(map(mul, counts, [math.expm1(-stack * time) for stack in stacks]))
        # Chernoff's bound on the chance that no more than `places` have rung.
        return mean <= places or mean - places - places * math.log(mean / places) < TAIL

    doubtful = bisect_left(range(1, 1024), True, key=lambda n: in_doubt(leaders_rung * 0.9**n))
    return leaders_rung * 0.9**doubtful


def _first_long(players: Counter[int], horizon: float) -> int:
    """The lowest bin that is not part of the band of short stacks."""
    least = math.floor(_BINS * math.log(_SHORT / horizon))
    most = math.floor(_BINS * math.log(_SHORT_IN_A_CROWD / horizon))
    first, chips = least, 0.0
    for key in range(min(players), min(most, max(players) + 1)):
        chips += players[key] * math.exp(key / _BINS)
        if key >= least and chips >= _CROWD * math.exp((key + 1) / _BINS):
            first = key + 1
    return first


def _crowded_band(stacks: list[float], field: Field, short: bool, low: float) -> Work[Band]:
    """The band from `low` to e × `low`, or if `short` from 0 to the same top."""
    half = low * math.e / 2
    middle = math.log(low) + 0.5
    positions: list[float] = []
    sums = [0.0] * _POINTS
    for batch in batches(stacks):
        if short:
            spots = [stack / half - 1 for stack in batch]
        else:
            spots = [2 * (math.log(stack) - middle) for stack in batch]
        positions += spots
        terms = _chebyshev_sums(spots, [field.counts[stack] for stack in batch])
        sums = [total + term for total, term in zip(sums, terms, strict=True)]
        yield Progress(0)
    clocks = [
        Clock(
            half * (1 + math.cos(angle)) if short else math.exp(middle + math.cos(angle) / 2),
            sum(map(mul, row, sums)),
            math.inf if short else RUNG / low,
        )
        for angle, row in zip(_ANGLES, _BY_POINT, strict=True)
    ]
    return Band(stacks, clocks, positions)


def _chebyshev_sums(positions: list[float], counts: Sequence[float]) -> Iterator[float]:
    """Each Chebyshev polynomial in turn, summed over the players."""
    doubled = [2 * x for x in positions]
    before, terms = list(map(float, counts)), list(map(mul, counts, positions))
    yield sum(before)
    yield sum(terms)
    for _ in range(2, _POINTS):
        before, terms = terms, [x * t - b for x, t, b in zip(doubled, terms, before, strict=True)]
        yield sum(terms)


def values_by_stack(bands: list[Band], per_chip: dict[Clock, float]) -> Work[dict[float, float]]:
    """Each stack's value. Interpolating the value per chip keeps a tiny stack's digits."""
    by_stack: dict[float, float] = {}
    for band in bands:
        known = [per_chip[clock] for clock in band.clocks]
        if not band.positions:
            by_stack.update(zip(band.stacks, map(mul, band.stacks, known), strict=True))
            continue
        curve = _curve_through(known)
        for stacks, positions in zip(batches(band.stacks), batches(band.positions), strict=True):
            by_stack.update(zip(stacks, map(mul, stacks, map(curve, positions)), strict=True))
            yield Progress(1)
    return by_stack


def _curve_through(known: list[float]) -> Callable[[float], float]:
    """The polynomial with these values at the Chebyshev points, by Clenshaw's recurrence."""
    constant, *higher = [sum(map(mul, row, known)) for row in _BY_DEGREE]
    higher.reverse()

    def curve(x: float) -> float:
        doubled, total, before = 2 * x, 0.0, 0.0
        for coefficient in higher:
            total, before = doubled * total - before + coefficient, total
        return x * total - before + constant

    return curve

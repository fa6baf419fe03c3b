"""ICM as a race of clocks, which is what makes a large field tractable.

Give each player a clock that rings at an exponential time whose rate is the stack. The order of
ringing has the Malmuth-Harville distribution, so a player's chance of a place is an integral over
time: the chance of ringing now, times the chance that just so many others have rung. This module
chooses the times, and at each gives the distribution of the number rung as a short Fourier series.
"""

import cmath
import math
from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from calc.icm.bands import TAIL, Band, Clock

_NEGLIGIBLE = math.exp(-TAIL)
# The step in log time is 1 / sqrt(_CALM + _BUSY × activity).
_CALM = 11.0
_BUSY = 1.3
_START = -5.5
_SQUEEZE = 2.0


class Moment(NamedTuple):
    time: float
    span: float
    """The moment's weight in the integral."""
    clocks: list[Clock]
    """Those that may not have rung, with the clocks of single players first."""
    rung: list[float]
    """Each clock's chance of having rung."""
    counts: range
    """The number of players who have rung is surely one of these, with or without any one."""
    certain: int
    """How many players have rung and are no longer among the clocks."""
    done: float


class Wave(NamedTuple):
    """One term of the series: P(r have rung) = Σ Re(height × root ** (counts.start − r))."""

    shift: complex
    """The root of unity, less 1."""
    height: complex
    factors: list[complex]
    """Dividing the height by a clock's factor leaves that player out of the count."""


def moments(bands: list[Band], horizon: float, places: int) -> Iterator[Moment]:
    """The points of the integral, until the first `places` places are surely taken."""
    everyone = [clock for band in bands for clock in band.clocks]
    everyone.sort(key=lambda clock: clock.weight != 1)
    players = round(sum(clock.weight for clock in everyone))
    for time, span in _times(everyone):
        if time > horizon:
            return
        clocks = [clock for clock in everyone if time < clock.expiry]
        weights = [clock.weight for clock in clocks]
        rung = [-math.expm1(-clock.stack * time) for clock in clocks]
        certain = players - round(sum(weights))
        mean = max(0.0, sum(map(mul, weights, rung)))
        reach = _reach(sum(map(mul, weights, [p - p * p for p in rung])))
        least = certain + max(0, math.ceil(mean - min(reach, math.sqrt(2 * TAIL * mean))) - 1)
        most = min(players, certain + math.floor(mean + reach))
        if least >= places or not clocks:
            return
        # An odd number of counts keeps −1 from being a root, where a factor can be zero.
        counts = range(least, least + ((most - least + 1) | 1))
        done = min(1.0, math.sqrt((certain + mean) / min(players, places + _reach(places))))
        yield Moment(time, span, clocks, rung, counts, certain, done)


def _times(clocks: list[Clock]) -> Iterator[tuple[float, float]]:
    """Times and weights of a trapezoid rule whose steps shorten while many clocks are ringing.

    Each step is an analytic function of the point it starts from, so the points are evenly spaced
    in some smooth variable, and the rule converges geometrically. That variable is never needed:
    the weights are the slope of the map, which the chain rule carries from point to point.
    """
    stacks = [clock.stack for clock in clocks]
    chips = [clock.stack * clock.weight for clock in clocks]
    total = sum(chips)
    point, slope = _START, 1 / math.sqrt(_CALM)
    while True:
        # The squeeze crosses the long quiet start, from time zero, in a few steps.
        squeeze = math.exp(-point - _SQUEEZE)
        time = math.exp(point - squeeze) / total
        yield time, time * (1 + squeeze) * slope
        # With x = stack × time, x / (1 + x/5)³ follows a clock's Fisher information about log
        # time, but fades slowly enough to keep the steps short for the last few players.
        fades = [1 / (1 + stack * time / 5) for stack in stacks]
        terms = [held * fade * fade * fade for held, fade in zip(chips, fades, strict=True)]
        activity = time * sum(terms)
        growth = 3 * time * sum(map(mul, terms, fades)) - 2 * activity
        step = 1 / math.sqrt(_CALM + _BUSY * activity)
        point += step
        slope *= 1 - step**3 * _BUSY * growth * (1 + squeeze) / 2


def _reach(variance: float) -> float:
    """How far from its mean a count with this variance can be, by Bennett's inequality."""
    variance = max(variance, _NEGLIGIBLE)
    reach = TAIL + math.sqrt(2 * TAIL * variance)
    for _ in range(3):  # Newton's method, which stays on the safe side.
        rate = math.log1p(reach / variance)
        reach = (TAIL + reach) / rate - variance
    return reach


def waves(moment: Moment) -> Iterator[Wave]:
    """The terms of the series that matter: about twenty, however large the field."""
    size = len(moment.counts)
    weights = [clock.weight for clock in moment.clocks if clock.weight != 1]
    singles = len(moment.clocks) - len(weights)
    variances = [p - p * p for p in moment.rung[singles:]]
    chances = list(map(complex, moment.rung))
    log1p = math.log1p
    yield Wave(0j, complex(1 / size), [1 + 0j] * len(chances))
    for frequency in range(1, size // 2 + 1):
        angle = math.tau * frequency / size
        chord = -4 * math.sin(angle / 2) ** 2
        shift = complex(chord / 2, math.sin(angle))
        factors = [p * shift + (1 + 0j) for p in chances]
        # log1p keeps the digits that a weight of many thousands would magnify.
        decay = sum(map(mul, weights, [log1p(chord * variance) for variance in variances])) / 2
        turn = sum(map(mul, weights, map(cmath.phase, factors[singles:])))
        turn += angle * (moment.certain - moment.counts.start)
        height = math.prod(factors[:singles], start=cmath.rect(math.exp(decay), turn))
        # Heights only fall from here, and no factor is smaller than this cosine.
        if abs(height) < _NEGLIGIBLE * math.cos(angle / 2):
            return
        yield Wave(shift, height * 2 / size, factors)

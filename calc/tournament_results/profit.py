"""The chance of a loss, the percentiles and the histogram of profit after many tournaments."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from calc.tournament_results.entry import Entry, check_share, check_tournaments
from calc.tournament_results.totals import Outcomes, Totals, totals_work
from calc.work import Work, stage

_DIGITS = 10  # Of the cost. Whole units make exactly breaking even a matter of equal integers.
_BARS = 40
_LEFT_OF_THE_BARS = 0.001


class Estimate(NamedTuple):
    value: float
    error: float
    """The estimated effect of working on a grid. 0 when the value is exact."""


class Loss(NamedTuple):
    chance: Estimate
    break_even_chance: float | None
    """Of a profit of exactly zero. None on a grid, which cannot tell."""


class Bar(NamedTuple):
    """The chance of a profit from `start` up to, but not including, `end`."""

    start: float
    end: float
    chance: float


class Spread(NamedTuple):
    percentiles: list[Estimate]
    bars: list[Bar]
    """They reach the highest of the percentiles, and none straddles zero."""


class _Run(NamedTuple):
    """The tournaments, with money in whole units."""

    outcomes: Outcomes
    tournaments: int
    outlay: int
    units: float
    """In one of the money."""

    @classmethod
    def of(cls, entry: Entry, tournaments: int) -> "_Run":
        check_tournaments(tournaments)
        units = 10.0 ** (_DIGITS - 1 - math.floor(math.log10(entry.cost)))
        outcomes = tuple((round(prize * units), chance) for prize, chance in entry.outcomes)
        return cls(outcomes, tournaments, tournaments * round(entry.cost * units), units)

    def profit(self, total: int) -> float:
        return (total - self.outlay) / self.units

    def totals_around(self, total: int) -> Work[Totals]:
        """With room above the total, where its error is measured."""
        return totals_work(self.outcomes, self.tournaments, total + total // 4)


def loss_work(entry: Entry, tournaments: int) -> Work[Loss]:
    run = _Run.of(entry, tournaments)
    totals = yield from run.totals_around(run.outlay)
    below = totals.below(run.outlay)
    level = None if totals.blur else _as_chance(totals.below(run.outlay + 1) - below)
    if not entry.can_lose:
        return Loss(Estimate(0.0, 0.0), level)
    return Loss(Estimate(_as_chance(below), totals.error(run.outlay)), level)


def spread_work(entry: Entry, tournaments: int, shares: Sequence[float]) -> Work[Spread]:
    for share in shares:
        check_share("shares", share)
    run = _Run.of(entry, tournaments)
    top_prize = run.outcomes[-1][0]
    highest = max(shares, default=0.5)
    near = yield from stage(run.totals_around(run.outlay), 0, 0.1)
    wide = yield from stage(run.totals_around(tournaments * top_prize), 0.1, 0.6)
    reach = wide.percentile(highest) + math.ceil(3 * wide.blur)
    if wide.blur and 2 * reach < top_prize:
        wide = yield from stage(run.totals_around(reach), 0.6, 1)
    losing = near.below(run.outlay)
    percentiles = [_percentile(run, near if share < losing else wide, share) for share in shares]
    return Spread(percentiles, _bars(run, near, wide, highest))


def _percentile(run: _Run, totals: Totals, share: float) -> Estimate:
    lowest, its_chance = run.outcomes[0]
    if its_chance**run.tournaments >= share:
        return Estimate(run.profit(run.tournaments * lowest), 0.0)
    total = totals.percentile(share)
    if not totals.blur:
        return Estimate(run.profit(total), 0.0)
    doubt = totals.error(total)
    shift = max(total - totals.percentile(share - doubt), totals.percentile(share + doubt) - total)
    return Estimate(run.profit(total), (min(shift, totals.blur) + totals.step) / run.units)


def _bars(run: _Run, near: Totals, wide: Totals, highest: float) -> list[Bar]:
    low, high = wide.percentile(_LEFT_OF_THE_BARS), wide.percentile(highest)
    width = (high - low) // _BARS or run.outlay // _BARS
    if wide.step < high - low:
        # Otherwise some bars would hold one more point of the lattice than their neighbours.
        width = -(-width // wide.step) * wide.step

    def below(total: int) -> float:
        return (near if total <= run.outlay else wide).below(total)

    starts = range(low - (low - run.outlay) % width, high + 1, width)
    edges = [max(0, edge) for edge in (*starts, starts[-1] + width)]
    return [
        Bar(run.profit(start), run.profit(end), _as_chance(below(end) - below(start)))
        for start, end in pairwise(edges)
    ]


def _as_chance(value: float) -> float:
    return min(1.0, max(0.0, value))

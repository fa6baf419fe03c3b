"""The distribution of the total of many prizes, each a whole number of small units.

Three methods are tried in turn. A few tournaments are listed total by total. Prizes that share a
large enough divisor are convolved on that lattice. Both are exact, to about 1e-9. Otherwise each
prize is split between the two nearest points of a grid, keeping its mean, which blurs the total
slightly; `Totals.error` estimates the effect.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from calc.tournament_results.entry import variance
from calc.tournament_results.fourier import convolution_power
from calc.work import Progress, Work, remembered

Outcomes: TypeAlias = tuple[tuple[int, float], ...]

_MOST_LISTED = 100_000
_LISTED_A_STEP = 10_000
_MOST_LATTICE_POINTS = 1 << 15
_GRID_POINTS = 1 << 14
_GRID_MARGIN = _GRID_POINTS // 20  # On each side, for the blur.
_SPACINGS_TRIED = 64
_LOG_TAIL = math.log(1e10)
_NOISE = 1e-10


class Totals(NamedTuple):
    points: Sequence[int]
    chances_below: Sequence[float]
    """The chance of a total below each point, then of any of them."""
    step: int
    """Every point is a multiple of this."""
    blur: float = 0
    """How far the grid may have moved a total: a step and two standard deviations. 0 if exact."""
    ripple: float = 0
    """The spacing of any lumps that the blur has smoothed away."""

    def below(self, total: float) -> float:
        if not self.blur:
            return self.chances_below[bisect_left(self.points, total)]
        if total <= 0:
            return 0.0
        position = min(max((total - self.points[0]) / self.step + 0.5, 0), len(self.points))
        cell = min(int(position), len(self.points) - 1)
        start, end = self.chances_below[cell : cell + 2]
        return start + (end - start) * (position - cell)

    def percentile(self, share: float) -> int:
        index = bisect_left(self.chances_below, share - _NOISE, 1, len(self.points))
        return self.points[index - 1]

    def error(self, total: float) -> float:
        """An estimate for `below`. Blur does no harm where the distribution is a straight line,
        so this measures its bend, and any lump that could lie on either side of the total."""
        if not self.blur:
            return 0.0
        far_left, left, here, right, far_right = (
            self.below(total + blurs * self.blur) for blurs in (-3, -1, 0, 1, 3)
        )
        bend = abs(left + right - 2 * here) / 2
        lump = abs(right - left - (far_right - far_left) / 3)
        hidden_lump = (far_right - far_left) / (6 * self.blur) * self.ripple
        return max(bend + lump + hidden_lump / 2, _NOISE)


@remembered(4)
def totals_work(outcomes: Outcomes, tournaments: int, cap: int) -> Work[Totals]:
    """Right for totals up to `cap`. Larger prizes play no part in those, and leaving them out
    makes the grid finer."""
    kept = tuple(outcome for outcome in outcomes if outcome[0] <= cap)
    if not kept:
        return Totals([cap], [0.0, 0.0], 1)
    listed = yield from _listed(kept, tournaments, cap)
    return listed or (yield from _convolved(kept, tournaments))


def _listed(outcomes: Outcomes, tournaments: int, cap: int) -> Work[Totals | None]:
    """None if there are too many different totals."""
    chances = {0: 1.0}
    work = 0
    for left in range(tournaments, 0, -1):
        if work + left * len(chances) * len(outcomes) > _MOST_LISTED:
            return None
        after: defaultdict[int, float] = defaultdict(float)
        for prize, prize_chance in outcomes:
            for total, chance in chances.items():
                if total + prize <= cap:
                    after[total + prize] += chance * prize_chance
            if work % _LISTED_A_STEP + len(chances) >= _LISTED_A_STEP:
                yield Progress(0)
            work += len(chances)
        chances = after
    points = sorted(chances) or [cap]
    return Totals(points, _running([chances[point] for point in points]), _divisor(outcomes))


@remembered(4)
def _convolved(outcomes: Outcomes, tournaments: int) -> Work[Totals]:
    low = -(yield from _reach([(-prize, chance) for prize, chance in outcomes], tournaments))
    high = max(low, (yield from _reach(outcomes, tournaments)))
    step = _divisor(outcomes)
    first = low // step
    size = 1 << max(1, (high // step - first).bit_length())
    if size > _MOST_LATTICE_POINTS:
        size = _GRID_POINTS
        step = (high - low) // (size - 2 * _GRID_MARGIN) + 1
        first = max(0, low // step - _GRID_MARGIN)
    one = [0.0] * size
    spread = 0.0
    for prize, chance in outcomes:
        point, over = divmod(prize, step)
        one[point % size] += chance * (step - over) / step
        one[(point + 1) % size] += chance * over / step
        spread += chance * over * (step - over)
    wrapped = yield from convolution_power(one, tournaments)
    blur = step + 2 * math.sqrt(tournaments * spread) if spread else 0
    ripple = (yield from _ripple(outcomes, tournaments, blur)) if blur else 0
    return Totals(
        range(first * step, (first + size) * step, step),
        _running(wrapped[first % size :] + wrapped[: first % size]),
        step,
        blur,
        ripple,
    )


def _ripple(outcomes: Outcomes, tournaments: int, blur: float) -> Work[float]:
    """Prizes such as 41.94, 25.16 and 16.77 are nearly multiples of one amount, so totals bunch
    that far apart. This is the widest such spacing, weighted by how sharp the bunches stay."""
    whole = math.fsum(chance for _, chance in outcomes)
    smallest = next(prize for prize, _ in outcomes if prize)
    fewest_parts = math.ceil(smallest / (8 * blur))  # Wider bunches show through the blur.
    widest = 0.0
    for parts in range(fewest_parts, fewest_parts + _SPACINGS_TRIED):
        spacing = smallest / parts
        exact = [(prize / spacing, chance / whole) for prize, chance in outcomes]
        misses = [(multiple - round(multiple), chance) for multiple, chance in exact]
        # Misses that are in proportion to the prizes only stretch the spacing.
        mean = math.fsum(multiple * chance for multiple, chance in exact)
        covariance = math.fsum(
            (multiple - mean) * (multiple - round(multiple)) * chance for multiple, chance in exact
        )
        scatter = max(0, variance(misses) - covariance**2 / variance(exact))
        widest = max(widest, spacing * math.exp(-tournaments * scatter * math.tau**2 / 2))
        yield Progress(1)
    return widest


def _reach(outcomes: Sequence[tuple[int, float]], tournaments: int) -> Work[int]:
    """A total that is passed with a chance under 1e-10, by Chernoff's bound."""
    top = max(prize for prize, _ in outcomes)
    if all(prize == top for prize, _ in outcomes):
        return tournaments * top
    whole = math.fsum(chance for _, chance in outcomes)
    gaps = [(float(prize - top), chance / whole) for prize, chance in outcomes]
    best_if_normal = math.sqrt(2 * _LOG_TAIL / (tournaments * variance(gaps)))
    shortfall = 0.0
    for power in range(-14, 5):
        tilt = best_if_normal * 2.0**power
        moment = math.fsum(chance * math.exp(tilt * gap) for gap, chance in gaps)
        shortfall = max(shortfall, -(tournaments * math.log(moment) + _LOG_TAIL) / tilt)
        yield Progress(0)
    # Rounded, so that the last digit of a platform's exp does not move the grid.
    grain = max(1, int(math.sqrt(tournaments * variance(gaps)) / 1000))
    return tournaments * top - int(shortfall / grain) * grain


def _divisor(outcomes: Outcomes) -> int:
    return math.gcd(*(prize for prize, _ in outcomes)) or 1


def _running(chances: list[float]) -> list[float]:
    return list(accumulate(chances, initial=0.0))

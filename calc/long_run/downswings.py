"""The largest fall from a peak within a number of hands, in continuous time, so with no grid.

Take the depth as the unit of money, and the time in which the variance grows by depth² as the unit
of time. With drift a and d = √(a² + 2s), the wait for such a fall has the Laplace transform

    2d·exp(−a − d) / ((d − a) + (d + a)·exp(−2d))

Its poles are all on the negative real axis, so Talbot's contour inverts it. For a heavy loser the
wait is almost fixed, which defeats the contour; but then the term in exp(−2d) is negligible, and
what remains has a closed form. Either way the chance is right to about 1e-10.
"""

import cmath
import math

from calc.long_run import model
from calc.long_run.ruin import scale

_NODES = 40
_HEAVY_LOSS = -10


def _node(angle: float) -> tuple[complex, complex]:
    """A point z of the contour of Trefethen, Weideman and Schmelzer (2006), and its weight."""
    cot = 1 / math.tan(0.6407 * angle)
    z = _NODES * complex(0.5017 * angle * cot - 0.6122, 0.2645 * angle)
    slope = complex(0.5017 * (cot - 0.6407 * angle * (1 + cot * cot)), 0.2645)
    return z, 2 * cmath.exp(z) * slope / z


# The lower half mirrors the upper.
_CONTOUR = [_node(math.pi * odd / _NODES) for odd in range(1, _NODES, 2)]


def downswing_chance(win_rate: float, std_dev: float, hands: float, depth: float) -> float:
    """The chance of falling at least `depth` below an earlier peak at some point in these hands.

    >>> round(downswing_chance(5, 100, 100_000, 2000), 3)
    0.684
    """
    mean, spread = model.mean_and_spread(win_rate, std_dev, hands)
    return _chance(mean / spread, model.size("depth", depth) / spread)


def downswing_depth(win_rate: float, std_dev: float, hands: float, chance: float = 0.5) -> float:
    """The depth that the largest downswing reaches with this chance: by default, its median."""
    mean, spread = model.mean_and_spread(win_rate, std_dev, hands)
    if not 1e-6 <= model.uncertain("chance", chance) <= 1 - 1e-6:
        raise ValueError(f"chance must be from 0.000001 to 0.999999, not {chance!r}")
    drift = mean / spread
    return spread * model.falls_to(chance, lambda depth: _chance(drift, depth), scale(drift))


def _chance(drift: float, depth: float) -> float:
    """Both arguments are in standard deviations of the total."""
    if not depth:
        return 1.0
    method = _heavy_loser if drift * depth < _HEAVY_LOSS else _inverted
    return min(1.0, max(0.0, method(drift, depth)))


def _inverted(drift: float, depth: float) -> float:
    a, total = drift * depth, 0.0
    for z, weight in _CONTOUR:
        root = cmath.sqrt(drift * drift + 2 * z)
        # One of d ± a would cancel, so it comes from their product instead.
        wide = root + abs(drift)
        plus, minus = (wide, 2 * z / wide) if a > 0 else (2 * z / wide, wide)
        returns = plus * cmath.exp(-2 * root * depth)
        total += (weight * 2 * root * cmath.exp(-plus * depth) / (minus + returns)).imag
    return total


def _heavy_loser(drift: float, depth: float) -> float:
    far = depth - drift
    from_a_peak = model.tail_ratio(far) * (3 + 2 * drift * model.overshoot(far))
    return model.tail(depth + drift) + model.density(depth + drift) * from_a_peak

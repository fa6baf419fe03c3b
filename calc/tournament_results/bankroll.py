"""The bankroll for endless play, by Lundberg's inequality.

The adjustment coefficient R makes exp(−R × profit) a fair game. A player is ruined with less than
one entry left, and never has less than nothing, so with a bankroll of B entries

    exp(−R × B)  ≤  risk of ruin  ≤  exp(−R × (B − 1)).

The right side is solved for B and rounded up: always enough, and under two entries too many.
"""

import math

from calc.tournament_results.entry import Entry, check_share
from calc.work import Progress, Work

_COEFFICIENTS = (1e-60, 700.0)  # Past 700, exp overflows.
_HALVINGS = 56


def bankroll_work(entry: Entry, risk: float) -> Work[float | None]:
    check_share("risk", risk)
    if not entry.can_lose:
        return entry.cost
    if entry.roi <= 0:
        return None
    coefficient = yield from _adjustment_coefficient(entry)
    return math.ceil(1 - math.log(risk) / coefficient) * entry.cost


def _adjustment_coefficient(entry: Entry) -> Work[float]:
    profits = [(prize / entry.cost - 1, chance) for prize, chance in entry.outcomes]
    low, high = _COEFFICIENTS
    for halving in range(_HALVINGS):
        middle = math.sqrt(low * high)
        # The straight part of the exponential is the ROI itself. Taking it out keeps a tiny edge
        # from being lost in rounding.
        bend = math.fsum(chance * _bend(-middle * profit) for profit, chance in profits)
        low, high = (middle, high) if bend < middle * entry.roi else (low, middle)
        yield Progress(halving / _HALVINGS)
    return low


def _bend(x: float) -> float:
    """exp(x) − 1 − x."""
    return math.expm1(x) - x if abs(x) > 1e-4 else x * x * (1 / 2 + x * (1 / 6 + x / 24))

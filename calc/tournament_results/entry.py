"""How an ROI becomes finishing chances.

Every paid place is equally likely, with the one chance that gives the ROI. So skill changes how
often a player cashes, and not how deep a cash goes.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from calc import checks

MAX_TOURNAMENTS = 100_000

_NOISE = 1e-12


class Entry(NamedTuple):
    """One tournament, as one player sees it. Make it with `Entry.of`."""

    cost: float
    """The buy-in and fee together."""
    roi: float
    cash_chance: float
    outcomes: tuple[tuple[float, float], ...]
    """Each possible prize with its chance, from the lowest up. Not cashing is a prize of 0."""

    @classmethod
    def of(cls, payouts: Sequence[float], cost: float, roi: float) -> "Entry":
        """`payouts` are in money, one for each place, and `roi` is a share of `cost`."""
        most = highest_roi(payouts, cost)
        if not -1 <= roi <= most + _NOISE * (1 + most):
            raise ValueError(f"roi must be from -1 to {most!r} with these payouts, not {roi!r}")
        places = Counter(float(prize) for prize in payouts if prize)
        paid = places.total()
        cash_chance = (1 + roi) * cost * paid / math.fsum(payouts)
        if cash_chance > 1 - _NOISE:
            cash_chance = 1.0
        outcomes = [(prize, cash_chance * places[prize] / paid) for prize in sorted(places)]
        possible = (outcome for outcome in [(0.0, 1 - cash_chance), *outcomes] if outcome[1])
        return cls(float(cost), roi, cash_chance, tuple(possible))

    def expected(self, tournaments: int) -> float:
        return tournaments * self.roi * self.cost

    def standard_deviation(self, tournaments: int = 1) -> float:
        return math.sqrt(tournaments * variance(self.outcomes))

    @property
    def can_lose(self) -> bool:
        return self.outcomes[0][0] < self.cost


def highest_roi(payouts: Sequence[float], cost: float) -> float:
    """The ROI of a player who cashes every time.

    >>> highest_roi([45, 27, 18], 10)
    2.0
    """
    prizes = [prize for prize in checks.amounts("payouts", payouts) if prize]
    if not prizes:
        raise ValueError("payouts must include a prize above zero")
    if not checks.amount("cost", cost):
        raise ValueError("cost must be above zero")
    return math.fsum(prizes) / len(prizes) / cost - 1


def variance(outcomes: Sequence[tuple[float, float]]) -> float:
    mean = math.fsum(prize * chance for prize, chance in outcomes)
    return math.fsum((prize - mean) ** 2 * chance for prize, chance in outcomes)


def check_tournaments(tournaments: int) -> None:
    if not isinstance(tournaments, int) or not 1 <= tournaments <= MAX_TOURNAMENTS:
        raise ValueError(
            f"tournaments must be a whole number from 1 to {MAX_TOURNAMENTS}, not {tournaments!r}"
        )


def check_share(name: str, share: float) -> None:
    if checks.chance(name, share) in (0, 1):
        raise ValueError(f"{name} must be above 0 and below 1, not {share!r}")

"""Winnings in one currency, hand by hand, and the win rate that they suggest."""

from array import array
from collections import Counter
from math import sqrt

from calc.history.model import UNIT
from calc.review.all_ins import AllIn, Outcome

Z_95 = 1.959963984540054
FEWEST_FOR_INTERVAL = 30


class Winnings:
    """A running total, with the mean and spread of its steps in big blinds (Welford's method)."""

    def __init__(self) -> None:
        self._totals = array("d", [0])
        self._mean = self._squares = 0.0

    def add(self, net: float, big_blind: int) -> None:
        self._totals.append(self._totals[-1] + net)
        surprise = net / big_blind - self._mean
        self._mean += surprise / self.hands
        self._squares += surprise * (net / big_blind - self._mean)

    @property
    def hands(self) -> int:
        return len(self._totals) - 1

    @property
    def net(self) -> float:
        """In whole units."""
        return self._totals[-1] / UNIT

    @property
    def win_rate(self) -> float:
        """Big blinds per 100 hands."""
        return 100 * self._mean

    @property
    def std_dev(self) -> float | None:
        """Of 100 hands, in big blinds."""
        return sqrt(100 * self._squares / (self.hands - 1)) if self.hands > 1 else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """The win rate's 95% interval, by the normal approximation."""
        if self.hands < FEWEST_FOR_INTERVAL or not self.std_dev:
            return None
        margin = Z_95 * self.std_dev / sqrt(self.hands / 100)
        return self.win_rate - margin, self.win_rate + margin

    def outline(self, stretches: int) -> list[tuple[float, float]]:
        """Hands played and the total, thinned so that each stretch keeps its peak and trough."""
        kept, length = {0, self.hands}, -(-len(self._totals) // stretches)
        for start in range(0, len(self._totals), length):
            stretch = self._totals[start : start + length]
            kept |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
        return [(hands, self._totals[hands] / UNIT) for hands in sorted(kept)]


class Results:
    """Of one currency, or of tournament chips."""

    def __init__(self, currency: str) -> None:
        self.currency = currency
        self.real, self.adjusted = Winnings(), Winnings()
        self.all_ins = Counter[Outcome]()

    def add(self, net: int, all_in: AllIn | None, big_blind: int) -> None:
        self.real.add(net, big_blind)
        self.adjusted.add(all_in.net if all_in else net, big_blind)
        if all_in:
            self.all_ins[all_in.outcome] += 1

    @property
    def luck(self) -> float:
        return self.real.net - self.adjusted.net

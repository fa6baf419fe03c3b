"""Kinds of spot, ranked by what they cost. See docs/leaks.md."""

from calc.history.model import Hand
from calc.review.grading import Spots


class Leaks:
    """Collects in one pass over the hands. `grade_work(leaks.spots)` runs afterwards."""

    def __init__(self) -> None:
        self.spots = Spots()

    def add(self, index: int, hand: Hand, seat: int) -> None:
        self.spots.add(index, hand, seat)

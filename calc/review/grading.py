"""Grades shoves, calls and folds against the chip-EV equilibrium. See docs/leaks.md."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from calc.history.model import Hand
from calc.review.grading_spots import Reason, Spot, decisions_of
from calc.work import Progress, Work


class Spots:
    """The decisions that wait to be graded."""

    def __init__(self) -> None:
        self.spots: list[tuple[int, Spot]] = []
        self.ungraded = Counter[Reason]()

    def add(self, index: int, hand: Hand, seat: int) -> None:
        for decision in decisions_of(hand, seat):
            if isinstance(decision, Spot):
                self.spots.append((index, decision))
            else:
                self.ungraded[decision] += 1


class Grade(NamedTuple):
    hand: int
    spot: Spot
    gain: float


class Grades(NamedTuple):
    graded: Sequence[Grade]
    waiting: int


def grade_work(spots: Spots) -> Work[Grades]:
    """Its drafts are the `Grades` so far."""
    yield Progress(0, "Grading shoves, calls and folds")
    return Grades([], len(spots.spots))

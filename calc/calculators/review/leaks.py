"""The report's leaks and push-or-fold grades.

Collect with `Leaks.add`, then run `grade_work(leaks.spots)`, whose drafts are `Grades` too.
Everything here takes `grades=None` until the first of them arrives.
"""

from typing import Any

from calc.history.model import Hand
from calc.review.grading import Grades
from calc.review.leaks import Leaks
from calc.ui.blocks import Block, Heading, Open


def leak_blocks(leaks: Leaks, grades: Grades | None, leak: str = "") -> list[Block]:
    """With its heading. `leak` is the text of the `leak` field: the kind whose hands to list."""
    return [Heading("The most expensive leak")]


def grade_blocks(leaks: Leaks, grades: Grades | None) -> list[Block]:
    """With its heading. Empty when there are no short-stacked tournament decisions."""
    return []


def hand_grade_blocks(index: int, hand: Hand, seat: int, grades: Grades | None) -> list[Block]:
    """For the hand that is open: its grade, or why it has none. Often empty."""
    return []


def push_fold_link(hand: Hand, seat: int) -> Open | None:
    """Opens the player's decision in the push/fold calculator, if that game describes it."""
    return None


def leak_values(leaks: Leaks, grades: Grades | None) -> dict[str, Any]:
    """The JSON keys `leak`, `leaks` and `grading`."""
    return {"leak": None, "leaks": [], "grading": {}}

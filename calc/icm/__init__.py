"""The Independent Chip Model (Malmuth-Harville) for up to 100,000 players. See docs/icm.md."""

from calc.icm.decision import AllIn, Outcomes, all_in
from calc.icm.exact import equities
from calc.icm.places import place_chances
from calc.icm.rounded import calculate, calculate_estimate, calculate_exact

__all__ = [
    "AllIn",
    "Outcomes",
    "all_in",
    "calculate",
    "calculate_estimate",
    "calculate_exact",
    "equities",
    "place_chances",
]

"""Argument checks for the public functions. Each error names the argument."""

import math
from collections.abc import Iterable


def amount(name: str, value: float) -> float:
    """A finite number, zero or more."""
    try:
        valid = math.isfinite(value) and value >= 0
    except (TypeError, OverflowError):
        valid = False
    if not valid:
        raise ValueError(f"{name} must be a finite number, zero or more, not {value!r}")
    return float(value)


def amounts(name: str, values: Iterable[float]) -> list[float]:
    return [amount(f"{name}[{index}]", value) for index, value in enumerate(values)]


def chance(name: str, value: float) -> float:
    if amount(name, value) > 1:
        raise ValueError(f"{name} must be a chance from 0 to 1, not {value!r}")
    return float(value)

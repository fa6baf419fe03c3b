"""The bell curve that a stretch of hands follows, and the checks on what describes it."""

import math
from collections.abc import Callable
from functools import cache

# Within these, no product or ratio of the arguments leaves the range of a float.
_LARGEST = 1e30
_SMALLEST = 1e-30
_FAR_TAIL = 10


def signed(name: str, value: float) -> float:
    try:
        valid = value == 0 or _SMALLEST <= abs(value) <= _LARGEST
    except TypeError:
        valid = False
    if not valid:
        raise ValueError(f"{name} must be a number, 0 or of size 1e-30 to 1e30, not {value!r}")
    return float(value)


def positive(name: str, value: float) -> float:
    if signed(name, value) <= 0:
        raise ValueError(f"{name} must be above 0, not {value!r}")
    return float(value)


def size(name: str, value: float) -> float:
    if signed(name, value) < 0:
        raise ValueError(f"{name} must be zero or more, not {value!r}")
    return float(value)


def uncertain(name: str, value: float) -> float:
    if not 0 < signed(name, value) < 1:
        raise ValueError(f"{name} must be a chance above 0 and below 1, not {value!r}")
    return float(value)


def mean_and_spread(win_rate: float, std_dev: float, hands: float) -> tuple[float, float]:
    """Of the total over these hands."""
    hundreds = positive("hands", hands) / 100
    spread = positive("std_dev", std_dev) * math.sqrt(hundreds)
    return signed("win_rate", win_rate) * hundreds, spread


def density(z: float) -> float:
    return math.exp(-z * z / 2) / math.sqrt(math.tau)


def tail(z: float) -> float:
    """The chance of a standard normal above z."""
    return math.erfc(z / math.sqrt(2)) / 2


def overshoot(z: float) -> float:
    """How far a standard normal that is above z is above it on average, for z of 0 or more."""
    if z < _FAR_TAIL:
        return density(z) / tail(z) - z
    # Laplace's continued fraction, where the quotient would cancel and then underflow.
    rest = 0.0
    for term in range(16, 0, -1):
        rest = term / (z + rest)
    return rest


def tail_ratio(z: float) -> float:
    """Mills's ratio, tail(z) / density(z), which stays in range when both of those do not."""
    return 1 / (z + overshoot(z))


def z_score(chance: float) -> float:
    """The z with this chance above it. Importing `statistics` would slow the browser's start."""
    if chance >= 0.5:
        return -z_score(1 - chance) if chance > 0.5 else 0.0
    return falls_to(chance, tail, guess=1, precision=1e-15)


def falls_to(
    target: float, chance_at: Callable[[float], float], guess: float, precision: float = 1e-12
) -> float:
    """Where a chance that falls as its positive argument grows meets the target."""
    excess = cache(lambda level: chance_at(level) - target)
    high = guess
    while excess(high) > 0:
        high *= 2
    while high > guess * _SMALLEST and excess(high / 2) <= 0:
        high /= 2
    low = high / 2
    over, under, moved = excess(low), excess(high), ""
    # False position, in the Illinois form: an end that stays put twice counts for half.
    while over > 0 and high - low > (close := precision * high):
        level = low + (high - low) * over / (over - under)
        level = min(max(level, low + close / 2), high - close / 2)
        if excess(level) > 0:
            low, over, under, moved = level, excess(level), under / (1 + (moved == "low")), "low"
        elif excess(level) < 0:
            high, under, over, moved = level, excess(level), over / (1 + (moved == "high")), "high"
        else:
            return level
    return high

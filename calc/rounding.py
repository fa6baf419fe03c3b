"""The one rounding rule: halves go away from zero, and float noise does not decide a half."""

import math

# 32.75 may arrive as 32.749999999999996; it must still show as 32.8.
_RELATIVE_NOISE = 1e-12
_MOST_NOISE = 1e-3


def scaled(value: float, places: int) -> int:
    """The value as a whole number of units of its last decimal place.

    >>> scaled(32.749999999999996, 1), scaled(-2.5, 0), scaled(1.005, 2)
    (328, -3, 101)
    """
    size = abs(value) * 10**places
    units: int = math.floor(size + 0.5 + min(size * _RELATIVE_NOISE, _MOST_NOISE))
    return -units if value < 0 else units


def half_up(value: float, places: int = 2) -> float:
    rounded: float = scaled(value, places) / 10**places
    return rounded

"""How numbers are written, in results and in prose alike."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from calc.rounding import scaled

MINUS = "−"
_FLOAT_DIGITS = 15


def fixed(value: float, places: int = 2, *, signed: bool = False) -> str:
    """
    >>> fixed(1234.5), fixed(-0.001), fixed(2.5, 0, signed=True)
    ('1,234.50', '0.00', '+3')
    """
    # Digits past a float's precision would be noise.
    sure = min(places, max(0, _FLOAT_DIGITS - len(str(int(abs(value))))))
    units = scaled(value, sure) * 10 ** (places - sure)
    whole, part = divmod(abs(units), 10**places)
    sign = MINUS if units < 0 else "+" if signed and units else ""
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"


def number(value: float, places: int = 4, *, signed: bool = False) -> str:
    """As people write it: no trailing zeros, and a small value is never shown as 0.

    >>> number(5000), number(12.50), number(0.0000125)
    ('5,000', '12.5', '0.0000125')
    """
    text = fixed(value, max(places, places_for(value, 3)) if places else 0, signed=signed)
    return text.rstrip("0").rstrip(".") if "." in text else text


def compact(value: float) -> str:
    """Short enough for an axis.

    >>> compact(250), compact(-12_500), compact(3e6)
    ('250', '−12.5k', '3M')
    """
    for size, mark in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= size:
            return number(value / size, 2) + mark
    return number(value)


def places_for(value: float, digits: int) -> int:
    """The decimal places that show this many significant digits, up to twelve."""
    return min(12, max(0, digits - 1 - math.floor(math.log10(abs(value))))) if value else 0


def percent(share: float, places: int = 1) -> str:
    """Only a certainty is shown as 0% or 100%.

    >>> percent(0.3275), percent(0.00001), percent(0.99999), percent(1)
    ('32.8%', '<0.1%', '>99.9%', '100.0%')
    """
    text = fixed(share * 100, places)
    step = 10.0**-places
    if share > 0 and text == fixed(0, places):
        return f"<{fixed(step, places)}%"
    # Sums of floats miss 1 by a hair; that is still a certainty.
    if share < 1 - 1e-12 and text == fixed(100, places):
        return f">{fixed(100 - step, places)}%"
    return f"{text}%"


def typed_percent(share: float) -> str:
    """A percentage that someone typed, with the digits they gave it."""
    return f"{number(share * 100, 6)}%"


def points(difference: float, places: int = 1, *, signed: bool = True) -> str:
    """A difference between two shares, in percentage points."""
    return f"{fixed(difference * 100, places, signed=signed)} points"


def ordinal(place: int) -> str:
    """
    >>> [ordinal(place) for place in (1, 2, 11, 23, 1012)]
    ['1st', '2nd', '11th', '23rd', '1,012th']
    """
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place:,}{endings.get(place % 10, 'th')}"


def count(how_many: int, noun: str, plural: str = "") -> str:
    return f"{how_many:,} {noun if how_many == 1 else plural or noun + 's'}"


def series(items: Sequence[str], last: str = "and") -> str:
    """
    >>> series(["Ann", "Bo", "Cy"])
    'Ann, Bo and Cy'
    """
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


class Money(NamedTuple):
    """Writes amounts in the unit that they were typed in.

    >>> Money("$")(-2.5), Money("%")(38.393), Money("bb").short(12.5)
    ('−$2.50', '38.39%', '12.5 bb')
    """

    unit: str = ""
    places: int = 2

    @classmethod
    def suited_to(cls, largest: float, unit: str = "") -> "Money":
        """Cents, or finer when the amounts are so small that cents would hide them."""
        return cls(unit, 2 if largest >= 1 else max(2, places_for(largest, 3)))

    def __call__(self, value: float, *, signed: bool = False) -> str:
        return self._with_unit(fixed(value, self.places, signed=signed))

    def short(self, value: float, *, signed: bool = False) -> str:
        """Without the decimals when they are all zero: for amounts that someone typed."""
        text = number(value, signed=signed)
        in_tenths = len(text.partition(".")[2]) == 1 and self.unit not in ("", "%", "bb")
        return self._with_unit(text + "0" if in_tenths else text)

    def visible(self, value: float) -> str:
        """With more decimals if it would otherwise show as zero: for an edge that decides."""
        return self._with_unit(fixed(value, max(self.places, places_for(value, 1))))

    def compact(self, value: float) -> str:
        return self._with_unit(compact(value))

    def _with_unit(self, text: str) -> str:
        if self.unit == "%":
            return f"{text}%"
        if self.unit.isalpha():
            return f"{text} {self.unit}"
        digits = text.lstrip("+" + MINUS)
        return text[: len(text) - len(digits)] + self.unit + digits

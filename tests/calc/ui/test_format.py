from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc.ui import format
from calc.ui.format import Money


@given(st.integers(-(10**11), 10**11), st.integers(0, 3))
def test_halves_round_away_from_zero_as_in_decimal(thousandths, places):
    exact = Decimal(thousandths).scaleb(-3)
    rounded = exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP) + 0
    expected = f"{rounded:,f}".replace("-", "−")
    assert format.fixed(float(exact), places) == expected


@given(st.integers(0, 10**15))
def test_a_whole_number_of_any_size_keeps_its_digits(chips):
    assert format.number(float(chips)) == f"{chips:,}"
    assert format.fixed(float(chips)) == f"{chips:,}.00"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (format.fixed(32.749999999999996, 1), "32.8"),
        (format.fixed(-0.004, signed=True), "0.00"),
        (format.fixed(999.995), "1,000.00"),
        (format.number(123456789012345.0), "123,456,789,012,345"),
        (format.number(0.1 + 0.2), "0.3"),
        (format.number(1e-9), "0.000000001"),
        (format.number(100, 0), "100"),
        (format.compact(1500), "1.5k"),
        (format.compact(-2.5e9), "−2.5B"),
        (format.percent(0), "0.0%"),
        (format.percent(0.0004), "<0.1%"),
        (format.percent(0.0005), "0.1%"),
        (format.percent(0.9995), ">99.9%"),
        (format.percent(0.996, 0), ">99%"),
        (format.percent(1 - 1e-15), "100.0%"),
        (format.percent(-0.125), "−12.5%"),
        (format.typed_percent(1 - 0.196), "80.4%"),
        (format.points(0.35 - 1 / 3), "+1.7 points"),
        (format.count(1, "prize"), "1 prize"),
        (format.count(1200, "bounty", "bounties"), "1,200 bounties"),
        (format.series([]), ""),
        (format.series(["call"], "or"), "call"),
        (format.series(["call", "bluff"], "or"), "call or bluff"),
        (format.ordinal(111), "111th"),
        (format.ordinal(121), "121st"),
        (Money("€")(2.5, signed=True), "+€2.50"),
        (Money("R$")(-1234), "−R$1,234.00"),
        (Money("CHF")(-3), "−3.00 CHF"),
        (Money("$").short(12.5), "$12.50"),
        (Money("$").short(12), "$12"),
        (Money("$").visible(0.0004), "$0.0004"),
        (Money("$").compact(-12_500), "−$12.5k"),
        (Money.suited_to(0.005)(0.00123), "0.00123"),
    ],
)
def test_written_forms(written, expected):
    assert written == expected

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc.ui.errors import InputError
from calc.ui.reading.numbers import read_number


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        (" 50 ", 50, ""),
        (".5", 0.5, ""),
        ("5.", 5, ""),
        ("+2,5", 2.5, ""),
        ("−2.5", -2.5, ""),
        ("-$5", -5, "$"),
        ("$-5", -5, "$"),
        ("1.1k", 1100, ""),
        ("$1.25 Million", 1_250_000, "$"),
        ("1.250M", 1_250_000, ""),
        ("1,250.5k", 1_250_500, ""),
        ("5.000", 5000, ""),
        ("0.125", 0.125, ""),
        ("1234.567", 1234.567, ""),
        ("1,250.500", 1250.5, ""),
        ("1,50,000", 150_000, ""),
        ("1\u202f250,50\xa0€", 1250.5, "€"),
        ("CHF 1’250.-", 1250, "CHF"),
        ("R$ 50", 50, "R$"),
        ("$50 USD", 50, "$"),
        ("50 kr", 50, "kr"),
        ("50 MXN", 50, "MXN"),
        ("12.125 BB", 12.125, "bb"),
        ("33.333%", 33.333, "%"),
        ("１２．５", 12.5, ""),
        ("1.325E+03", 1325, ""),
        ("1e15", 1e15, ""),
        ("1e-9", 1e-9, ""),
    ],
)
def test_reads(text, value, unit):
    assert read_number(text) == (value, unit)


@pytest.mark.parametrize(
    "text",
    [
        *("nan", "inf", "3ooo", "1_000", "5²", "1/2", "--5", "$5€", "1.2.3", "50 30", "5000,3000"),
        *("1,00,0", "2e15", "1e999", "1e-10", "1e-999"),
    ],
)
def test_refuses_and_quotes(text):
    with pytest.raises(InputError) as refusal:
        read_number(text)
    assert f"“{text}”" in str(refusal.value)


def test_a_mark_in_a_percent_is_decimal():
    assert read_number("33.333", percent=True).value == 33.333
    assert read_number("33,333", percent=True).value == 33.333


def test_minus_zero_is_zero():
    assert str(read_number("-0").value) == "0.0"


@given(st.integers(0, 10**13), st.sampled_from([",.", ".,", " ,", "'."]))
def test_money_in_any_convention(cents, marks):
    text = f"{cents // 100:,}.{cents % 100:02}".translate(str.maketrans(",.", marks))
    assert read_number(text).value == cents / 100

import pytest

from calc.ui.errors import InputError, quoted
from calc.ui.readers import amount, one_of, optional, percentage, shared_unit, whole

MODES = one_of({"call": "Calling", "bluff": "Bluffing"})


@pytest.mark.parametrize(
    ("read", "typed", "expected"),
    [
        (amount(), " $1,250.50 ", (1250.5, "$")),
        (amount(), "0", (0, "")),
        (amount(signed=True), "−2.5bb", (-2.5, "bb")),
        (percentage(), "35", 0.35),
        (percentage(), "12,5 %", 0.125),
        (percentage(), "3.125", 0.03125),
        (percentage(-100, 500), "-20", -0.2),
        (whole(1, 2000), "1,500", 1500),
        (MODES, " Bluff ", "bluff"),
        (optional(whole(1, 9)), " ", None),
    ],
)
def test_reads(read, typed, expected):
    assert read(typed) == expected


@pytest.mark.parametrize(
    ("read", "typed", "advice"),
    [
        (amount(), "-1", "0 or more"),
        (amount(), "5%", "an amount"),
        (amount(positive=True), "0", "above 0"),
        (percentage(), "100.1", "from 0 to 100"),
        (percentage(), "$35", "a percentage"),
        (whole(1, 9), "2.5", "whole number from 1 to 9"),
        (whole(1, 9), "10", "whole number from 1 to 9"),
        (whole(1, 9), "2%", "whole number"),
        (MODES, "raise", "call or bluff"),
    ],
)
def test_a_refusal_quotes_the_text_and_says_what_to_type(read, typed, advice):
    with pytest.raises(InputError, match=advice) as refusal:
        read(typed)
    assert f"“{typed}”" in str(refusal.value)


def test_amounts_share_one_unit():
    read = amount()
    assert shared_unit({"pot": read("100"), "call": read("$50")}) == "$"
    assert shared_unit({"pot": read("100 EUR"), "call": read("50 eur")}) == "EUR"
    with pytest.raises(InputError, match="one unit") as refusal:
        shared_unit({"pot": read("$100"), "call": read("50bb")})
    assert refusal.value.field == "call"


def test_a_quotation_is_short_and_cannot_drive_a_terminal():
    assert quoted("a\x1b[2Jb") == "“a [2Jb”"
    assert len(quoted("9" * 10_000)) < 50

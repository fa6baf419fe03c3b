import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc import ev

amounts = st.integers(1, 10**6)
chances = st.integers(0, 1000).map(lambda n: Fraction(n, 1000))


def test_calling_a_pot_sized_bet():
    assert ev.call_ev(100, 50, 0.35) == pytest.approx(2.5)
    assert ev.call_break_even(100, 50) == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("size", "must_work", "to_call"),
    [
        (1 / 4, 20.0, 16.7),
        (1 / 3, 25.0, 20.0),
        (1 / 2, 33.3, 25.0),
        (2 / 3, 40.0, 28.6),
        (3 / 4, 42.9, 30.0),
        (1, 50.0, 33.3),
        (2, 66.7, 40.0),
    ],
)
def test_the_usual_bet_sizes(size, must_work, to_call):
    assert round(100 * ev.bluff_break_even(1, size), 1) == must_work
    assert round(100 * ev.call_break_even(1 + size, size), 1) == to_call


@given(amounts, amounts, chances)
def test_a_call_buys_a_share_of_the_final_pot(pot, call, equity):
    expected = equity * (pot + call) - call
    assert ev.call_ev(pot, call, float(equity)) == pytest.approx(float(expected), abs=1e-8)


@given(amounts, amounts, chances, chances)
def test_a_bluff_has_three_endings(pot, bet, fold, equity):
    endings = [(fold, pot), ((1 - fold) * equity, pot + bet), ((1 - fold) * (1 - equity), -bet)]
    expected = float(sum(chance * gain for chance, gain in endings))
    assert ev.bluff_ev(pot, bet, float(fold), float(equity)) == pytest.approx(expected, abs=1e-8)


@given(amounts, amounts, chances)
def test_break_even_points_are_worth_nothing(pot, bet, equity):
    assert ev.call_ev(pot, bet, ev.call_break_even(pot, bet)) == pytest.approx(0, abs=1e-8)
    folds = ev.bluff_break_even(pot, bet, float(equity))
    if equity >= Fraction(bet, pot + 2 * bet):
        assert folds == 0
    else:
        assert ev.bluff_ev(pot, bet, folds, float(equity)) == pytest.approx(0, abs=1e-8)


@given(amounts, amounts, chances, chances)
def test_more_equity_never_needs_more_folds(pot, bet, one, other):
    low, high = sorted(map(float, (one, other)))
    assert ev.bluff_break_even(pot, bet, high) <= ev.bluff_break_even(pot, bet, low)


def test_rounding_noise_does_not_ask_for_folds():
    assert ev.bluff_break_even(0.7, 0.7, 1 / 3) == 0


def test_nothing_to_call_needs_no_equity():
    assert ev.call_break_even(100, 0) == ev.call_break_even(0, 0) == 0


@pytest.mark.parametrize("bad", [-1, math.nan, math.inf, "5", None])
@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (ev.call_ev, {"pot": 100, "call": 50, "equity": 0.3}),
        (ev.call_break_even, {"pot": 100, "call": 50}),
        (ev.bluff_ev, {"pot": 100, "bet": 50, "fold": 0.4, "equity": 0.3}),
        (ev.bluff_break_even, {"pot": 100, "bet": 50, "equity": 0.3}),
    ],
)
def test_bad_input_names_the_argument(function, arguments, bad):
    for name in arguments:
        with pytest.raises(ValueError, match=f"^{name} must"):
            function(**{**arguments, name: bad})


def test_a_percentage_is_not_a_chance():
    with pytest.raises(ValueError, match="equity must be a chance from 0 to 1"):
        ev.call_ev(100, 50, 35)

from fractions import Fraction
from itertools import combinations

import pytest

from calc import odds
from tests.shared import cases


@pytest.mark.parametrize(
    ("pot", "call", "ratio", "needed", "defence"),
    [(150, 50, 3, 1 / 4, 2 / 3), (200, 100, 2, 1 / 3, 1 / 2), (300, 200, 1.5, 2 / 5, 1 / 3)],
)
def test_half_pot_pot_and_double_pot(pot, call, ratio, needed, defence):
    assert odds.pot_odds(pot, call) == ratio
    assert odds.required_equity(pot, call) == pytest.approx(needed)
    assert odds.minimum_defence(pot, call) == pytest.approx(defence)


def test_undefined_figures_are_none():
    assert odds.pot_odds(100, 0) is None
    assert [odds.minimum_defence(100, call) for call in (0, 100, 150)] == [None] * 3
    assert odds.implied_odds(100, 50, 0) is None


@pytest.mark.parametrize("equity", [0.01, 4 / 47, 0.2499])
def test_implied_odds_make_the_call_break_even(equity):
    later = odds.implied_odds(150, 50, equity)
    assert equity * (150 + later) == pytest.approx((1 - equity) * 50)


def test_a_call_with_the_odds_needs_nothing_later():
    assert odds.implied_odds(150, 50, 0.4) == 0
    assert odds.implied_odds(0.7, 0.3, 0.3) == 0
    assert odds.implied_odds(100, 0, 0) == 0


@pytest.mark.parametrize("outs", [0, 1, 9, 21, 46, 47])
def test_chances_match_dealing_every_pair_of_cards(outs):
    deals = list(combinations(range(47), 2))
    assert odds.hit_chance(outs, 2) == sum(min(deal) < outs for deal in deals) / len(deals)
    assert odds.hit_chance(outs) == outs / 47


@pytest.mark.parametrize("case", cases("reference.json", "outs"))
def test_published_chances(case):
    assert round(100 * odds.hit_chance(case["outs"], 1, 46), 1) == case["turn_to_river_pct"]
    assert round(100 * odds.hit_chance(case["outs"], 2), 1) == case["flop_to_river_pct"]


def test_the_rule_of_thumb_stops_at_certainty():
    assert [odds.rule_of_thumb(9), odds.rule_of_thumb(9, 2)] == [0.18, 0.36]
    assert odds.rule_of_thumb(30, 2) == 1


def test_outs_needed_against_exact_fractions():
    for call in range(60):
        price = Fraction(call, 37 + call)
        fewest = min(outs for outs in range(47) if Fraction(outs, 46) >= price)
        assert odds.outs_needed(3.7, call / 10, unseen=46) == fewest


@pytest.mark.parametrize(
    ("function", "arguments", "name"),
    [
        (odds.pot_odds, (-1, 5), "pot"),
        (odds.minimum_defence, (10, float("nan")), "call"),
        (odds.implied_odds, (10, 5, 35), "equity"),
        (odds.hit_chance, (48,), "outs"),
        (odds.hit_chance, (4.5,), "outs"),
        (odds.rule_of_thumb, (9, 3), "cards"),
        (odds.outs_needed, (10, 5, 1, 0), "unseen"),
    ],
)
def test_bad_arguments_are_named(function, arguments, name):
    with pytest.raises(ValueError, match=f"^{name} "):
        function(*arguments)

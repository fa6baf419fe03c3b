from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from calc.icm.decision import all_in, bubble_factors_work, values_after
from calc.work import finish
from tests.calc.icm.slow_all_in import Hand, endings, random_hand, value

STACKS, PAYOUTS = [5000, 3000, 2000], [50, 30, 20]


def random_payouts(random):
    return sorted((random.randint(1, 100) for _ in range(random.randint(1, 6))), reverse=True)


def slow_values(hand, payouts):
    return [value(hand.stacks, after, payouts, hand.hero) for after in endings(hand)]


def test_the_plain_all_in():
    spot = all_in(STACKS, PAYOUTS, 1, 0)
    assert spot.chips_at_risk == 3000
    assert spot.values == pytest.approx((32.75, 41, 32.75, 20))
    assert spot.bubble_factor == pytest.approx(12.75 / 8.25)
    assert round(spot.required_equity(), 3) == 0.607
    assert spot.chips.break_even() == 0.5


def test_the_all_in_with_blinds_and_ties():
    spot = all_in(STACKS, PAYOUTS, 1, 0, posted=[100, 200])
    assert round(spot.values.fold, 2) == 32.13
    assert round(spot.required_equity(), 3) == 0.578
    assert round(spot.values.call(0.6, 0.04), 2) == 32.69


def test_blank_posts_change_nothing():
    blank = all_in(STACKS, PAYOUTS, 1, 0, posted=[0, 0, 0], antes=[0], dead=0)
    assert blank == all_in(STACKS, PAYOUTS, 1, 0)


def test_agrees_with_brute_force_in_fractions():
    random = Random(2)
    for _ in range(120):
        hand, payouts = random_hand(random), random_payouts(random)
        stacks, hero, villain, posted, antes, dead = hand
        spot = all_in(stacks, payouts, hero, villain, posted=posted, antes=antes, dead=dead)
        fold, win, tie, lose = exact = slow_values(hand, payouts)
        assert spot.values == pytest.approx(list(map(float, exact)), rel=1e-9), hand

        call = Fraction(55, 100) * win + Fraction(10, 100) * tie + Fraction(35, 100) * lose
        assert spot.values.call(0.6, 0.1) == pytest.approx(float(call), rel=1e-9), hand
        if not spot.to_call or win == fold:
            assert spot.bubble_factor is spot.required_equity() is None, hand
            continue
        for ties in (Fraction(0), Fraction(1, 10)):
            # Solve wins × win + ties × tie + (1 − ties − wins) × lose = fold.
            wins = (fold - ties * tie - (1 - ties) * lose) / (win - lose)
            needed = float(max(wins + ties / 2, 0))
            assert spot.required_equity(float(ties)) == pytest.approx(needed, abs=1e-9), hand


def test_a_tie_is_worth_more_than_half_a_win():
    values = all_in(STACKS, PAYOUTS, 1, 0).values
    assert values.call(0.5, 1) == pytest.approx(32.75)
    assert values.call(0.5, 0) == pytest.approx(30.5)


def test_winner_takes_all_is_chip_ev_whatever_is_posted():
    spot = all_in(STACKS, [100], 1, 0, posted=[0, 200, 100], antes=[25] * 3, dead=40)
    assert spot.bubble_factor == pytest.approx(1)
    assert spot.required_equity() == pytest.approx(2775 / (2 * 2975 + 100 + 75 + 40))


def test_whoever_busts_finishes_above_those_already_out():
    payouts = (40, 30, 15, 10, 5)
    assert all_in([50, 30, 0, 20, 0], payouts, 1, 0).values.lose == 15
    after = finish(values_after([50, 30, 0, 20, 0], [80, 0, 0, 20, 0], payouts))
    assert after == pytest.approx([38, 15, 7.5, 32, 7.5])


def test_busting_on_the_bubble_is_worth_nothing():
    assert all_in([50, 30, 10, 10], PAYOUTS, 1, 0).values.lose == 0


@pytest.mark.parametrize(
    ("stacks", "payouts"),
    [([1e9, 10, 10, 10], [215] * 3), ([50, 30, 20], [215] * 3), ([50, 30], [0]), ([50, 30], [])],
)
def test_no_factor_when_winning_gains_next_to_nothing(stacks, payouts):
    spot = all_in(stacks, payouts, 0, 1)
    assert spot.bubble_factor is spot.required_equity() is None


def test_a_satellite_bubble_has_a_large_but_real_factor():
    # Each of four has 3/4 of a seat; a win locks one up, and a loss is worth nothing.
    spot = all_in([25] * 4, [100] * 3, 0, 1)
    assert (spot.bubble_factor, spot.required_equity()) == pytest.approx((3, 0.75))


def test_no_factor_with_nothing_to_call():
    assert all_in([150, 3000, 2000], PAYOUTS, 1, 0, posted=[0, 200]).bubble_factor is None


def test_a_player_with_no_chips_cannot_be_all_in():
    with pytest.raises(ValueError, match="must both have chips"):
        all_in([50, 0, 20], PAYOUTS, 1, 0)


@pytest.mark.parametrize(("equity", "tie"), [(0.01, 0.1), (0.99, 0.1), (60, 0), (0.5, -0.1)])
def test_impossible_chances(equity, tie):
    with pytest.raises(ValueError, match="must be"):
        all_in(STACKS, PAYOUTS, 1, 0).values.call(equity, tie)


@pytest.mark.parametrize(
    "stacks", [[50, 30, 20], [25, 25, 25, 25], [40, 10, 40, 10], [30, 0, 20, 7, 30]]
)
def test_the_matrix_agrees_with_brute_force(stacks):
    payouts, nothing = (40, 30, 20, 6, 4)[: len(stacks) - 1], [0] * len(stacks)
    expected = {}
    for hero, villain in permutations([s for s, stack in enumerate(stacks) if stack], 2):
        fold, win, _, lose = slow_values(Hand(stacks, hero, villain, nothing, nothing, 0), payouts)
        expected[hero, villain] = float((fold - lose) / (win - fold))
    factors = finish(bubble_factors_work(stacks, payouts, range(len(stacks))))
    assert factors == pytest.approx(expected, rel=1e-9)

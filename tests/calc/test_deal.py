from decimal import Decimal
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc.deal import MAX_PLAYERS, DealError, split
from tests.shared import cases


def money(text):
    return [Decimal(word) for word in text.split()]


def exact_icm(stacks, prizes):
    """Every finishing order, in fractions."""
    values = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for seat in order:
            chance *= Fraction(stacks[seat], chips)
            chips -= stacks[seat]
        for seat, prize in zip(order, prizes, strict=False):
            values[seat] += chance * prize
    return values


def handed_out(claims, stacks, unit):
    """The stated rule, a unit at a time to whoever is owed most."""
    shares = [claim // unit * unit for claim in claims]
    while left := sum(claims) - sum(shares):
        seat = max(range(len(claims)), key=lambda s: (claims[s] - shares[s], stacks[s], -s))
        shares[seat] += min(unit, left)
    return shares


@pytest.mark.parametrize("case", cases("reference.json", "chip_chop"))
def test_reference_chip_chop(case):
    assert [*map(float, split(case["stacks"], case["payouts"]).chip_chop)] == case["expected"]


def test_the_four_methods():
    deal = split([5000, 3000, 2000], [50, 30, 20])
    assert deal.icm == money("38.39 32.75 28.86")
    assert deal.chip_chop == money("40 32 28")
    assert deal.even == money("33.34 33.33 33.33")
    assert deal.blend == money("35.86 33.04 31.10")


@given(
    st.lists(st.integers(1, 12), min_size=2, max_size=5),
    st.lists(st.integers(1, 400), min_size=1, max_size=6),
    st.sampled_from(["0.01", "0.25", "1", "5", "7", "100", "5000"]),
    st.sampled_from([0, Fraction(1, 4), 1]),
    st.sampled_from([0, Fraction(3, 10), Fraction(1, 2), 1]),
)
def test_shares_match_exact_arithmetic(stacks, prizes, unit, held_back, blend):
    prizes, unit, players = sorted(prizes, reverse=True), Fraction(unit), len(stacks)
    ladder = (prizes + [0] * players)[:players]
    reserve = (ladder[0] - ladder[1]) * held_back
    ladder[0] -= reserve
    deal = split(stacks, prizes, reserve=reserve, round_to=unit, blend=blend)

    icm, even = exact_icm(stacks, ladder), Fraction(sum(ladder), players)
    rest = sum(ladder) - players * ladder[-1]
    chop = [ladder[-1] + rest * Fraction(stack, sum(stacks)) for stack in stacks]
    mixed = [blend * value + (1 - blend) * even for value in icm]
    for shares, claims in zip(deal, [icm, chop, [even] * players, mixed], strict=False):
        assert [*map(Fraction, shares)] == handed_out(claims, stacks, unit)
        assert sum(shares) == deal.total == sum(ladder)


@given(
    st.lists(st.integers(0, 10**9), min_size=2, max_size=12),
    st.lists(st.integers(100, 10**12), min_size=1, max_size=12),
    st.sampled_from([0.01, 0.05, 1, 20]),
)
def test_shares_add_up_with_odd_prizes_a_fixed_share_and_empty_stacks(stacks, prizes, unit):
    stacks, prizes = [7, 9, *stacks], sorted((Fraction(p, 1000) for p in prizes), reverse=True)
    deal = split(stacks, prizes, round_to=unit, fixed={0: 0.07})
    assert abs(Fraction(deal.total) - sum(prizes[: len(stacks)])) <= Fraction(1, 200)
    for shares in deal[:4]:
        assert sum(shares) == deal.total
        assert shares[0] == Decimal("0.07")
        assert min(shares) >= 0


@pytest.mark.parametrize("scale", [1, 3, 7, 0.1, 1100, 1e9 / 3])
def test_a_tie_goes_to_the_larger_stack_whatever_the_float_noise(scale):
    assert split([scale, 3 * scale], [100, 50], round_to=1).icm == money("62 88")


def test_a_pool_that_is_no_multiple_of_the_unit():
    assert split([1, 1, 1], [60, 30, 17.5], round_to=5).even == money("37.5 35 35")
    assert split([1, 2, 3], [50, 30, 20], round_to=1000).icm == money("0 0 100")


def test_players_with_no_chips_take_the_lowest_prizes_unrounded():
    deal = split([0, 300, 100, 0], [100, 60, 23, 10], round_to=5)
    assert deal.icm == deal.chip_chop == money("16.5 90 70 16.5")
    assert deal.even == money("16.5 80 80 16.5")
    assert deal.least == 60


def test_a_fixed_share_leaves_the_others_the_next_payout_while_it_can():
    stacks, prizes = [5000, 3000, 2000], [50, 30, 20]
    assert split(stacks, prizes, fixed={0: 50}).chip_chop == money("50 26 24")
    assert split(stacks, prizes, fixed={0: 70}).chip_chop == money("70 15 15")
    assert split(stacks, [30, 30, 30], fixed={0: 20}).icm == money("20 35 35")


def test_a_finer_unit_keeps_finer_prizes():
    assert split([3, 1], [0.0075, 0.0025], round_to=0.00001).icm == money("0.00625 0.00375")


def test_the_largest_table():
    deal = split(range(1, MAX_PLAYERS + 1), range(5000, 0, -50), round_to=5)
    assert all(shares == sorted(shares) and sum(shares) == 252_500 for shares in deal[:4])


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("stacks", [1]),
        ("stacks", [0, 0]),
        ("stacks", [1] * (MAX_PLAYERS + 1)),
        ("payouts", []),
        ("payouts", [20, 30]),
        ("payouts", [0.001]),
        ("payouts", [1e13]),
        ("reserve", 20.01),
        ("reserve", 0.001),
        ("round_to", 0),
        ("round_to", Fraction(1, 3)),
        ("blend", 50),
        ("fixed", {0: 100.01}),
        ("fixed", {3: 1}),
        ("fixed", {0: 1, 1: 1, 2: 1}),
    ],
)
def test_impossible_terms_name_the_argument(argument, value):
    with pytest.raises(DealError, match=f"^{argument}: "):
        split(**{"stacks": [5, 3, 2], "payouts": [50, 30, 20], argument: value})


@pytest.mark.parametrize("bad", [-1, float("nan"), float("inf"), Decimal("NaN"), "5", None])
def test_a_bad_number_is_named(bad):
    with pytest.raises(ValueError, match=r"stacks\[1\]"):
        split([5, bad], [10])

import math

import pytest

from calc.icm import calculate, calculate_estimate, calculate_exact
from tests.calc.icm.slow import brute_force

STACKS = [150000, 98750, 45500, 13250]
PAYOUTS = [425, 280, 130, 75]
# From the README of @poker-apprentice/icm-calculator 1.0.0.
PUBLISHED = [323.2, 278.12, 195.79, 112.89]

exact = pytest.mark.parametrize("function", [calculate, calculate_exact])
every = pytest.mark.parametrize("function", [calculate, calculate_exact, calculate_estimate])


@exact
def test_the_published_example(function):
    assert function(payouts=PAYOUTS, chip_stacks=STACKS) == PUBLISHED


@exact
def test_payouts_are_sorted_before_the_extra_ones_are_dropped(function):
    payouts = [10, 75, 425, 130, 280]
    assert function(payouts=payouts, chip_stacks=STACKS) == PUBLISHED
    assert payouts == [10, 75, 425, 130, 280]


@exact
def test_halves_round_up(function):
    assert function(payouts=[0.25], chip_stacks=[1, 1]) == [0.13, 0.13]
    assert function(payouts=[2.01], chip_stacks=[1, 1]) == [1.01, 1.01]


@exact
def test_there_is_no_cap_at_thirty_players(function):
    assert function(payouts=[1] * 25, chip_stacks=[3] * 200) == [0.13] * 200


@pytest.mark.parametrize("players", [16, 40, 200, 1000, 8000])
def test_halves_round_up_in_a_large_field(players):
    assert calculate(payouts=[0.25] * (players // 2), chip_stacks=[3] * players) == [0.13] * players


def test_calculate_accepts_iterations_and_stays_exact():
    assert calculate(payouts=PAYOUTS, chip_stacks=STACKS, iterations=1) == PUBLISHED


def test_empty_lists_are_answered_as_the_npm_package_answers_them():
    assert calculate(payouts=[], chip_stacks=[1, 2]) == []
    assert calculate(payouts=[1], chip_stacks=[]) == []
    assert calculate_estimate(payouts=[], chip_stacks=[1, 2]) == [0, 0]
    assert calculate_estimate(payouts=[1], chip_stacks=[]) == []


@every
def test_players_without_chips_share_the_lowest_places(function):
    assert function(payouts=[50, 30, 20], chip_stacks=[0, 9, 0]) == [25, 50, 25]


@every
def test_extreme_amounts(function):
    assert function(payouts=[1e308, 1e308], chip_stacks=[1e-300, 3e-300]) == [1e308, 1e308]


@every
def test_bad_input_is_named(function):
    with pytest.raises(ValueError, match=r"^chip_stacks\[1\]"):
        function(payouts=[], chip_stacks=[1, math.nan])
    with pytest.raises(ValueError, match=r"^chip_stacks must give"):
        function(payouts=[1], chip_stacks=[0, 0])
    with pytest.raises(ValueError, match=r"^payouts\[2\]"):
        function(payouts=[2, 1, -1], chip_stacks=[1, 1])


@pytest.mark.parametrize("function", [calculate, calculate_estimate])
@pytest.mark.parametrize("iterations", [0, -5, 2.5, None, True])
def test_bad_iterations_are_named(function, iterations):
    with pytest.raises(ValueError, match=r"^iterations must be a whole number, 1 or more"):
        function(payouts=PAYOUTS, chip_stacks=STACKS, iterations=iterations)


@pytest.mark.parametrize("stacks", [STACKS, [10**9, 3, 2, 1]])
def test_the_estimate_is_within_four_standard_errors(stacks):
    # No prize is more than 175 from the middle of the range, over 40,000 tournaments.
    margin = 4 * 175 / math.sqrt(40_000)
    values = calculate_estimate(payouts=PAYOUTS[::-1], chip_stacks=stacks, seed=1)
    assert values == pytest.approx(brute_force(stacks, PAYOUTS), abs=margin)
    assert sum(values) == pytest.approx(sum(PAYOUTS), abs=0.02)


def test_the_seed_decides_the_estimate():
    def estimate(seed):
        return calculate_estimate(payouts=PAYOUTS, chip_stacks=STACKS, iterations=50, seed=seed)

    assert estimate(0) == estimate(0) != estimate(1)
    with pytest.raises(ValueError, match=r"^seed must be"):
        estimate([1])


def test_iterations_are_counted_for_each_player():
    values = calculate_estimate(payouts=[40], chip_stacks=[1] * 20, iterations=2, seed=3)
    assert all(value.is_integer() for value in values)
    assert 1 in values

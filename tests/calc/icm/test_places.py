import math
from operator import mul
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc.icm import place_chances
from calc.icm.places import place_chances_work
from tests.calc.icm.slow import brute_force_chances, direct, two_sizes


def field(players, spread=0.8):
    random = Random(2)
    return [random.lognormvariate(10, spread) for _ in range(players)]


def only(place):
    return [0] * place + [1]


@given(st.lists(st.integers(0, 9) | st.integers(1, 10**9), min_size=1, max_size=5).filter(any))
def test_agrees_with_brute_force(stacks):
    exact = brute_force_chances(stacks)
    for places in range(len(stacks) + 1):
        for row, expected in zip(place_chances(stacks, places), exact, strict=True):
            assert row == pytest.approx(expected[:places], rel=2e-15, abs=0)


@pytest.mark.parametrize("stacks", [field(14), field(60, 0.1), field(40, 4)], ids=len)
def test_agrees_with_the_direct_form(stacks):
    rows = place_chances(stacks, len(stacks))
    for place in 0, 1, 9, len(stacks) - 1:
        column = [row[place] for row in rows]
        assert column == pytest.approx(direct(stacks, only(place)), rel=0, abs=1e-11)
    assert [sum(row) for row in rows] == pytest.approx([1] * len(stacks), rel=1e-11)
    assert all(0 <= chance <= 1 for row in rows for chance in row)


def test_a_large_field_of_two_sizes():
    rows = place_chances([5] * 9 + [1] * 4991, 750, seats=[0, 4999])
    for place in 0, 1, 300, 749:
        expected = two_sizes(5, 9, 1, 4991, only(place))
        assert [row[place] for row in rows] == pytest.approx(expected, rel=1e-9)


def test_the_average_place_counts_the_players_who_finish_higher():
    stacks = field(2000)
    seats = [1999, 0, 7, 0]
    for seat, row in zip(seats, place_chances(stacks, 2000, seats), strict=True):
        higher = math.fsum(other / (other + stacks[seat]) for other in stacks) - 0.5
        assert sum(map(mul, row, range(2000))) == pytest.approx(higher, rel=1e-10)


def test_players_without_chips_and_places_without_players():
    assert place_chances([0, 5, 0], 4) == [[0, 0.5, 0.5, 0], [1, 0, 0, 0], [0, 0.5, 0.5, 0]]
    assert place_chances([0, *field(30)], 31, seats=[0]) == [only(30)]


def test_nothing_asked():
    assert place_chances([], 3) == place_chances(field(30), 9, seats=[]) == []
    assert place_chances(field(100), 0, seats=[4]) == [[]]


def test_equal_stacks_get_equal_rows_of_their_own():
    first, second = place_chances([7] * 40, 6, seats=[0, 39])
    assert first == second == pytest.approx([1 / 40] * 6, rel=1e-11)
    assert first is not second


def test_progress_only_moves_forward():
    done = [step.done for step in place_chances_work(field(300), 45, range(9))]
    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, 1)


@pytest.mark.parametrize(
    ("stacks", "places", "seats", "message"),
    [
        ([1, -2], 1, None, r"stacks\[1\] must be"),
        ([1, 2], -1, None, "places must be a whole number"),
        ([1, 2], 1.5, None, "places must be a whole number"),
        ([1, 2], 1, [0, 2], r"seats\[1\] must be below 2"),
        ([1, 2], 1, [-1], r"seats\[0\] must be a whole number"),
        ([1, 2], 1, 0, "seats must be a list"),
        ([1] * 2000, 2000, None, "choose fewer seats"),
    ],
)
def test_bad_input_is_named(stacks, places, seats, message):
    with pytest.raises(ValueError, match=message):
        place_chances(stacks, places, seats)

import pytest

from calc.review.calls import call_at
from tests.calc.review.dealer import deal

BOARD = "2c 7d 9h 3s Ks"
TO_THE_TURN = "0 blind 1, 1 blind 2, 0 call 1, 1 check / 1 check, 0 check / "


def last_call(*arguments):
    hand = deal(*arguments)
    return call_at(hand, len(hand.actions) - 1)


def test_a_half_pot_bet_needs_a_quarter():
    call = last_call("100 AsAh, 100", TO_THE_TURN + "1 bet 2, 0 call 2", BOARD)
    assert (call.cost, call.pot, call.needed) == (200, 600, 0.25)
    assert call.equity is None
    assert call.value is None


def test_only_the_part_of_a_bet_that_is_covered_counts():
    call = last_call("12 KdKc, 100 AsAh", TO_THE_TURN + "1 bet 98, 0 call 10", BOARD)
    assert (call.cost, call.pot) == (1000, 1400)
    assert call.equity == pytest.approx(2 / 44)
    assert call.value == pytest.approx(2 / 44 * 2400 - 1000)


def test_hindsight_values_the_side_pot_apart():
    script = "1 blind 1, 2 blind 2, 0 call 2, 1 call 1, 2 check / / 1 bet 8, 2 raise 48, 0 call 48"
    call = last_call("50 KdKc, 10 AsAh, 50 4d4h", script, BOARD)
    # Of 42 rivers, two kings take the main pot of 30, and two fours lose the side pot of 80.
    assert call.value / 100 == pytest.approx(2 / 42 * 30 + 40 / 42 * 80 - 48)


def test_a_player_still_to_act_is_not_a_rival():
    hand = deal("50 KdKc, 50, 50 AsAh", "1 blind 1, 2 blind 2, 0 call 2, 1 fold", BOARD)
    call = call_at(hand, 2)
    assert (call.pot, call.rivals) == (300, (2,))
    assert call.equity == pytest.approx(0.1874, abs=1e-4)

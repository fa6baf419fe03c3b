from random import Random

import pytest

from calc.icm.showdown import SpotError, showdown
from tests.calc.icm.slow_all_in import endings, random_hand


def test_agrees_with_paying_the_pot_chip_by_chip():
    random = Random(1)
    for _ in range(1500):
        hand = random_hand(random)
        result = showdown(*hand)
        assert list(result[:4]) == endings(hand), hand
        assert {sum(after) for after in result[:4]} == {sum(hand.stacks) + hand.dead}
        assert result.to_call == max(result.fold[hand.hero] - result.lose[hand.hero], 0), hand


def test_each_risks_the_smaller_stack():
    hand = showdown([5000, 3000, 2000], hero=1, villain=0)
    assert (hand.at_risk, hand.to_call) == (3000, 3000)
    assert hand.fold == hand.tie == [5000, 3000, 2000]
    assert (hand.win, hand.lose) == ([2000, 6000, 2000], [8000, 0, 2000])


def test_blinds_count_toward_the_call_and_antes_do_not():
    hand = showdown([5000, 3000, 2000], 1, 0, posted=[0, 200, 100], antes=[0, 200])
    assert (hand.at_risk, hand.to_call) == (2800, 2600)
    assert hand.fold == [5500, 2600, 1900]
    assert hand.win == [2200, 5900, 1900]
    assert hand.tie == [5150, 2950, 1900]
    assert hand.lose == [8100, 0, 1900]


def test_a_short_hero_wins_only_the_main_pot():
    assert showdown([5000, 50, 2000], 1, 0, posted=[0, 0, 200]).win == [5100, 150, 1800]


def test_a_call_does_not_win_chips_that_it_did_not_match():
    hand = showdown([150, 5000, 3000], 1, 0, posted=[0, 100, 200])
    assert hand.to_call == 50
    assert (hand.win, hand.lose) == ([0, 5300, 2850], [450, 4850, 2850])


def test_rounding_noise_is_not_a_bet_to_call():
    hand = showdown([5, 0.8, 3], 1, 0, posted=[0, 0.7], antes=[0.1, 0.1, 0.1])
    assert hand.to_call == 0
    assert hand.fold[1] == 0


def test_rounding_noise_is_not_a_stack():
    assert showdown([10.2, 10.3, 5], 1, 0, antes=[0, 0.1]).lose[1] == 0


@pytest.mark.parametrize(
    ("posts", "argument", "reason"),
    [
        ({"posted": [0, 31]}, "posted", "seat 2 would post more than its stack"),
        ({"posted": [0, 30], "antes": [0, 1]}, "posted", "seat 2 would post more"),
        ({"antes": [51]}, "antes", "seat 1 would post more"),
        ({"antes": [0, 30]}, "antes", "seat 2 all in"),
        ({"posted": [0, 0, 0.8]}, "posted", "seat 3 all in"),
        ({"posted": [0, 0, 0.7], "antes": [0, 0, 0.1]}, "posted", "seat 3 all in"),
        ({"posted": [1, 1, 0, 1]}, "posted", "4 amounts for 3 seats"),
    ],
)
def test_impossible_posts(posts, argument, reason):
    with pytest.raises(SpotError, match=reason) as refusal:
        showdown([50, 30, 0.8], 1, 0, **posts)
    assert refusal.value.argument == argument


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hero": 2}, "hero must be a seat"),
        ({"hero": 0.5}, "hero must be a seat"),
        ({"villain": -1}, "villain must be a seat"),
        ({"villain": 1}, "different seats"),
        ({"posted": [-1]}, r"posted\[0\]"),
        ({"antes": [0, float("nan")]}, r"antes\[1\]"),
        ({"dead": -1}, "dead"),
    ],
)
def test_bad_arguments_are_named(change, message):
    with pytest.raises(ValueError, match=message):
        showdown([50, 30], **{"hero": 1, "villain": 0, **change})

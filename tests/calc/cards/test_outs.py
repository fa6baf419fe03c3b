from random import Random

import pytest

from calc.cards import outs
from calc.cards.deck import card_names, parse_cards
from calc.work import finish


def sizes(groups):
    return {kind: len(cards) for kind, cards in groups.items()}


def race(hand, villain, board):
    return finish(outs.race(*map(parse_cards, (hand, villain, board))))


@pytest.mark.parametrize(
    ("hand", "board", "counted", "apart"),
    [
        ("AhKh", "Qh7h2c", {"flush": 9}, {"overcard_pair": 6}),
        ("9c8d", "7s6hKc", {"straight": 8}, {"low_pair": 6}),
        ("9c7d", "Js8h5c", {"straight": 8}, {"low_pair": 6}),
        ("AcKd", "QsJh2c", {"straight": 4}, {"overcard_pair": 6}),
        ("Ac2d", "3s4hKc", {"straight": 4}, {"overcard_pair": 3, "low_pair": 3}),
        ("9h8h", "7h6cKh", {"flush": 9, "straight": 6}, {"low_pair": 6}),
        ("9h8h", "7h6hKc", {"straight_flush": 2, "flush": 7, "straight": 6}, {"low_pair": 6}),
        ("Ah7h", "Kh7c2h", {"flush": 9}, {"trips": 2, "two_pair": 3}),
        ("8c8d", "Ks9h2c", {"trips": 2}, {}),
        ("9c8d", "Ks8h2c", {"trips": 2, "two_pair": 3}, {}),
        ("AcKd", "9s7h2c", {"overcard_pair": 6}, {}),
        ("Ac3d", "Ks9h7c", {"overcard_pair": 3}, {"low_pair": 3}),
        ("7c2d", "KsQh9c", {}, {"low_pair": 6}),
        ("9c8d", "9s8h2c", {"full_house": 4}, {}),
        ("8c8d", "Ks8h2c", {"quads": 1, "full_house": 6}, {}),
        ("8c8d", "Ks8h2c5d", {"quads": 1, "full_house": 9}, {}),
        ("AcKd", "KsKh7c", {"quads": 1, "full_house": 6}, {}),
        ("9c9d", "KsKh7c", {"full_house": 4}, {}),
        ("9c8c", "7c6c5d", {"straight_flush": 2, "flush": 7}, {}),
        ("AsKs", "QsJsTs", {}, {}),
        # The board pairs, or makes a straight, a flush or a full house, for everyone.
        ("AcQd", "7s7h2c", {"overcard_pair": 6}, {}),
        ("AcQd", "7s7h7c2d", {"full_house": 6}, {}),
        ("Ac3d", "KsKh7c7d", {"overcard_pair": 3}, {}),
        ("Ac2d", "5s6h7c8d", {"overcard_pair": 3}, {"low_pair": 3}),
        ("Tc2d", "5s6h7c8d", {"straight": 4}, {"overcard_pair": 3, "low_pair": 3}),
        ("AcKd", "Qh9h5h2h", {"overcard_pair": 4}, {}),
    ],
)
def test_draws_have_their_standard_counts(hand, board, counted, apart):
    found = outs.draws(parse_cards(hand), parse_cards(board))
    assert (sizes(found.counted), sizes(found.apart)) == (counted, apart)
    assert found.outs == sum(counted.values())


def test_no_card_is_listed_twice_or_already_seen():
    random = Random(1)
    for _ in range(300):
        seen = random.sample(range(52), random.choice([5, 6]))
        found = outs.draws(seen[:2], seen[2:])
        groups = [seen, found.shared, *found.counted.values(), *found.apart.values()]
        listed = [card for group in groups for card in group]
        assert len(listed) == len(set(listed))


def test_a_flush_draw_against_a_set():
    result = race("AhKh", "QsQd", "Qh7h2c")
    assert result.standing == -1
    assert card_names(result.cards_giving(1)) == "Jh Th 9h 8h 6h 5h 4h 3h"
    # Two clean hearts; or one, with any of the 30 other cards that miss the board and not its
    # three mates; or a jack and a ten for the straight.
    assert (result.wins, result.ties, result.run_outs) == (28 + 8 * (30 - 3) + 9, 0, 990)


def test_on_the_turn_the_next_card_settles_it():
    result = race("AcQd", "AsKd", "Ah7h7c2s")
    assert card_names(result.cards_giving(1)) == "Qs Qh Qc"
    assert card_names(result.cards_giving(0)) == "Ad 7s 7d"
    assert (result.wins, result.ties, result.run_outs) == (3, 3, 44)

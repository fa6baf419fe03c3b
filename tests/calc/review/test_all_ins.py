from itertools import combinations
from random import Random

import pytest

from calc.cards.deck import DECK, card_names
from calc.cards.strength import strength
from calc.review.all_ins import all_in_of
from tests.calc.review.dealer import deal

SHOVE = "0 blind 1, 1 blind 2, 0 raise 99, 1 call 98"
ON_THE_TURN = "0 blind 1, 1 blind 2, 0 call 1, 1 check / 1 check, 0 check / 1 bet 98, 0 call 98"
# Two kings are the only outs among 44 cards.
ACES_AND_KINGS, DRY = "100 AsAh, 100 KdKc", "2c 7d 9h 3s Ks"


def test_aces_against_kings_have_the_published_equity():
    all_in = all_in_of(deal(ACES_AND_KINGS, SHOVE, DRY, won={1: 200}), 0)
    assert all_in.net / 100 == pytest.approx(0.8126 * 200 - 100, abs=0.01)


def test_rake_comes_off_the_pot_and_the_rooms_money_goes_in():
    hand = deal(ACES_AND_KINGS, ON_THE_TURN, DRY, won={1: 206}, rake=4, added=10)
    assert all_in_of(hand, 0).net / 100 == pytest.approx(42 / 44 * 206 - 100)


def test_running_it_twice_does_not_change_the_average():
    hand = deal(ACES_AND_KINGS, ON_THE_TURN, f"{DRY} / 2c 7d 9h 3s 4d", won={0: 100, 1: 100})
    assert all_in_of(hand, 0).net / 100 == pytest.approx(42 / 44 * 200 - 100)


def test_a_cash_out_stands_and_the_opponent_still_plays_for_the_pot():
    hand = deal(ACES_AND_KINGS, ON_THE_TURN, DRY, won={0: 189, 1: 200}, cashed_out=[0])
    assert all_in_of(hand, 0)[:2] == ("cashed out", 8900)
    assert all_in_of(hand, 1).net / 100 == pytest.approx(2 / 44 * 200 - 100)


def test_a_folded_hand_that_is_known_is_dead():
    script = ON_THE_TURN.replace("0 call 1", "2 fold, 0 call 1")
    hand = deal(ACES_AND_KINGS + ", 100 Kh5c", script, DRY, won={1: 200})
    assert all_in_of(hand, 0).net / 100 == pytest.approx(41 / 42 * 200 - 100)


@pytest.mark.parametrize("seats", ["100 AsAh, 100", "100 AsAh, 100 AsKd"])
def test_unknown_or_impossible_cards_are_not_adjusted(seats):
    assert all_in_of(deal(seats, SHOVE, DRY, won={1: 200}), 0)[:2] == ("cards unknown", -10000)


def test_more_betting_moves_the_adjustment_to_the_last_decision():
    seats = "10 AsAh, 100 KdKc, 100"
    start = "1 blind 1, 2 blind 2, 0 raise 10, 1 call 9, 2 call 8 / 1 check, 2 check / "
    ended = all_in_of(deal(seats, start + "1 bet 20, 2 fold", DRY, won={1: 30}), 0)
    assert ended.net / 100 == pytest.approx(42 / 44 * 30 - 10)
    to_river = deal(seats, start + "1 check, 2 check / 1 bet 20, 2 fold", DRY, won={1: 30})
    assert all_in_of(to_river, 0)[:2] == ("played on", -1000)


def test_no_all_in_for_a_fold_or_a_shove_that_nobody_calls():
    hand = deal(ACES_AND_KINGS, "0 blind 1, 1 blind 2, 0 raise 99, 1 fold", won={0: 4})
    assert all_in_of(hand, 0) is None
    assert all_in_of(hand, 1) is None


def slow_winnings(hand):
    """Deals every board, and awards the pot one unit of each player's money at a time."""
    players, flop = hand.players, hand.boards[0][:3]
    seen = {*flop, *(card for player in players for card in player.cards)}
    run_outs = list(combinations(set(DECK) - seen, 2))
    totals = [0.0] * len(players)
    for run_out in run_outs:
        strengths = [strength([*player.cards, *flop, *run_out]) for player in players]
        for level in range(0, max(player.put_in for player in players), 100):
            payers = [seat for seat, player in enumerate(players) if player.put_in > level]
            best = max(strengths[seat] for seat in payers)
            winners = [seat for seat in payers if strengths[seat] == best]
            for seat in winners:
                totals[seat] += 100 * len(payers) / len(winners) / len(run_outs)
    return totals


@pytest.mark.parametrize("seed", range(8))
def test_side_pots_agree_with_dealing_every_board(seed):
    random = Random(seed)
    stacks = [random.randint(3, 7) for _ in range(4)]
    cards = random.sample(range(28, 52), 11)
    seats = ", ".join(f"{s} {card_names(cards[2 * n : 2 * n + 2])}" for n, s in enumerate(stacks))
    shoves = ", ".join(f"{seat} raise {stack - 2}" for seat, stack in enumerate(stacks))
    script = f"2 blind 2, 3 blind 2, 0 call 2, 1 call 2 / {shoves}"
    hand = deal(seats, script, card_names(cards[8:]))
    ours = [all_in_of(hand, seat).net + hand.players[seat].put_in for seat in range(4)]
    assert ours == pytest.approx(slow_winnings(hand))

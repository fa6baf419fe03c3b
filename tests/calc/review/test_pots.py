from calc.review.pots import Middle
from tests.calc.review.dealer import deal


def pots(*arguments, **options):
    hand = deal(*arguments, **options)
    middle = Middle(hand, hand.actions)
    return [(pot.size / 100, pot.seats) for pot in middle.pots(middle.in_hand)]


def test_side_pots_hold_folded_money_and_no_uncalled_bet():
    script = "2 blind 1, 3 blind 2, 0 raise 100, 1 call 10, 2 call 39, 3 fold"
    assert pots("100, 10, 40, 50", script) == [(32, (0, 1, 2)), (60, (0, 2))]


def test_a_big_blind_ante_and_the_rooms_money_belong_to_the_main_pot():
    script = "2 ante 2, 1 blind 1, 2 blind 2, 0 call 1, 1 raise 19, 2 call 18"
    assert pots("1, 20, 50", script, added=5) == [(10, (0, 1, 2)), (38, (1, 2))]


def test_a_short_ante_wins_only_that_much_of_each():
    script = "0 ante 1, 1 ante 3, 2 ante 3, 1 blind 1, 2 blind 2, 1 call 1, 2 check"
    assert pots("1, 20, 50", script) == [(3, (0, 1, 2)), (8, (1, 2))]

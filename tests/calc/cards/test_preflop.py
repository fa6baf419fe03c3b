from collections import Counter
from itertools import combinations
from random import Random

import pytest

from calc.cards.classes import CLASSES, class_name
from calc.cards.enumeration import count_boards
from calc.cards.preflop import class_order
from calc.cards.showdowns import by_class_work, equity_work
from calc.cards.strength import strength
from calc.work import finish
from scripts.preflop_table import MATCH_UPS, match_ups
from tests.calc.cards.spots import typed
from tests.shared import cases

BOARDS = 1_712_304


def check_counts(hands, win, tie, total):
    answer = finish(equity_work(*typed(hands)))
    assert answer.method == "table"
    assert (answer.wins[0], answer.ties[0]) == pytest.approx((win / total, tie / total), abs=1e-14)


@pytest.mark.parametrize("case", cases("reference.json", "preflop_counts"))
def test_reference_counts(case):
    check_counts(case["hands"], case["win"], case["tie"], case["total"])


def test_published_counts():
    # github.com/girving/poker, exact.txt; github.com/andrewprock/pokerstove/issues/16
    check_counts(["AKs", "QQ"], 9417360, 89058, 20547648)
    check_counts(["22", "22"], 71336, 3281936, 3424608)
    check_counts(["Jc5c", "QdTd"], 600384, 15802, BOARDS)


def test_the_table_agrees_with_live_enumeration():
    random = Random(3)
    for _ in range(1_500):
        # Three ranks make pairs and shared ranks common.
        few = [4 * rank + suit for rank in random.sample(range(13), 3) for suit in range(4)]
        a, b, c, d = random.sample(random.choice([few, range(52)]), 4)
        _, wins, losses, ties = count_boards([(a, b), (c, d)], (), ())
        answer = finish(equity_work([{(a, b): 1}, {(c, d): 1}]))
        assert answer.wins == [wins / BOARDS, losses / BOARDS]
        assert answer.ties == [ties / BOARDS] * 2


@pytest.mark.parametrize("players", [2, 3, 6, 9])
def test_live_enumeration_agrees_with_dealing_every_board(players):
    random = Random(players)
    for board_size in range(6):
        cards = random.sample(range(52), 52)
        hands = [(cards.pop(), cards.pop()) for _ in range(players)]
        board = [cards.pop() for _ in range(board_size)]
        cards.sort(key=lambda card: card % 4 * random.random())
        deck, dead = cards[:13], cards[13:]
        expected = Counter()
        for rest in combinations(deck, 5 - board_size):
            values = [strength([*hand, *board, *rest]) for hand in hands]
            expected[sum(1 << p for p, value in enumerate(values) if value == max(values))] += 1
        assert Counter(dict(enumerate(count_boards(hands, board, dead)))) == expected


def test_the_generator_lists_each_match_up_once():
    assert len({match.hands for match in match_ups()}) == MATCH_UPS


def test_classes_are_ordered_by_equity_against_a_random_hand():
    names = [class_name(hand) for hand in class_order()]
    assert sorted(class_order()) == list(CLASSES)
    assert names[:10] == ["AA", "KK", "QQ", "JJ", "TT", "99", "88", "AKs", "77", "AQs"]
    assert names[-1] == "32o"
    equities = finish(by_class_work(*typed(["random", "random"]), 1)).equities
    best, worst = equities[class_order()[0]], equities[class_order()[-1]]
    assert (best, worst) == pytest.approx((0.8520, 0.3230), abs=5e-5)

from collections import Counter
from random import Random

from calc.cards.deck import CardError
from calc.cards.kernel import kernel
from calc.cards.spot import Spot
from tests.calc.cards.spots import crowded


def can_deal(ranges, gone=frozenset()):
    return not ranges or any(
        can_deal(ranges[1:], gone.union(combo)) for combo in ranges[0] if gone.isdisjoint(combo)
    )


def test_the_algebraic_test_of_fit_agrees_with_search():
    random = Random(4)
    verdicts = Counter()
    for _ in range(400):
        players = random.randint(2, 9)
        ranges, _, _ = crowded(random, players, 0, 6, 2 * players + random.randrange(3) + 1)
        try:
            spot = Spot(ranges, (), ())
        except CardError:
            assert not can_deal(ranges)
            continue
        fits = bool(kernel().ranges_fit(spot.memory, (1 << players) - 1))
        assert fits == can_deal(ranges)
        verdicts[fits] += 1
    assert min(verdicts[True], verdicts[False]) > 40

import math
from random import Random
from statistics import NormalDist, fmean, stdev

import pytest

from calc import long_run


@pytest.mark.parametrize("confidence", [0.01, 0.7, 0.95, 0.999999])
def test_the_bands_match_the_standard_library(confidence):
    total = NormalDist(-300, 80 * 10)
    ends = [total.inv_cdf((1 + side * confidence) / 2) for side in (-1, 1)]
    assert long_run.result_interval(-3, 80, 10_000, confidence) == pytest.approx(ends)
    assert long_run.chance_of_loss(-3, 80, 10_000) == pytest.approx(total.cdf(0))


def test_the_figures_match_hands_that_are_won_or_lost_whole():
    """Each hand wins or loses 10 bb, and a win has chance ½ + 1/256."""
    random, hands, runs = Random(1), 40_000, 3000
    rate, sd = 100 * 10 / 128, 100 * math.sqrt(1 - 1 / 128**2)

    def total():
        gifts = -1
        for _ in range(7):
            gifts &= random.getrandbits(hands)
        return 10 * (2 * (random.getrandbits(hands) | gifts).bit_count() - hands)

    def is_share(chance, found):
        return abs(fmean(found) - chance) < 4 * math.sqrt(chance * (1 - chance) / runs)

    totals = [total() for _ in range(runs)]
    assert fmean(totals) == pytest.approx(long_run.expected_result(rate, hands), abs=150)
    assert is_share(long_run.chance_of_loss(rate, sd, hands), [won < 0 for won in totals])
    for share in (0.7, 0.95):
        low, high = long_run.result_interval(rate, sd, hands, share)
        assert is_share(share, [low <= won <= high for won in totals])
        spans = [long_run.win_rate_interval(100 * won / hands, sd, hands, share) for won in totals]
        assert is_share(share, [low <= rate <= high for low, high in spans])


def test_hands_to_be_ahead_is_one_sided_and_the_fewest():
    hands = long_run.hands_to_be_ahead(3, 90)
    down = [NormalDist(3 * n / 100, 9 * math.sqrt(n)).cdf(0) for n in (hands - 1, hands)]
    assert down[0] > 0.05 >= down[1]
    assert long_run.hands_to_be_ahead(3, 90, 0.4) == 1
    assert long_run.hands_to_be_ahead(0, 90) is long_run.hands_to_be_ahead(-3, 90) is None


def test_sample_paths_are_seeded_and_spread_as_the_model_says():
    paths = long_run.sample_paths(5, 100, 40_000, paths=3000, steps=4, seed=3)
    assert paths[:2] == long_run.sample_paths(5, 100, 40_000, paths=2, steps=4, seed=3)
    assert paths[:2] != long_run.sample_paths(5, 100, 40_000, paths=2, steps=4, seed=4)
    assert {path[0] for path in paths} == {0}
    for step, mean, spread in ((1, 500, 1000), (4, 2000, 2000)):
        totals = [path[step] for path in paths]
        assert fmean(totals) == pytest.approx(mean, abs=spread * 0.07)
        assert stdev(totals) == pytest.approx(spread, rel=0.05)

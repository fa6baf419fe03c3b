import math
from itertools import pairwise

import pytest

from calc.ladders import typical_ladder


def test_the_usual_sit_and_go_ladders():
    assert typical_ladder(2) == [100]
    assert typical_ladder(6) == [65, 35]
    assert typical_ladder(9) == [50, 30, 20]
    assert typical_ladder(18) == [40, 30, 20, 10]


def test_every_ladder_falls_and_pays_out_the_pool():
    for entrants in [*range(2, 300), 999, 1000, 2500, 9999, 10_000, 100_000]:
        ladder = typical_ladder(entrants)
        assert len(ladder) < entrants
        assert math.fsum(ladder) == pytest.approx(100, abs=1e-9), entrants
        assert all(higher >= lower for higher, lower in pairwise(ladder)), entrants
        assert ladder[-1] > 100 / entrants, "a cash returns more than the buy-in"


@pytest.mark.parametrize("entrants", [60, 180, 1000, 10_000])
def test_a_large_field_pays_fifteen_percent(entrants):
    assert len(typical_ladder(entrants)) == entrants * 15 // 100

import math
import re
from itertools import pairwise

import pytest

from calc.calculators._tournament import PAYOUTS
from calc.ladders import typical_ladder
from calc.work import finish

PRESETS = {label: text for menu in PAYOUTS.presets().values() for label, text in menu.items()}


@pytest.mark.parametrize("label", PRESETS)
def test_a_preset_reads_back_as_what_its_label_says(label):
    prizes = finish(PAYOUTS.value_of(PRESETS[label]))
    size = int(re.sub(r"\D", "", label))
    assert all(higher >= lower > 0 for higher, lower in pairwise(prizes.amounts))
    if "seat" in label:
        assert prizes.amounts == (100,) * size
    else:
        assert prizes.unit == "%"
        assert math.fsum(prizes.amounts) == pytest.approx(100, abs=1e-9)
        assert prizes.amounts == pytest.approx(typical_ladder(size), abs=1e-12)

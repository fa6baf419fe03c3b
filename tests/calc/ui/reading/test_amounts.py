import pytest

from calc.ui.errors import InputError
from calc.ui.reading.amounts import read_amounts
from calc.work import finish


def read(text):
    return finish(read_amounts(text, "bounty"))


def test_any_order_and_zeros():
    assert read("0 $25 10").values == (0, 25, 10)
    assert read("0").values == (0,)


def test_the_noun_chooses_the_column():
    table = "Player,Chips,Bounties\nAnn,5000,$25\nBo,3000,$50"
    assert read(table)[:3] == ((25, 50), ("Ann", "Bo"), "$")


@pytest.mark.parametrize("text", ["", "5, -1", "Player,Chips\nAnn,5000\nBo,3000"])
def test_messages_use_the_noun(text):
    with pytest.raises(InputError, match="bounty"):
        read(text)

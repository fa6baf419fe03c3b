import pytest

from calc import bridge

SPOT = {"stacks": "5000 3000 2000", "payouts": "50 30 20"}


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("posted", "1: 100, 3: 200", "seat order"),
        ("posted", "0.5bb 1bb", "big blinds"),
        ("antes", "0.1BB", "big blinds"),
        ("dead", "1bb", "big blinds"),
    ],
)
def test_posts_that_could_be_misread_are_refused(field, text, cause):
    with pytest.raises(bridge.BadInputError, match=f"{field}: .*{cause}"):
        bridge.calculate("icm", {**SPOT, field: text})


def test_a_spot_in_big_blinds_matches_the_same_spot_in_chips():
    in_blinds = {**SPOT, "stacks": "25bb 15bb 10bb", "posted": "0.5bb 1bb"}
    needed = bridge.calculate("icm", in_blinds).values["required_equity"]
    assert needed == pytest.approx(0.578, abs=5e-4)

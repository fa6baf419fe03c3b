import pytest

from calc import bridge
from calc.calculators.push_fold import charts
from calc.cards.ranges import parse_range
from calc.ui import text
from tests.shared import cases


def solved(stacks, **more):
    inputs = {name.replace("_", "-"): str(typed) for name, typed in more.items()}
    return bridge.calculate("push-fold", {"stacks": stacks, **inputs})


@pytest.mark.parametrize("case", cases("reference.json", "heads_up_push_fold"))
def test_reference_games(case):
    values = solved(f"2x {case['stack_bb']}", ante=case["ante_bb"]).values
    assert values["values"][0] == pytest.approx(case["small_blind_value_bb"], abs=1e-4)
    assert values["push_shares"][0] == pytest.approx(case["push_share"], abs=0.01)
    assert values["situations"][1]["share"] == pytest.approx(case["call_share"], abs=0.01)


def test_chips_and_a_blind_level_are_the_same_game():
    in_chips = solved("Ann 8,000, Bo 12k", big_blind=1000, ante=125).values
    assert in_chips == solved("8 12", ante=0.125).values


def test_each_range_reads_back_with_its_share():
    for situation in solved("6 9 4", payouts="65 35").values["situations"]:
        combos = sum(parse_range(situation["range"]).values())
        assert combos / 1326 == pytest.approx(situation["share"], abs=0.001)


@pytest.mark.parametrize(
    ("hero", "hand", "verdict"), [(1, "AhAd", "shove"), (1, "72o", "fold"), (2, "AKs", "call")]
)
def test_my_seat_my_hand(hero, hand, verdict):
    report = solved("10 10", hero=hero, hand=hand)
    assert report.values["verdict"] == verdict
    assert report.summary.startswith(verdict.title())


def test_against_a_big_blind_who_never_calls_every_shove_wins_the_blind():
    values = solved("10 10", hand="32o", lock_seat=2, lock_range="none").values
    assert values["values"] == pytest.approx([1, -1])
    assert values["gain"] == pytest.approx(1.5)


def test_a_lock_on_an_earlier_seat_is_the_range_that_i_face():
    values = solved("10 10", hero=2, hand="KK", lock_seat=1, lock_range="AA").values
    # Kings have 18.05% against aces, by the published class match-ups.
    assert values["gain"] == pytest.approx(0.180539 * 20 - 9, abs=1e-3)


def test_a_blind_that_is_the_whole_stack_has_no_decision():
    assert "no decision" in text.render(solved("10 1", hero=2, hand="72o").blocks)


@pytest.mark.parametrize(
    ("stacks", "more", "field"),
    [
        ("5000 3000", {}, "stacks"),
        ("12.125 8", {}, "stacks"),
        ("10x 10", {}, "stacks"),
        ("10 0 10", {}, "stacks"),
        ("10 10", {"ante": 125}, "ante"),
        ("10 10", {"others": "5 5"}, "others"),
        ("10 10", {"hand": "AK"}, "hand"),
        ("10 10", {"hero": 3}, "hero"),
        ("10 10 10", {"hero": 1, "facing": 2}, "facing"),
        ("10 10", {"lock_range": "AA"}, "lock-seat"),
    ],
)
def test_bad_input_is_blamed_on_its_field(stacks, more, field):
    with pytest.raises(bridge.BadInputError) as refusal:
        solved(stacks, **more)
    assert list(refusal.value.messages) == [field]


def test_the_chart_agrees_with_the_published_extremes():
    shoves = {cell.text: cell.detail for cell in charts.depth_grid("shove").cells}
    assert shoves["AA"] == shoves["22"] == shoves["54s"] == "20"
    assert shoves["72o"] == "1"

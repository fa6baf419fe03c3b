import pytest

from calc import bridge, calculators
from calc.ui import text
from calc.ui.blocks import Chart, Note


def solve(**inputs):
    return bridge.calculate("ev", inputs)


def words(report):
    return " ".join(text.render(report.blocks).split())


def warnings(report):
    return [b.text for b in report.blocks if isinstance(b, Note) and b.tone == "warning"]


def test_the_default():
    report = solve(**calculators.load("ev").defaults())
    expected = {"ev": 2.5, "break_even": 1 / 3, "margin": 0.35 - 1 / 3, "over_100": 250}
    assert {key: report.values[key] for key in expected} == pytest.approx(expected)
    for shown in ("+2.50", "33.3%", "+250", "35% × 100 − 65% × 50 = 2.50", "a pot-sized bet"):
        assert shown in words(report)
    assert warnings(report) == []


def test_a_losing_call_keeps_its_currency():
    report = solve(pot="$150", call="50", equity="20%")
    assert report.values["ev"] == pytest.approx(-10)
    assert "loses $10.00" in report.summary
    assert "50% of the pot" in words(report)


def test_an_exact_break_even_is_not_a_gain_made_of_noise():
    report = solve(pot="0.7", call="0.3", equity="30")
    assert report.values["ev"] == 0
    assert "breaks even" in report.summary


@pytest.mark.parametrize(("call", "meant"), [("100", "200"), ("150", "250")])
def test_warns_when_the_bet_seems_left_out_of_the_pot(call, meant):
    (warning,) = warnings(solve(pot="100", call=call, equity="35"))
    assert f"type {meant} as the pot" in warning


def test_warns_of_a_chance_typed_as_a_fraction():
    report = solve(pot="100", call="50", equity="0.35")
    assert report.values["ev"] == pytest.approx(0.0035 * 150 - 50)
    assert "For 35%, type 35" in warnings(report)[0]
    assert warnings(solve(pot="100", call="50", equity="0.35%")) == []


def test_a_bluff_with_no_equity_given_is_pure():
    values = solve(pot="100", bet="50", fold="40").values
    assert (values["ev"], values["break_even"]) == pytest.approx((10, 1 / 3))


def test_a_semi_bluff():
    values = solve(mode="bluff", pot="100", bet="50", fold="40", equity="15").values
    assert (values["ev"], values["break_even"]) == pytest.approx((28, 20 / 120))


def test_says_when_no_folds_are_needed():
    report = solve(mode="bluff", pot="100", bet="50", fold="0", equity="25")
    assert report.values["break_even"] == 0
    assert "No folds are needed" in words(report)


def test_the_chart_holds_the_users_point():
    report = solve(pot="100", call="50", equity="35")
    (chart,) = (block for block in report.blocks if isinstance(block, Chart))
    (own,) = (marker for marker in chart.markers if marker.own)
    assert (own.x, own.y) == pytest.approx((0.35, 2.5))
    assert chart.lines[0].points == [(0, -50), (1, 100)]


def test_the_other_modes_fields_are_not_read():
    assert solve(mode="call", pot="100", call="50", equity="50", bet="junk").values["ev"] == 25


@pytest.mark.parametrize(
    ("change", "field", "culprit"),
    [
        ({"pot": "1oo"}, "pot", "“1oo”"),
        ({"pot": "0"}, "pot", "“0”"),
        ({"call": "-50"}, "call", "“-50”"),
        ({"equity": "135"}, "equity", "“135”"),
        ({"equity": ""}, "equity", "needed"),
        ({"pot": "$100", "call": "€50"}, "call", "€"),
        ({"mode": "raise"}, "mode", "“raise”"),
    ],
)
def test_a_mistake_is_quoted_beside_its_field(change, field, culprit):
    with pytest.raises(bridge.BadInputError) as refusal:
        solve(**{"pot": "100", "call": "50", "equity": "35", **change})
    assert list(refusal.value.messages) == [field]
    assert culprit in refusal.value.messages[field]

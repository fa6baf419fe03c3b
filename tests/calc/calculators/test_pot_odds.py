import pytest

from calc import bridge
from calc.ui import text
from calc.ui.blocks import Actions


def solve(**inputs):
    return bridge.calculate("pot-odds", inputs)


def words(report):
    return " ".join(text.render(report.blocks).split())


def test_a_price_alone_takes_no_draw_from_the_example():
    report = solve(pot="150", call="50")
    assert report.values == {
        "required_equity": 0.25,
        "ratio": 3,
        "minimum_defence": pytest.approx(2 / 3),
        "outs_needed": {"flop": 12, "turn": 12, "flop_all_in": 7},
        "equity": None,
        "implied_odds": None,
    }
    assert "3 to 1" in words(report)


def test_a_draw_short_of_the_price_is_told_what_it_must_win_later():
    report = solve(pot="$150", call="50", outs="4", street="turn")
    assert report.values["implied_odds"] == pytest.approx(50 * 42 / 4 - 150)
    assert "$375.00" in words(report)
    assert solve(pot="150", call="50", equity="20").values["implied_odds"] == pytest.approx(50)


def test_all_in_buys_two_cards_and_no_later_winnings():
    assert "That is enough" in words(solve(pot="150", call="50", outs="9", street="flop-all-in"))
    short = words(solve(pot="150", call="50", outs="4", street="flop-all-in"))
    assert "no more to be won" in short
    assert "Implied" not in short
    assert "Shortfall" not in short


def test_a_pot_without_the_bet_is_queried_and_has_no_defence():
    report = solve(pot="100", call="100")
    assert report.values["minimum_defence"] is None
    assert "type 200 as the pot" in words(report)


def test_nothing_to_call():
    values = solve(pot="100", call="0", outs="0").values
    assert (values["required_equity"], values["ratio"], values["implied_odds"]) == (0, None, 0)


@pytest.mark.parametrize(("draw", "value"), [({"equity": "35"}, 20), ({}, 0)])
def test_it_hands_on_to_ev(draw, value):
    report = solve(pot="$150", call="$50", **draw)
    [[link]] = (block.items for block in report.blocks if isinstance(block, Actions))
    assert bridge.calculate(link.slug, link.inputs).values["ev"] == pytest.approx(value)

import pytest

from calc import bridge
from calc.ui import text
from calc.ui.blocks import Chart, Pending

SLUG = "tournament-variance"
SIT_AND_GO = {"buy-in": "10", "entrants": "9", "roi": "10", "tournaments": "90"}


def report(**inputs):
    typed = {name.replace("_", "-"): value for name, value in inputs.items()}
    return bridge.calculate(SLUG, {**SIT_AND_GO, **typed})


def words(**inputs):
    return " ".join(text.render(report(**inputs).blocks).split())


def refusal(**inputs):
    with pytest.raises(bridge.BadInputError) as caught:
        report(**inputs)
    return caught.value.messages


def test_roi_counts_the_fee_and_the_pool_does_not():
    assert report().values["expected"] == 90 * 0.1 * 10
    values = report(fee="1", roi="−5").values
    assert values["expected"] == 90 * -0.05 * 11
    assert values["payouts"] == [45, 27, 18]


@pytest.mark.parametrize(
    ("payouts", "read_as", "said"),
    [
        ("", "typical", "a typical ladder shares 9 × 10 = 90"),
        ("50 30 20", "percent", "percentages of 9 × 10 = 90. They add up to 100"),
        ("50%, 30%, 20%", "percent", "percentages of 9 × 10 = 90"),
        ("45 27 18 0 0", "money", "read as money"),
        ("$45 $27 $18", "money", "read as money"),
    ],
)
def test_each_way_to_give_a_ladder(payouts, read_as, said):
    values = report(payouts=payouts).values
    assert (values["payouts"], values["payouts_read_as"]) == ([45, 27, 18], read_as)
    assert not values["warnings"]
    assert said in words(payouts=payouts)


def test_a_currency_sign_makes_a_hundred_money():
    assert report(payouts="$50 $30 $20").values["payouts"] == [50, 30, 20]


@pytest.mark.parametrize(
    ("inputs", "warning"),
    [
        ({"payouts": "$50 $30 $20"}, "add up to $100, but the buy-ins to 9 × $10 = $90"),
        ({"payouts": "40 20 10"}, "add a % sign"),
        ({"payouts": "50% 30% 10%"}, "add up to 90%, not 100%"),
        ({"roi": "0.2"}, "For 20%, type 20"),
    ],
)
def test_warnings(inputs, warning):
    [given] = report(**inputs).values["warnings"]
    assert warning in given
    assert warning in words(**inputs)


@pytest.mark.parametrize(("fee", "limit"), [("0", "200"), ("1", "172.72"), ("30", "−25")])
def test_an_impossible_roi_is_told_a_limit_that_works(fee, limit):
    assert f"makes {limit}%" in refusal(fee=fee, roi="201")["roi"]
    assert report(fee=fee, roi=limit).values["cash_chance"] == pytest.approx(1, abs=1e-4)


def test_a_refused_roi_points_to_misread_payouts():
    assert "add a % sign" in refusal(entrants="900", payouts="5 3 2")["roi"]


@pytest.mark.parametrize(
    ("buy_in", "fee"), [("$10+1", ""), ("$10 + $1", "1"), ("10+1 €", "0"), ("1e+1", "1")]
)
def test_a_fee_typed_with_the_buy_in_counts_once(buy_in, fee):
    values = report(buy_in=buy_in, fee=fee).values
    assert (values["cost"], values["payouts"]) == (11, [45, 27, 18])


def test_the_expected_profit_is_shown_to_the_cent():
    assert "+$3.33 on average" in words(buy_in="$1+", roi="10.1", tournaments="33")


def test_other_refusals():
    assert "only 9 entrants" in refusal(payouts="10x 9")["payouts"]
    assert "Bounties" in refusal(buy_in="$10+$10+$2")["buy-in"]
    assert "already gives a fee of 1" in refusal(buy_in="$10+1", fee="2")["fee"]
    assert "no comma" in refusal(entrants="10k", roi="1,000")["roi"]
    assert "one unit" in refusal(buy_in="$10", payouts="€90")["payouts"]


@pytest.mark.parametrize("roi", ["0", "-10", "-100"])
def test_no_edge_gets_a_statement_and_no_bankroll(roi):
    assert report(roi=roi).values["required_bankroll"] is None
    assert "No bankroll is enough" in words(roi=roi)
    assert "Bankroll for" not in words(roi=roi)


def test_breaking_even_is_not_a_loss():
    values = report(entrants="2", roi="0", tournaments="2").values
    assert (values["chance_of_loss"], values["chance_of_breaking_even"]) == (0.25, 0.5)


def test_only_a_certainty_is_shown_as_one():
    assert "down is <0.1%" in report(roi="80", tournaments="5000").summary
    assert "down is >99.9%" in report(roi="-80", tournaments="5000").summary
    assert "down is 0.0%" in report(roi="200").summary
    assert "down is 100.0%" in report(roi="-100").summary


def test_a_large_field_shows_its_error_and_its_skew():
    inputs = {"entrants": "10000", "tournaments": "5000"}
    result = report(**inputs)
    assert 0 < result.values["chance_of_loss_error"] < 0.001
    assert result.values["median"] < result.values["expected"]
    assert "points" in words(**inputs).partition("After")[0]
    [chart] = (block for block in result.blocks if isinstance(block, Chart))
    down, up = chart.areas
    assert max(x for x, _ in down.points) == 0 == min(x for x, _ in up.points)


def test_the_first_answer_has_the_final_key_figures():
    [draft] = (step.draft for step in bridge.solve(SLUG, SIT_AND_GO) if step.draft)
    assert isinstance(draft.blocks[-1], Pending)
    assert draft.values.items() <= report().values.items()

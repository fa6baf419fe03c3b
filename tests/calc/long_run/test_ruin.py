import math
from itertools import product
from random import Random

import pytest

from calc.long_run import chance_of_loss, required_bankroll, risk_of_ruin
from tests.shared import cases


@pytest.mark.parametrize("case", cases("reference.json", "bankroll"))
def test_reference_cases(case):
    game = case["win_rate"], case["sd"]
    if "risk" in case:
        assert [round(required_bankroll(*game, risk)) for risk in case["risk"]] == case["bankroll"]
    else:
        assert round(risk_of_ruin(*game, case["bankroll"]), 4) == case["risk_of_ruin"]


def test_published_figures():
    assert round(risk_of_ruin(5, 100, 2000), 4) == 0.1353
    assert round(required_bankroll(20, 200, 0.01)) == 4605


def simulated_ruin(rate, sd, bankroll, hands, runs=6000, steps=20):
    """A run that is above zero at two steps may still have touched it in between."""
    random, hundreds, ruined = Random(1), hands / steps / 100, 0
    for _ in range(runs):
        now = bankroll
        for _ in range(steps):
            before, now = now, now + random.gauss(rate * hundreds, sd * math.sqrt(hundreds))
            if now <= 0 or random.random() < math.exp(-2 * before * now / (sd * sd * hundreds)):
                ruined += 1
                break
    share = ruined / runs
    return pytest.approx(share, abs=4 * math.sqrt(share * (1 - share) / runs))


@pytest.mark.parametrize("rate", [-6, 0, 5])
def test_ruin_within_hands_matches_a_simulation(rate):
    assert risk_of_ruin(rate, 90, 1500, 30_000) == simulated_ruin(rate, 90, 1500, 30_000)


def test_ruin_ever_matches_a_long_simulation():
    assert risk_of_ruin(5, 100, 1500) == simulated_ruin(5, 100, 1500, 2_000_000)


def test_with_no_edge_ruin_is_twice_as_likely_as_ending_broke():
    assert risk_of_ruin(0, 100, 1000, 10_000) == pytest.approx(2 * chance_of_loss(10, 100, 10_000))


def test_a_heavy_loser_does_not_overflow():
    # The exponential alone is exp(20,000). With z = 200, the second term is φ(0) × (1/z − 1/z³).
    expected = 0.5 + (1 / 200 - 1 / 200**3) / math.sqrt(math.tau)
    assert risk_of_ruin(-100, 100, 1e6, 1e6) == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("rate", [0, -0.001, -20])
def test_without_an_edge_no_bankroll_is_enough(rate):
    assert risk_of_ruin(rate, 100, 1e12) == 1
    assert required_bankroll(rate, 100, 0.05) is None


def test_the_required_bankroll_has_the_risk_asked_for():
    for rate, sd, risk, hands in product(
        (-50, -1, 0, 1e-9, 5, 1e5), (10, 100, 1e5), (1e-11, 0.05, 0.999), (1, 1e5, 1e9)
    ):
        bankroll = required_bankroll(rate, sd, risk, hands)
        assert risk_of_ruin(rate, sd, bankroll, hands) == pytest.approx(risk, rel=1e-6)
        assert risk_of_ruin(rate, sd, bankroll) >= risk * (1 - 1e-6)


@pytest.mark.parametrize(
    ("function", "arguments", "name"),
    [
        (risk_of_ruin, (math.nan, 100, 1), "win_rate"),
        (risk_of_ruin, ("5", 100, 1), "win_rate"),
        (risk_of_ruin, (5, 0, 1), "std_dev"),
        (risk_of_ruin, (5, 100, -1), "bankroll"),
        (risk_of_ruin, (5, 100, 1, 0), "hands"),
        (required_bankroll, (5, 100, 5), "risk"),
        (required_bankroll, (5, 100, 0), "risk"),
    ],
)
def test_errors_name_the_argument(function, arguments, name):
    with pytest.raises(ValueError, match=f"^{name} "):
        function(*arguments)

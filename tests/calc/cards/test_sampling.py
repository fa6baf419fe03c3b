from math import sqrt
from statistics import fmean

import pytest

from calc.cards import sampling, showdowns
from calc.cards.deck import CardError
from calc.cards.showdowns import by_class_work, by_next_card_work, equity_work
from calc.work import finish
from tests.calc.cards.spots import typed


@pytest.fixture
def sampled(monkeypatch):
    """Finishes work by sampling, even where it would be exact."""

    def give_up(spot):
        yield from ()

    def sampled(work):
        with monkeypatch.context() as patch:
            patch.setattr(showdowns, "enumerate_spot", give_up)
            return finish(work)

    return sampled


SPOTS = [
    (["AA,KK:0.3", "KK,QQ:0.1", "QQ,AA:0.5"], "", "2c"),
    (["random", "AK,77:0.2", "QQ+,AKs"], "Ks 7d 2d", "Ah"),
    (["random", "random", "AsAh"], "Ks 7d 2d 2s", ""),
    (["QQ+:0.5,AK", "KK+,AQs", "AK,AQ:0.1", "QQ+", "JJ+"], "Jc Tc 2d 3h 9c", ""),
    # Drawing afresh would deal these about once in a thousand million tries.
    (
        ["AA,KK:0.00001,76s:0.00002", "AA,KK:0.00003", "AA,QQ:0.00001", "AA,76s:0.00001"],
        "7h8h2c",
        "",
    ),
]


@pytest.mark.parametrize("steered", [False, True])
@pytest.mark.parametrize("spot", SPOTS)
def test_sampling_agrees_with_the_exact_answer(spot, steered, sampled, monkeypatch):
    if steered:
        monkeypatch.setattr(sampling, "_CHEAP_DEAL", 0)
        monkeypatch.setattr(sampling, "_TRIAL", 20_000)
    exact = finish(equity_work(*typed(*spot)))
    answer = sampled(equity_work(*typed(*spot), target_error=0.001))
    assert (exact.exact, answer.exact, answer.method) == (True, False, "sampling")
    assert 0 < answer.standard_error <= 0.001
    assert answer.equities == pytest.approx(exact.equities, abs=4 * answer.standard_error)
    assert answer.wins + answer.ties == pytest.approx(exact.wins + exact.ties, abs=0.005)


@pytest.mark.parametrize("work", [by_class_work, by_next_card_work])
@pytest.mark.parametrize("spot", SPOTS[1:3])
def test_sampled_breakdowns_agree_with_exact_ones(work, spot, sampled):
    exact, parts = finish(work(*typed(*spot), 0)), sampled(work(*typed(*spot), 0))
    assert (exact.exact, parts.exact) == (True, False)
    assert parts.chances == pytest.approx(exact.chances, abs=0.001)
    for key, equity in exact.equities.items():
        assert parts.equities[key] == pytest.approx(equity, abs=4.5 * parts.errors[key])


def test_the_standard_error_is_the_real_spread():
    spot = typed(["20%"] * 4)
    answers = [finish(equity_work(*spot, seed=seed, target_error=1)) for seed in range(60)]
    misses = [(equity - 1 / 4) / a.standard_error for a in answers for equity in a.equities]
    assert 0.85 < sqrt(fmean(miss * miss for miss in misses)) < 1.15


@pytest.mark.parametrize(
    ("held", "players"), [("JJ+", 8), ("TT+,AQ+", 9), ("A2+,K2+", 8), ("A2+,72s:0.000001", 5)]
)
def test_equal_ranges_that_barely_fit_have_equal_equity(held, players):
    answer = finish(equity_work(*typed([held] * players), target_error=0.003))
    assert answer.standard_error <= 0.003
    assert answer.equities == pytest.approx([1 / players] * players, abs=4 * answer.standard_error)


def test_the_answer_depends_only_on_the_spot_and_the_seed():
    ranges, _, _ = typed(["30%", "22+:0.5,AK", "random"])
    backward = [dict(reversed(held.items())) for held in ranges]
    first, same, other = (
        finish(equity_work(spot, seed=seed, target_error=0.002))
        for spot, seed in [(ranges, 1), (backward, 1), (ranges, 2)]
    )
    assert first == same != other


def test_drafts_sharpen():
    steps = list(equity_work(*typed(["30%"] * 3)))
    errors = [step.draft.standard_error for step in steps if step.draft]
    assert len(errors) > 1
    assert errors == sorted(errors, reverse=True)
    assert [step.done for step in steps] == sorted(step.done for step in steps)


def test_when_the_effort_runs_out_the_larger_error_is_reported(monkeypatch):
    monkeypatch.setattr(showdowns, "_MOST_STEPS", 5)
    assert finish(equity_work(*typed(["30%"] * 3))).standard_error > 0.0005


def test_too_few_deals_give_no_answer(monkeypatch):
    monkeypatch.setattr(showdowns, "_MOST_STEPS", 5)
    monkeypatch.setattr(sampling, "_MOST_CONTESTED", 0)
    with pytest.raises(CardError, match="too rarely"):
        finish(equity_work(*typed(["TT+"] * 9)))

from random import Random

import pytest

from calc.cards.deck import parse_cards
from calc.history.model import Action, Hand, Player
from calc.push_fold.model import Game, Situation
from calc.push_fold.rules import checked_game
from calc.review.grading import Spots, grade_work
from calc.review.grading_games import real_question, rounded_question
from calc.review.grading_spots import Spot, decisions_of
from calc.work import finish


def table(stacks, plays, cards="As Ah", antes=(), blinds=(0.5, 1), tournament="1"):
    """Amounts are in big blinds. Seats act in turn, each adding that much, and 0 is a fold."""
    seats = len(stacks)
    actions = [Action(0, seat, "ante", round(100 * a), False) for seat, a in enumerate(antes) if a]
    for place, blind in enumerate(blinds):
        if blind:
            actions.append(Action(0, (place - 2) % seats, "blind", round(100 * blind), False))
    for seat, amount in enumerate(plays):
        kind = "raise" if amount else "fold"
        actions.append(Action(0, seat % seats, kind, round(100 * amount), False))
    held = tuple(parse_cards(cards))
    players = tuple(Player("", round(100 * stack), held, 0, 0, False) for stack in stacks)
    return Hand("", "", "", "", 1, "chips", tournament, 50, 100, players, 0, (*actions,), (), 0, 0)


def grade(hand, seat):
    spots = Spots()
    spots.add(0, hand, seat)
    return finish(grade_work(spots)).graded[0]


@pytest.mark.parametrize(
    ("hand", "seat", "reason"),
    [
        (table([10, 10, 10], [1, 0]), 1, "pot already limped or raised"),
        (table([40, 40, 2], [2.5, 0, 0]), 2, "pot already limped or raised"),
        (table([10, 10, 10], [2]), 0, "limp, small raise or call with chips behind"),
        (table([10, 10, 10], [6, 9.5, 0, 0]), 0, "limp, small raise or call with chips behind"),
        (table([8, 40, 40], [8, 0]), 1, "deep stack still to act"),
        (table([10] * 3, [0], blinds=(0, 1)), 0, "straddle, or missing or unusual blind"),
        (table([10] * 3, [0], blinds=(0.5, 1, 2)), 0, "straddle, or missing or unusual blind"),
        (table([10] * 5, [10, 10, 10, 0]), 3, "more players than the solver takes"),
        (table([10] * 10, [0]), 0, "more players than the solver takes"),
        (table([10, 10], [0], cards=""), 0, "cards unknown"),
    ],
)
def test_reasons_for_no_grade(hand, seat, reason):
    assert decisions_of(hand, seat)[0] == reason


def test_cash_and_deep_stacks_are_not_counted():
    assert decisions_of(table([10, 10], [0], tournament=""), 0) == []
    assert decisions_of(table([16, 16], [0]), 0) == []


def test_a_raise_that_commits_the_effective_stack_is_a_shove():
    assert decisions_of(table([10, 10], [8.5]), 0)[0].went_in
    assert decisions_of(table([60, 5], [4.5]), 0)[0].went_in


@pytest.mark.parametrize("antes", [[0.1] * 5, [0, 0, 0, 0, 0.5]])
def test_folded_players_leave_their_antes(antes):
    stacks = [stack + ante for stack, ante in zip([30, 4, 50, 8, 20], antes, strict=True)]
    (spot,) = decisions_of(table(stacks, [0, 0, 0, 0], antes=antes), 3)
    assert rounded_question(spot) == (Game((8, 8.5), 0, 0.5), Situation(0))
    assert real_question(spot).game.stacks == pytest.approx(stacks)


def test_folding_aces_to_a_blind_that_is_all_in_costs_their_known_equity():
    # Aces win 85.2% against a random hand: half a big blind more, for a pot of two.
    assert grade(table([10, 1], [0]), 0).loss == pytest.approx(0.852 * 2 - 0.5, abs=0.002)


def test_right_plays_lose_nothing_and_wrong_ones_do():
    assert grade(table([10] * 3, [10]), 0).loss == 0
    assert grade(table([10] * 3, [10, 0, 0], "7c 2d"), 2).loss == 0
    assert grade(table([10] * 3, [10, 0, 9], "7c 2d"), 2).loss > 2


def test_dropped_work_carries_on_and_grades_each_decision_once():
    spots = Spots()
    for index in range(30):
        spots.add(index, table([3 + index % 10] * 2, [0]), 0)
    assert len(spots.games) == 10
    work = grade_work(spots)
    while not spots.grades.graded:
        next(work)
    work.close()
    assert spots.grades.waiting
    grades = finish(grade_work(spots))
    assert (sorted(grades.graded), grades.waiting) == (list(range(30)), 0)


def test_every_spot_makes_a_game_that_the_solver_takes():
    random = Random(1)
    for _ in range(2000):
        seats = random.randint(2, 9)
        stacks = tuple(random.choice([0.0002, 0.4, 1, 1.1, 3, 14, 900]) for _ in range(seats))
        seat = random.randrange(1, seats)
        all_in = tuple(sorted(random.sample(range(seat), min(seat, random.randint(1, 2)))))
        spot = Spot(stacks, (random.choice([0, 0.12]),) * seats, seat, all_in, 0, False)
        game, situation = rounded_question(spot)
        assert len(checked_game(game).stacks) - situation.seat == seats - seat

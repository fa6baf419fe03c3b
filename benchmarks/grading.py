"""What rounding saves and what it changes, beside solving each real table.

Run `python -m benchmarks.grading`.
"""

from math import fsum
from time import process_time

from calc.history.reading import read_history
from calc.push_fold.solver import solve
from calc.review.grading import CLOSE, Grade, Spots, grade_work
from calc.review.grading_games import real_question
from calc.review.grading_spots import Spot, decisions_of
from calc.review.sample import sample_text
from calc.work import finish

HANDS = 500
COMPARED = 100


def compare(seats: int) -> None:
    hands = finish(read_history([], sample_text(HANDS, seed=2, seats=seats))).hands
    spots = Spots()
    for index, hand in enumerate(hands):
        spots.add(index, hand, hand.hero or 0)
    games, start = len(spots.games), process_time()
    graded = finish(grade_work(spots)).graded
    print(f"{seats} seats: {len(graded)} decisions, {games} games, {process_time() - start:.1f} s")
    pairs, start = [], process_time()
    for index in sorted(graded)[:COMPARED]:
        spot = decisions_of(hands[index], hands[index].hero or 0)[0]
        assert isinstance(spot, Spot)
        game, situation = real_question(spot)
        gain = solve(game, quick=True).decisions[situation].gains[spot.hand]
        pairs.append((graded[index], Grade(graded[index].choice, gain)))
    errors = [abs(rounded.loss - real.loss) for rounded, real in pairs]
    unfair = [abs(rounded.gain) for rounded, real in pairs if rounded.gain * real.gain < 0]
    print(
        f"  {len(pairs)} real tables: {process_time() - start:.1f} s\n"
        f"  lost: {fsum(rounded.loss for rounded, _ in pairs):.2f} bb rounded, "
        f"{fsum(real.loss for _, real in pairs):.2f} bb real\n"
        f"  error in a loss: mean {fsum(errors) / len(pairs):.3f} bb, most {max(errors):.2f} bb\n"
        f"  a perfect player is charged {fsum(unfair) / len(pairs):.4f} bb a decision, "
        f"with {sum(loss >= CLOSE for loss in unfair)} called mistakes"
    )


if __name__ == "__main__":
    for table_size in 3, 9:
        compare(table_size)

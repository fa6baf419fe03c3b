"""ICM for small tables: follow every set of players that can be left, place by place.

Only positive terms are added and nothing is subtracted, so each chance is good to a few units in
the last digit of a float. Bubble factors, which divide small differences, depend on that.
"""

from collections import defaultdict
from math import comb

from calc.icm.field import Field
from calc.work import Progress, Work

# Beyond these the integral is quicker. Ten players, all paid, fit.
_MOST_MOVES = 6_000
_MOST_PLAYERS = 64


def is_small(players: int, places: int) -> bool:
    return (
        players <= _MOST_PLAYERS
        and sum(comb(players, gone) * (players - gone) for gone in range(places)) <= _MOST_MOVES
    )


def chances_by_stack(field: Field, places: int) -> Work[dict[float, list[float]]]:
    """For each stack with chips, its holder's chance of each of the first `places` places."""
    stacks = sorted(field.counts.elements())
    players = [(1 << seat, stack, [0.0] * places) for seat, stack in enumerate(stacks)]
    reached = {(1 << len(players)) - 1: 1.0}
    for place in range(places):
        following: defaultdict[int, float] = defaultdict(float)
        for unplaced, chance in reached.items():
            left = [player for player in players if player[0] & unplaced]
            per_chip = chance / sum([stack for _, stack, _ in left])
            for bit, stack, chances in left:
                takes_place = per_chip * stack
                chances[place] += takes_place
                following[unplaced ^ bit] += takes_place
        reached = following
        yield Progress((place + 1) / places)
    return {stack: chances for _, stack, chances in players}

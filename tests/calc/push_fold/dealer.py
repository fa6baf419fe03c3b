"""Plays a solution out card by card. It shares only hand ranking and plain ICM with the product.

The solver ignores the cards of a player who folds before two are all in. With `muck=False` this
dealer does the same, by shuffling those cards back. With `muck=True` it deals as a casino does.
Either way it takes none of the solver's other short cuts.
"""

import math
from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

from calc.cards.classes import class_of
from calc.cards.kernel import card_set, kernel
from calc.icm import equities

CLASS = [[class_of((max(a, b), min(a, b))) for b in range(52)] for a in range(52)]
BIT = [card_set([card]) for card in range(52)]


def exact(amount):
    return Fraction(str(amount))


def settle(game, places):
    """Stacks after the hand. `places` maps those all in to their hands' places, 0 the best."""
    stacks = [exact(stack) for stack in game.stacks]
    blinds = [0] * (len(stacks) - 2) + [Fraction(1, 2), 1]
    owed = [exact(game.ante) + blind for blind in blinds]
    pot = max(0, min(exact(game.big_blind_ante), stacks[-1] - owed[-1]))
    stacks[-1] -= pot
    bets = [stack if s in places else min(stack, owed[s]) for s, stack in enumerate(stacks)]
    after = [stack - bet for stack, bet in zip(stacks, bets, strict=True)]
    floor = 0
    for level in sorted(set(bets) - {0}):
        payers = [seat for seat, bet in enumerate(bets) if bet >= level]
        pot += (level - floor) * len(payers)
        live = [seat for seat in payers if seat in places]
        winners = [s for s in live if places[s] == min(places[t] for t in live)] or payers
        for seat in winners:
            after[seat] += pot / len(winners)
        floor, pot = level, 0
    return after


def worth(game, stacks):
    if not game.payouts:
        return [float(stack) for stack in stacks]
    field = [*map(float, stacks), *game.others]
    values = equities(field, game.payouts)
    prizes = [*game.payouts, *[0] * len(field)]
    out = sorted((s for s, stack in enumerate(stacks) if not stack), key=lambda s: -game.stacks[s])
    for seat in out:
        tied = [i for i, other in enumerate(out) if game.stacks[other] == game.stacks[seat]]
        values[seat] = sum(prizes[len(field) - len(out) + i] for i in tied) / len(tied)
    return values[: len(stacks)]


@cache
def payoffs(game, ending):
    before, after = worth(game, game.stacks), worth(game, settle(game, dict(ending)))
    return [new - old for new, old in zip(after, before, strict=True)]


class Dealer:
    def __init__(self, game, solution, muck=False, seed=1):
        self.game, self.muck, self.random = game, muck, Random(seed).random
        self.ranges = {where: d.frequencies for where, d in solution.decisions.items()}
        self.visits = Counter()

    def card(self):
        while BIT[card := int(52 * self.random())] & self.gone:
            pass
        self.gone |= BIT[card]
        return card

    def play(self):
        """One hand's ending: each seat that was all in, with its place."""
        self.gone, holes, seats = 0, {}, len(self.game.stacks)
        for seat in range(seats):
            where = (seat, tuple(holes))
            if where not in self.ranges:
                continue
            self.visits[where] += 1
            first, second = self.card(), self.card()
            if self.random() < self.ranges[where][CLASS[first][second]]:
                holes[seat] = BIT[first] | BIT[second]
            elif not self.muck and len(holes) < 2:
                self.gone ^= BIT[first] | BIT[second]
        if len(holes) < 2:
            return ((next(iter(holes), seats - 1), 0),)
        board = sum(BIT[self.card()] for _ in range(5))
        made = {seat: kernel().strength(board | hole) for seat, hole in holes.items()}
        return tuple((seat, sum(m > made[seat] for m in made.values())) for seat in made)

    def values(self, hands):
        """Each seat's mean result, and its standard error."""
        endings = Counter(self.play() for _ in range(hands))
        results = []
        for seat in range(len(self.game.stacks)):
            paid = [(payoffs(self.game, ending)[seat], n) for ending, n in endings.items()]
            mean = sum(value * n for value, n in paid) / hands
            spread = sum((value - mean) ** 2 * n for value, n in paid) / hands
            results.append((mean, math.sqrt(spread / hands)))
        return results

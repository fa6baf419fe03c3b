"""An all-in settled one chip at a time and valued in fractions, sharing no code with calc.icm."""

from fractions import Fraction
from operator import mul
from typing import NamedTuple

from tests.calc.icm.slow import brute_force_chances


class Hand(NamedTuple):
    stacks: list
    hero: int
    villain: int
    posted: list
    antes: list
    dead: int


def random_hand(random):
    """Small stacks, so that blinds often cover one, and some players already out."""
    seats = random.randint(2, 5)
    hero, villain = random.sample(range(seats), 2)
    stacks = [random.choice([random.randint(3, 9), random.randint(10, 60)]) for _ in range(seats)]
    for seat in set(range(seats)) - {hero, villain}:
        stacks[seat] *= random.random() > 0.2
    big_blind_ante = [2 * (seat == seats - 1) for seat in range(seats)]
    antes = random.choice([[0] * seats, [1] * seats, big_blind_ante])
    antes = [ante if stack else 0 for ante, stack in zip(antes, stacks, strict=True)]
    posted = []
    for seat, stack in enumerate(stacks):
        most = stack - antes[seat] - (seat not in (hero, villain))
        posted.append(max(0, min(random.choice([0, 0, 2, 4, 8]), most)))
    return Hand(stacks, hero, villain, posted, antes, random.choice([0, 0, 5]))


def endings(hand):
    """Everyone's stack after the hero folds, wins, ties and loses."""
    stacks, hero, villain, posted, antes, _ = hand
    shove = list(posted)
    shove[villain] = stacks[villain] - antes[villain]
    call = list(shove)
    call[hero] = max(posted[hero], min(shove[villain], stacks[hero] - antes[hero]))
    return [
        _pay(hand, shove, {villain: 1}),
        _pay(hand, call, {hero: 1, villain: 0}),
        _pay(hand, call, {hero: 1, villain: 1}),
        _pay(hand, call, {hero: 0, villain: 1}),
    ]


def _pay(hand, bets, strength):
    after = [Fraction(s - a - b) for s, a, b in zip(hand.stacks, hand.antes, bets, strict=True)]
    for level in range(1, max(bets) + 1):
        payers = [seat for seat, bet in enumerate(bets) if bet >= level]
        live = [seat for seat in payers if seat in strength]
        best = [seat for seat in live if strength[seat] == max(map(strength.get, live))]
        pot = len(payers) + (hand.dead + sum(hand.antes) if level == 1 else 0)
        # Chips that nobody left in the hand has matched go back.
        for seat in best or payers:
            after[seat] += Fraction(pot, len(best or payers))
    return after


def value(before, after, payouts, seat):
    """Players who were out before the hand take no part in the finishing order."""
    still_in = [other for other, stack in enumerate(before) if stack]
    chances = brute_force_chances([after[other] for other in still_in])
    return sum(map(mul, chances[still_in.index(seat)], payouts))

"""Slow, obvious ways to the same numbers, sharing no code with calc.icm."""

import math
from fractions import Fraction
from itertools import permutations
from operator import mul


def brute_force_chances(stacks):
    """Each seat's chance of each place, from every finishing order, in exact fractions."""
    stacks = [Fraction(stack) for stack in stacks]
    chances = [[Fraction(0)] * len(stacks) for _ in stacks]
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for place, seat in enumerate(order):
            chance *= stacks[seat] / chips if chips else Fraction(1, len(stacks) - place)
            chips -= stacks[seat]
        for place, seat in enumerate(order):
            chances[seat][place] += chance
    return chances


def brute_force(stacks, payouts):
    prizes = [Fraction(payout) for payout in payouts]
    return [float(sum(map(mul, row, prizes))) for row in brute_force_chances(stacks)]


def direct(stacks, payouts):
    """The integral on a fine even grid in log time, adding only positive terms."""
    payouts = list(payouts[: len(stacks)])
    step = 0.5 / math.sqrt(len(payouts) + 12)
    values = [0.0] * len(stacks)
    point = -6.0
    while True:
        squeeze = math.exp(-point - 2.5)
        time = math.exp(point - squeeze) / sum(stacks)
        span = time * (1 + squeeze) * step
        point += step
        clocks = [(-math.expm1(-stack * time), math.exp(-stack * time)) for stack in stacks]
        # before[i][r] is the chance that r of the seats before seat i have rung.
        before = [[1.0] + [0.0] * (len(payouts) - 1)]
        for p, q in clocks:
            last = before[-1]
            before.append([q * a + p * b for a, b in zip(last, [0.0, *last], strict=False)])
        if sum(before[-1]) < 1e-20:
            return values
        # after[r] is the prize to expect if r of the seats before this one have rung.
        after = payouts
        for seat, (p, q) in reversed(list(enumerate(clocks))):
            values[seat] += span * stacks[seat] * q * sum(map(mul, before[seat], after))
            after = [q * a + p * b for a, b in zip(after, [*after[1:], 0.0], strict=True)]


def two_sizes(big, bigs, small, smalls, payouts):
    """The values of a big and a small stack, following how many of each have been placed."""
    reached, to_big, to_small = {0: 1.0}, 0.0, 0.0
    for place, payout in enumerate(payouts):
        following = {}
        for placed, chance in reached.items():
            big_chips, small_chips = (bigs - placed) * big, (smalls - place + placed) * small
            by_big = chance * big_chips / (big_chips + small_chips)
            by_small = chance * small_chips / (big_chips + small_chips)
            to_big += by_big * payout
            to_small += by_small * payout
            for count, share in (placed + 1, by_big), (placed, by_small):
                if share > 1e-60:
                    following[count] = following.get(count, 0.0) + share
        reached = following
    return to_big / bigs, to_small / smalls

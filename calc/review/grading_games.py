"""Turns a spot into a game to solve: as it was, or rounded so that many spots share one."""

from math import fsum
from typing import NamedTuple

from calc.push_fold.model import MOST_SEATS, Game, Situation
from calc.review.grading_spots import Spot

_DEPTHS = (0.5, 1, 1.25, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 20, 30, 50)
_BYSTANDER_SHARES = (0.25, 0.5, 0.75, 1)
_ANTES_STEP = 0.25
_HEADS_UP_STEP = 0.1
_SHORTEST, _DEEPEST = 0.01, 1000


class Question(NamedTuple):
    game: Game
    situation: Situation


def real_question(spot: Spot) -> Question:
    """The table as it was, except that the first to fold at a table of ten is left out."""
    first = max(0, len(spot.stacks) - MOST_SEATS)
    stacks = [min(max(stack, _SHORTEST), _DEEPEST) for stack in spot.stacks[first:]]
    # Equal antes are the usual kind. Any other dead money plays as a big-blind ante does.
    ante = min(spot.antes)
    rest = fsum(spot.antes) - ante * len(stacks)
    stacks[-1] += rest
    game = Game(tuple(round(stack + ante, 2) for stack in stacks), round(ante, 4), round(rest, 4))
    return Question(game, _situation(spot, first))


def rounded_question(spot: Spot) -> Question:
    """Only the shover and the seats behind, with everyone's antes as one big-blind ante."""
    first = min([spot.seat, *spot.all_in])
    depth = min(spot.stacks[first], max(spot.stacks[first + 1 :]))
    antes = fsum(spot.antes)
    if first == len(spot.stacks) - 2:
        # Two seats are solved in a moment, so they need hardly any rounding.
        stacks = [_to_step(depth, _HEADS_UP_STEP) if depth > 1.2 else max(depth, _SHORTEST)] * 2
        antes = _to_step(antes, _HEADS_UP_STEP / 2)
    else:
        stacks = _rounded_stacks(spot, first, depth)
        antes = _to_step(antes, _ANTES_STEP)
    stacks[-1] += antes
    return Question(Game(tuple(stacks), 0, antes), _situation(spot, first))


def _situation(spot: Spot, first: int) -> Situation:
    return Situation(spot.seat - first, tuple(seat - first for seat in spot.all_in))


def _rounded_stacks(spot: Spot, first: int, depth: float) -> list[float]:
    """Nobody can lose more to the shover than `depth`, so stacks are capped there."""
    seats, last = range(first, len(spot.stacks)), len(spot.stacks) - 1
    capped = {seat: min(spot.stacks[seat], depth) for seat in seats}
    involved = {spot.seat, *spot.all_in}
    stacks = {seat: _rung(capped[seat]) for seat in involved}
    for group in set(seats) - involved - {last}, {last} - involved:
        if group:
            mean = fsum(capped[seat] for seat in group) / len(group)
            share = _nearest(_BYSTANDER_SHARES, mean / depth)
            stacks |= dict.fromkeys(group, _rung(share * _rung(depth)))
    # The solver has no room for two players who are all in by posting.
    stacks[last - 1] = max(stacks[last - 1], 1)
    return [stacks[seat] for seat in seats]


def _rung(stack: float) -> float:
    """A stack of more than the big blind stays more, or its owner would have no choice."""
    return _nearest(_DEPTHS, max(stack, 1.25) if stack > 1 else stack)


def _nearest(rungs: tuple[float, ...], value: float) -> float:
    return min(rungs, key=lambda rung: abs(rung - value))


def _to_step(value: float, step: float) -> float:
    return round(round(value / step) * step, 2)

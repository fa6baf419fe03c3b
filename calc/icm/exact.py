"""Every player's ICM value, for any field. docs/icm.md gives the method and its accuracy."""

import math
from collections.abc import Iterable
from operator import mul

from calc.icm import bands, race, subsets
from calc.icm.field import (
    MAX_PLAYERS,
    Field,
    Prizes,
    batches,
    read_field,
    read_payouts,
    scaled_prizes,
)
from calc.work import Progress, Work, finish

__all__ = ["MAX_PLAYERS", "equities", "equities_work"]

_POOL_TOLERANCE = 1e-9
# A moment with more clocks and prizes than this is too long for one step.
_LONG_MOMENT = 250


def equities(stacks: Iterable[float], payouts: Iterable[float]) -> list[float]:
    """Each player's expected prize under the Malmuth-Harville model, unrounded, in seat order.

    `payouts` run from first place down and are not sorted; any beyond the number of players are
    ignored. Players with no chips share the lowest places equally.

    >>> [round(value, 2) for value in equities([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]
    >>> equities([900, 0, 0], [50, 30, 20])
    [50.0, 25.0, 25.0]
    """
    return finish(equities_work(stacks, payouts))


def equities_work(stacks: Iterable[float], payouts: Iterable[float]) -> Work[list[float]]:
    """`equities` as work that can be watched and dropped."""
    field = yield from read_field("stacks", stacks)
    prizes = yield from read_payouts(payouts)
    del prizes[len(field.stacks) :]
    out = len(field.stacks) - field.alive
    contested = yield from scaled_prizes(prizes[: field.alive], field.alive)
    left_over = yield from scaled_prizes(prizes[field.alive :], out)
    values = yield from _values(field, contested)
    if left_over.pool:
        values[0.0] = left_over.money(left_over.pool / out)
    seats: list[float] = []
    for batch in batches(field.stacks):
        seats += [values.get(stack, 0.0) for stack in batch]
        yield Progress(1)
    # Freeing the largest field's tables all at once would be too long a step.
    for table in values, field.counts, contested.amounts, prizes:
        table.clear()
        yield Progress(1)
    return seats


def _values(field: Field, prizes: Prizes) -> Work[dict[float, float]]:
    """The value of each stack that has chips; nothing if there is nothing to win."""
    if not prizes.pool:
        return {}
    if subsets.is_small(field.alive, len(prizes.amounts)):
        chances = yield from subsets.chances_by_stack(field, len(prizes.amounts))
        values = {stack: math.fsum(map(mul, row, prizes.amounts)) for stack, row in chances.items()}
    else:
        values = yield from _integrate(field, prizes.amounts)
    total = 0.0
    for batch in batches(values):
        total += sum([values[stack] * field.counts[stack] for stack in batch])
        values.update({stack: prizes.money(values[stack]) for stack in batch})
        yield Progress(1)
    if not abs(total / prizes.pool - 1) <= _POOL_TOLERANCE:
        raise ArithmeticError(f"the ICM values add up to {total / prizes.pool!r} times the pool")
    return values


def _integrate(field: Field, prizes: list[float]) -> Work[dict[float, float]]:
    groups, horizon = yield from bands.split(field, len(prizes))
    per_chip = {clock: 0.0 for band in groups for clock in band.clocks}
    for moment in race.moments(groups, horizon, len(prizes)):
        in_reach = prizes[moment.counts.start : moment.counts.stop][::-1]
        is_long = len(moment.clocks) + len(in_reach) / 4 > _LONG_MOMENT
        # What each clock's player can expect for ringing now, by Parseval's identity.
        expected = [0j] * len(moment.clocks)
        for shift, height, factors in race.waves(moment):
            worth = height * _transform(in_reach, shift)
            expected = [total + worth / f for total, f in zip(expected, factors, strict=True)]
            if is_long:
                yield Progress(moment.done)
        for clock, prize in zip(moment.clocks, expected, strict=True):
            per_chip[clock] += moment.span * math.exp(-clock.stack * moment.time) * prize.real
        yield Progress(moment.done)
    return (yield from bands.values_by_stack(groups, per_chip))


def _transform(last_first: list[float], shift: complex) -> complex:
    """Σ prize[r] / root ** r, where root = 1 + shift is on the unit circle.

    This is Goertzel's recurrence, which needs no complex arithmetic, in Reinsch's form, which
    stays accurate for roots close to 1.
    """
    bend, total, rise = 2 * shift.real, 0.0, 0.0
    for prize in last_first:
        total += rise
        rise += bend * total + prize
    return rise - shift * total

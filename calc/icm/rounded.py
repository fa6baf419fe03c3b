"""Values in cents, called as in the npm package @poker-apprentice/icm-calculator."""

import math
from collections.abc import Iterable

from calc.icm.exact import equities
from calc.icm.field import read_field, read_payouts, scaled_prizes, whole_number
from calc.rounding import half_up
from calc.work import finish

DEFAULT_ITERATIONS = 10_000
# From here up a float is too coarse to hold cents.
_NO_CENTS = 2.0**53 / 100


def calculate(
    *, payouts: Iterable[float], chip_stacks: Iterable[float], iterations: int = DEFAULT_ITERATIONS
) -> list[float]:
    """The same as `calculate_exact`. No field needs sampling, so `iterations` changes nothing.

    >>> calculate(payouts=[425, 280, 130, 75], chip_stacks=[150000, 98750, 45500, 13250])
    [323.2, 278.12, 195.79, 112.89]
    """
    whole_number("iterations", iterations, 1)
    return calculate_exact(payouts=payouts, chip_stacks=chip_stacks)


def calculate_exact(*, payouts: Iterable[float], chip_stacks: Iterable[float]) -> list[float]:
    """ICM values in seat order, rounded half-up to cents; an empty list if there are no payouts.

    Payouts are sorted downward, and those beyond the number of players are dropped.
    """
    stacks, prizes = _read(chip_stacks, payouts)
    return [_cents(value) for value in equities(stacks, prizes)] if prizes else []


def calculate_estimate(
    *,
    payouts: Iterable[float],
    chip_stacks: Iterable[float],
    iterations: int = DEFAULT_ITERATIONS,
    seed: int | None = None,
) -> list[float]:
    """Tysen Streib's Monte Carlo estimate, from `iterations` tournaments for each player.

    The same `seed` gives the same estimate. The time grows with the square of the field, and
    `calculate` is both quicker and exact.
    """
    # Imported here so that pages which never sample do not wait for it.
    from random import Random

    stacks, ordered = _read(chip_stacks, payouts)
    tournaments = whole_number("iterations", iterations, 1) * len(stacks)
    if seed is not None and not isinstance(seed, int):
        raise ValueError(f"seed must be a whole number or None, not {seed!r}")
    draw = Random(seed).random
    seats = [seat for seat, stack in enumerate(stacks) if stack]
    prizes = finish(scaled_prizes(ordered, len(stacks)))
    won = [0.0] * len(stacks)
    for _ in range(tournaments):
        # Streib ranks by draw ** (1 / stack); its logarithm cannot underflow.
        scores = [stack and math.log(1 - draw()) / stack for stack in stacks]
        order = sorted(seats, key=scores.__getitem__, reverse=True)
        for seat, prize in zip(order, prizes.amounts, strict=False):
            won[seat] += prize
    last_places = sum(prizes.amounts[len(seats) :])
    return [
        _cents(
            prizes.money(total / tournaments if stack else last_places / (len(won) - len(seats)))
        )
        for stack, total in zip(stacks, won, strict=True)
    ]


def _read(
    chip_stacks: Iterable[float], payouts: Iterable[float]
) -> tuple[list[float], list[float]]:
    stacks = finish(read_field("chip_stacks", chip_stacks)).stacks
    return stacks, sorted(finish(read_payouts(payouts)), reverse=True)[: len(stacks)]


def _cents(value: float) -> float:
    return half_up(value) if value < _NO_CENTS else value

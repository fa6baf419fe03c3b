"""Checks on stacks and payouts, made in steps short enough for the largest field."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, TypeVar

from calc.checks import amount
from calc.work import Progress, Work

T = TypeVar("T")

MAX_PLAYERS = 100_000
MAX_STACK_RATIO = 1e30
_BATCH = 500


class Field(NamedTuple):
    stacks: list[float]
    """In seat order, in a unit that puts the largest between 1 and 2."""
    counts: Counter[float]
    """How many players hold each stack, leaving out those with no chips."""
    alive: int
    """How many players have chips."""


class Prizes(NamedTuple):
    amounts: list[float]
    """Down to the last paid place, in units that put the largest between 1 and 2."""
    pool: float
    unit: float
    worst: float
    best: float

    def money(self, units: float) -> float:
        """A value in the caller's money. Rounding never takes it past the best or worst prize."""
        value = units * self.unit
        return self.worst if value <= self.worst else self.best if value > self.best else value


def batches(values: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(values)
    while batch := list(islice(rest, _BATCH)):
        yield batch


def _unit_of(largest: float) -> float:
    """A power of two near `largest`: dividing by it is exact and keeps sums from overflowing."""
    return math.ldexp(0.5, math.frexp(largest)[1])


def whole_number(name: str, value: int, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return value


def read_field(name: str, stacks: Iterable[float]) -> Work[Field]:
    chips = yield from _read_amounts(name, islice(listed(name, stacks), MAX_PLAYERS + 1))
    if len(chips) > MAX_PLAYERS:
        raise ValueError(f"{name} must list at most {MAX_PLAYERS:,} players")
    _, largest = yield from _extremes(chips)
    if chips and not largest:
        raise ValueError(f"{name} must give at least one player some chips")
    unit = _unit_of(largest)
    scaled: list[float] = []
    counts: Counter[float] = Counter()
    for batch in batches(chips):
        smallest = min(filter(None, batch), default=largest)
        if largest / smallest > MAX_STACK_RATIO:
            raise ValueError(
                f"{name} must be within a factor of {MAX_STACK_RATIO:g} of each other, not "
                f"{smallest!r} and {largest!r}; use 0 for a player with no chips"
            )
        batch = [stack / unit for stack in batch]
        scaled += batch
        counts.update(batch)
        yield Progress(0)
    return Field(scaled, counts, len(scaled) - counts.pop(0.0, 0))


def read_payouts(payouts: Iterable[float]) -> Work[list[float]]:
    return _read_amounts("payouts", listed("payouts", payouts))


def scaled_prizes(payouts: list[float], players: int) -> Work[Prizes]:
    """The prizes that this many players share; there may be fewer prizes than players."""
    worst, best = yield from _extremes(payouts)
    unit = _unit_of(best)
    amounts: list[float] = []
    pool, paid = 0.0, 0
    for batch in batches(payouts):
        batch = [payout / unit for payout in batch]
        pool += math.fsum(batch)
        paid = max([i for i, prize in enumerate(batch, len(amounts) + 1) if prize], default=paid)
        amounts += batch
        yield Progress(0)
    return Prizes(amounts[:paid], pool, unit, worst if len(payouts) == players else 0.0, best)


def listed(name: str, values: Iterable[T]) -> Iterable[T]:
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | Mapping):
        raise ValueError(f"{name} must be a list of numbers, not {type(values).__name__}")
    return values


def _read_amounts(name: str, values: Iterable[float]) -> Work[list[float]]:
    checked: list[float] = []
    for batch in batches(values):
        # Plain numbers pass without the cost of building a name for each.
        checked += [
            float(x) if type(x) in (int, float) and 0 < x < 1e308 else amount(f"{name}[{i}]", x)
            for i, x in enumerate(batch, len(checked))
        ]
        yield Progress(0)
    return checked


def _extremes(amounts: list[float]) -> Work[tuple[float, float]]:
    least, most = math.inf, 0.0
    for batch in batches(amounts):
        least, most = min(least, min(batch)), max(most, max(batch))
        yield Progress(0)
    return least, most

"""Final-table deals in exact money: ICM, chip chop, even split and a blend. See docs/deals.md.

Money is counted in whole cents, or finer if the cash unit is. Each method gives everyone the next
payout and differs only in how it weighs their claims on the rest. Claims are fractions, and are
rounded once, by largest remainder.
"""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from calc import checks
from calc.icm.exact import equities_work
from calc.work import Progress, Work, finish

__all__ = ["MAX_PLAYERS", "Deal", "DealError", "split", "split_work"]

Amount: TypeAlias = float | Decimal | Fraction

MAX_PLAYERS = 100
_MOST_PLACES = 9
# Up to here a float holds every share to the cent, so JSON and CSV lose nothing.
_MOST_CENTS = 10**14
# ICM values are floats. Remainders closer than this share of the money count as a tie.
_NOISE = Fraction(1, 10**11)


class DealError(ValueError):
    """Terms that cannot be met. `argument` names the one to change."""

    def __init__(self, argument: str, problem: str) -> None:
        super().__init__(argument, problem)
        self.argument = argument
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.argument}: {self.problem}"


class Deal(NamedTuple):
    """Each method's shares are in seat order, and add up to `total`."""

    icm: list[Decimal]
    chip_chop: list[Decimal]
    even: list[Decimal]
    blend: list[Decimal]
    payouts: list[Decimal]
    """One for each player, before the reserve is taken."""
    total: Decimal
    """The payouts less the reserve."""
    most: Decimal
    """First prize less the reserve."""
    least: Decimal
    """The next payout, which every player with chips is already sure of."""


class _Cents(NamedTuple):
    """The smallest amount that is counted."""

    places: int

    @classmethod
    def suited_to(cls, unit: Fraction) -> "_Cents":
        for places in range(2, _MOST_PLACES + 1):
            if unit and (unit * 10**places).denominator == 1:
                return cls(places)
        raise DealError("round_to", f"Give a unit above 0, with at most {_MOST_PLACES} decimals.")

    def of(self, argument: str, amount: Amount) -> int:
        cents: Fraction = _exact(argument, amount) * 10**self.places
        if cents.denominator != 1:
            problem = f"This is finer than {self.money(1):f}. Round it, or round to a finer unit."
            raise DealError(argument, problem)
        return cents.numerator

    def money(self, cents: int) -> Decimal:
        return Decimal(f"{cents}e-{self.places}")


def split(
    stacks: Iterable[Amount],
    payouts: Iterable[Amount],
    *,
    reserve: Amount = 0,
    round_to: Amount = 0.01,
    blend: Amount = 0.5,
    fixed: Mapping[int, Amount] | None = None,
) -> Deal:
    """Everyone's share of the payouts, which run from first place down, by each method.

    `reserve` comes off first prize, to be played for. `blend` is ICM's weight against an even
    split, from 0 to 1. `fixed` gives agreed shares by seat, from 0.

    >>> deal = split([5000, 3000, 2000], [500, 300, 200], reserve=50, round_to=5)
    >>> [str(share) for share in deal.icm], deal.total
    (['360.00', '310.00', '280.00'], Decimal('950.00'))
    """
    return finish(
        split_work(stacks, payouts, reserve=reserve, round_to=round_to, blend=blend, fixed=fixed)
    )


def split_work(
    stacks: Iterable[Amount],
    payouts: Iterable[Amount],
    *,
    reserve: Amount = 0,
    round_to: Amount = 0.01,
    blend: Amount = 0.5,
    fixed: Mapping[int, Amount] | None = None,
) -> Work[Deal]:
    """`split` as work that can be watched and dropped."""
    chips = _chips(stacks)
    cents = _Cents.suited_to(_exact("round_to", round_to))
    unit = cents.of("round_to", round_to)
    weight = _exact("blend", blend)
    if weight > 1:
        raise DealError("blend", "Give a weight from 0 to 1.")
    prizes = _prizes(payouts, len(chips), cents)
    ladder = _less_reserve(prizes, cents.of("reserve", reserve), cents)

    # The order in which ties are settled: larger stack, then earlier seat.
    seats = sorted(range(len(chips)), key=lambda seat: -chips[seat])
    alive = [seat for seat in seats if chips[seat]]
    contested, least = ladder[: len(alive)], ladder[len(alive) - 1]
    settled = _already_out(seats[len(alive) :], ladder[len(alive) :])
    settled |= _agreed(fixed or {}, alive, sum(contested), cents)
    dealing = [seat for seat in alive if seat not in settled]
    rest = sum(ladder) - sum(settled.values())

    extras = [prize - least for prize in contested]
    values = yield from equities_work([float(chips[seat]) for seat in alive], extras)
    above_least = dict(zip(alive, map(Fraction, values), strict=True))
    icm = _spread(rest, least, [above_least[seat] for seat in dealing])
    chop = _spread(rest, least, [chips[seat] for seat in dealing])
    even = [Fraction(rest, len(dealing))] * len(dealing)
    mixed = [weight * a + (1 - weight) * b for a, b in zip(icm, even, strict=True)]

    def paid(claims: Sequence[Fraction]) -> Work[list[Decimal]]:
        yield Progress(1)
        shares = settled | dict(zip(dealing, _apportion(rest, claims, unit), strict=True))
        return [cents.money(shares[seat]) for seat in range(len(chips))]

    return Deal(
        icm=(yield from paid(icm)),
        chip_chop=(yield from paid(chop)),
        even=(yield from paid(even)),
        blend=(yield from paid(mixed)),
        payouts=[cents.money(prize) for prize in prizes],
        total=cents.money(sum(ladder)),
        most=cents.money(ladder[0]),
        least=cents.money(least),
    )


def _exact(name: str, value: Amount) -> Fraction:
    """A float stands for the decimal that was typed: 0.1 is one tenth."""
    checks.amount(name, value)  # type: ignore[arg-type]
    return Fraction(f"{value:.15g}" if isinstance(value, float) else value)


def _chips(stacks: Iterable[Amount]) -> list[Fraction]:
    listed = list(stacks)
    if not 2 <= len(listed) <= MAX_PLAYERS:
        raise DealError("stacks", f"A deal takes 2 to {MAX_PLAYERS} players, not {len(listed):,}.")
    chips = [_exact(f"stacks[{seat}]", stack) for seat, stack in enumerate(listed)]
    if not any(chips):
        raise DealError("stacks", "Nobody has chips. Make at least one stack more than 0.")
    return chips


def _prizes(payouts: Iterable[Amount], players: int, cents: _Cents) -> list[int]:
    """One for each player. Finer amounts are rounded so that the total is to the nearest cent."""
    exact = [
        _exact(f"payouts[{place}]", prize) * 10**cents.places
        for place, prize in zip(range(players), payouts, strict=False)
    ]
    if any(higher < lower for higher, lower in pairwise(exact)):
        raise DealError("payouts", "These must not rise. Put first prize first.")
    pool = (2 * sum(exact) + 1) // 2
    if not pool:
        problem = f"These come to less than {cents.money(1):f}. Raise them, or use a finer unit."
        raise DealError("payouts", problem)
    if pool > _MOST_CENTS:
        problem = f"These come to more than {cents.money(_MOST_CENTS):,.0f}, the most that can be "
        raise DealError("payouts", f"{problem}shared to {cents.places} decimals. Use smaller ones.")
    return _apportion(pool, exact, 1) + [0] * (players - len(exact))


def _less_reserve(prizes: list[int], reserve: int, cents: _Cents) -> list[int]:
    first, second = prizes[:2]
    if reserve > first - second:
        most = f"Leave at most {cents.money(first - second):,f}."
        advice = most if first > second else "They are equal, so leave nothing."
        raise DealError("reserve", f"This would put first prize below second. {advice}")
    return [first - reserve, *prizes[1:]]


def _already_out(seats: Sequence[int], prizes: Sequence[int]) -> dict[int, int]:
    """Players with no chips share the lowest prizes and take no part in the deal."""
    claims = [Fraction(sum(prizes), len(seats)) for _ in seats]
    return dict(zip(seats, _apportion(sum(prizes), claims, 1), strict=True))


def _agreed(
    fixed: Mapping[int, Amount], alive: Sequence[int], money: int, cents: _Cents
) -> dict[int, int]:
    if not set(fixed) < set(alive):
        raise DealError("fixed", "Choose a player who has chips, and leave one to take the rest.")
    agreed = {seat: cents.of("fixed", share) for seat, share in fixed.items()}
    if sum(agreed.values()) > money:
        problem = f"This is more than there is to share. Give at most {cents.money(money):,f}."
        raise DealError("fixed", problem)
    return agreed


def _spread(money: int, least: int, weights: Sequence[Fraction]) -> list[Fraction]:
    """`least` each and the rest by weight; or evenly, if there is not that much."""
    rest, total = money - least * len(weights), sum(weights)
    if rest <= 0 or not total:
        return [Fraction(money, len(weights))] * len(weights)
    return [least + rest * weight / total for weight in weights]


def _apportion(money: int, claims: Sequence[Fraction], unit: int) -> list[int]:
    """Rounds claims down to the unit, then hands out what is left, a unit each while it lasts."""
    shares = [claim // unit * unit for claim in claims]
    remainders = [claim - share for claim, share in zip(claims, shares, strict=True)]
    left = money - sum(shares)
    for index in _largest_first(remainders, min(money * _NOISE, Fraction(unit, 1000))):
        extra = min(unit, left)
        shares[index] += extra
        left -= extra
    return shares


def _largest_first(remainders: Sequence[Fraction], noise: Fraction) -> list[int]:
    """Their indexes. Those within `noise` of each other stay in the order given."""
    ties: list[list[int]] = []
    for index in sorted(range(len(remainders)), key=remainders.__getitem__, reverse=True):
        if not ties or remainders[ties[-1][0]] - remainders[index] > noise:
            ties.append([])
        ties[-1].append(index)
    return [index for tie in ties for index in sorted(tie)]

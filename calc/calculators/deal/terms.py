"""From what was typed to a deal: the currency, payouts in percent and whose share is fixed."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from calc.calculators._tournament import Tournament, tournament
from calc.calculators.deal import fields
from calc.deal import Deal, DealError, split_work
from calc.ui.blocks import Note
from calc.ui.errors import InputError, quoted
from calc.ui.fields import Spot
from calc.ui.format import Money, number, typed_percent
from calc.ui.readers import shared_unit
from calc.ui.reading.numbers import Number
from calc.work import Work

# 33.3% three times is the whole pool.
_PERCENT_SLACK = Fraction(1, 10)
_FIELD_OF = {"round_to": fields.ROUND_TO.name, "fixed": fields.FIX_SHARE.name}


class Terms(NamedTuple):
    event: Tournament
    deal: Deal
    money: Money
    reserve: float
    unit: float
    blend: float
    fixed_seat: int | None
    notes: Sequence[Note]
    """How the money was read. Any with the tone of a warning join the deal's warnings."""

    def shares(self, method: str) -> list[Decimal]:
        shares: list[Decimal] = getattr(self.deal, method.replace("-", "_"))
        return shares

    def cash(self, amount: Decimal | float) -> str:
        return self.money(float(amount))

    def dealing(self) -> list[int]:
        """The seats whose shares depend on the method."""
        return [s for s, chips in enumerate(self.event.stacks) if chips and s != self.fixed_seat]


def settle(spot: Spot) -> Work[Terms]:
    players, typed = spot[fields.STACKS], spot[fields.PAYOUTS]
    currency = _currency(spot)
    prizes, notes = _prizes(spot, len(players.stacks), Money(currency))
    fixed = _fixed(spot)
    reserve, unit = spot[fields.RESERVE].value, spot[fields.ROUND_TO].value
    blend = spot[fields.BLEND]
    try:
        deal = yield from split_work(
            players.stacks, prizes, reserve=reserve, round_to=unit, blend=blend, fixed=fixed
        )
    except DealError as error:
        raise InputError(error.problem, _FIELD_OF.get(error.argument, error.argument)) from None

    paid = deal.payouts[: len(prizes)]
    if list(map(Fraction, paid)) != prizes:
        rounded = f"The prizes were rounded to {_places(paid)} decimals."
        notes.append(Note(f"{rounded} To keep more, round to a finer unit."))
    amounts = (*map(float, paid), *typed.amounts[len(paid) :])
    event = tournament(players, typed._replace(amounts=amounts, unit=currency))
    shown = [*deal.icm, *deal.chip_chop, *deal.even, *deal.blend, *paid, deal.most]
    is_whole = not unit % 1 and not any(amount % 1 for amount in shown)
    money = Money(currency, 0 if is_whole else _places(paid))
    return Terms(event, deal, money, reserve, unit, blend, next(iter(fixed), None), notes)


def _places(amounts: Sequence[Decimal]) -> int:
    return len(f"{amounts[0]:f}".partition(".")[2])


def _currency(spot: Spot) -> str:
    unit = spot[fields.PAYOUTS].unit
    amounts = {
        fields.PAYOUTS.name: Number(0, "" if unit == "%" else unit),
        fields.POOL.name: spot[fields.POOL],
        fields.RESERVE.name: spot[fields.RESERVE],
        fields.ROUND_TO.name: spot[fields.ROUND_TO],
        fields.FIX_SHARE.name: spot[fields.FIX_SHARE],
    }
    return shared_unit({name: typed for name, typed in amounts.items() if typed})


def _prizes(spot: Spot, players: int, money: Money) -> tuple[list[Fraction], list[Note]]:
    """In money, and no more than there are players."""
    typed, pool = spot[fields.PAYOUTS], spot[fields.POOL]
    prizes = [Fraction(repr(amount)) for amount in typed.amounts[:players]]
    if pool is None:
        if typed.unit == "%":
            problem = "The payouts are in percent. Type the whole prize pool, such as 1000."
            raise InputError(problem, fields.POOL.name)
        return prizes, []

    size = Fraction(repr(pool.value))
    total = Fraction(f"{sum(typed.amounts):.12g}")
    gap = abs(total - 100)
    is_whole_pool = gap <= _PERCENT_SLACK and 2 * gap <= typed.amounts[-1]
    if typed.unit != "%":
        if typed.unit or total == size:
            return prizes, [Note("The payouts are in money, so the prize pool is not used.")]
        if not is_whole_pool:
            raise InputError(
                "The payouts could be money or percent. Put % after each, or clear this field.",
                fields.POOL.name,
            )
    if total > 100 and not is_whole_pool:
        problem = f"These add up to {number(float(total))}%. Make them 100% or less."
        raise InputError(problem, fields.PAYOUTS.name)

    whole = total if is_whole_pool else 100
    reading = f"The payouts were read as percentages of {money.short(pool.value)}."
    if whole != 100:
        reading += f" They add up to {number(float(total))}%, and were scaled to make 100%."
    doubts = []
    if sum(prizes) < whole:
        gone = typed_percent(float(1 - sum(prizes) / whole))
        if len(prizes) < players or not prizes[-1]:
            # Not everyone left is in the money, so nobody who is out can have been paid.
            doubts.append(
                f"The payouts leave {gone} of the pool unshared, and nobody is in the money yet. "
                "Look for a missing payout."
            )
        else:
            reading += f" The other {gone} is taken as already paid to players who are out."
    notes = [Note(reading), *(Note(doubt, "warning") for doubt in doubts)]
    return [size * prize / whole for prize in prizes], notes


def _fixed(spot: Spot) -> dict[int, float]:
    who, share = spot[fields.FIX_PLAYER], spot[fields.FIX_SHARE]
    if not who and share is None:
        return {}
    if not who:
        raise InputError("Whose share is fixed? Type a name or a seat.", fields.FIX_PLAYER.name)
    players = spot[fields.STACKS]
    seat = _seat_of(who, players.names)
    if not players.stacks[seat]:
        problem = f"{quoted(who)} has no chips, so is not in the deal. Choose another player."
        raise InputError(problem, fields.FIX_PLAYER.name)
    if share is None:
        raise InputError(f"Type the amount that {quoted(who)} is to get.", fields.FIX_SHARE.name)
    return {seat: share.value}


def _seat_of(who: str, names: Sequence[str]) -> int:
    wanted = who.casefold()
    seats = [
        seat
        for seat, name in enumerate(names)
        if wanted in (name.casefold(), f"{seat + 1}", f"seat {seat + 1}")
    ]
    if len(seats) == 1:
        return seats[0]
    problem = (
        f"{quoted(who)} fits more than one player. Type the seat, such as “Seat {seats[0] + 1}”."
        if seats
        else f"Nobody is called {quoted(who)}. Type a name, or a seat from 1 to {len(names)}."
    )
    raise InputError(problem, fields.FIX_PLAYER.name)

"""The table of what each stack is worth now, in prizes and in bounties."""

import math
from operator import add

from calc.bounty import Knockouts, by_chips
from calc.calculators._tournament import Tournament
from calc.icm.decision import known_equities
from calc.ui.blocks import Block, Cell, Column, Export, Heading, RawCell, Report, Table
from calc.ui.format import number
from calc.work import Progress, Work

_COLUMNS = (
    Column("Seat", "text"),
    Column("Chips"),
    Column("Total value", "key"),
    Column("From prizes"),
    Column("From bounties"),
)
_CSV_TITLES = ("Seat", "Name", "Chips", "Bounty", "Total value", "From prizes", "From bounties")


def report(event: Tournament, game: Knockouts) -> Work[Report]:
    prizes = yield from known_equities(game.stacks, game.payouts)
    pool = math.fsum(game.bounties)
    shares = by_chips(game.stacks, pool)
    yield Progress(1)
    totals = list(map(add, prizes, shares))
    yield Progress(1)

    def worth(seat: int) -> tuple[float, float, float]:
        return totals[seat], prizes[seat], shares[seat]

    def row(seat: int) -> list[Cell]:
        amounts = [event.money(value) for value in worth(seat)]
        return [event.label(seat), number(game.stacks[seat], 3), *amounts]

    def raw_row(seat: int) -> list[RawCell]:
        return [seat + 1, event.names[seat], game.stacks[seat], game.bounties[seat], *worth(seat)]

    sums = [event.money(value) for value in (event.pool + pool, event.pool, pool)]
    table = Table(
        "values",
        "What each stack is worth",
        _COLUMNS,
        len(game.stacks),
        row,
        footer=["All", number(math.fsum(game.stacks), 3), *sums],
        search_text=event.label,
        export=Export(_CSV_TITLES, raw_row),
    )
    blocks: list[Block] = [Heading("What each stack is worth"), table]
    values = {
        "stacks": game.stacks,
        "payouts": game.payouts,
        "names": event.listed_names(),
        "bounties": game.bounties,
        "cash_share": game.cash_share,
        "equities": totals,
        "prize_equities": prizes,
        "bounty_equities": shares,
    }
    return Report("", blocks, values)

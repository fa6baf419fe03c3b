"""Four ways to split the prizes that are left, side by side."""

from typing import Any

from calc.calculators.deal import fields, record, remarks
from calc.calculators.deal.fields import METHODS
from calc.calculators.deal.terms import Terms, settle
from calc.ui.blocks import Actions, Block, Column, Copy, Export, Note, Print, RawCell, Report, Table
from calc.ui.calculator import Calculator
from calc.ui.fields import Spot
from calc.work import Work

# Four longer sums fit across a phone only without their currency.
_WIDEST_SUM = 9


def solve(spot: Spot) -> Work[Report]:
    terms = yield from settle(spot)
    method = spot[fields.METHOD]
    warnings = remarks.warnings(terms)
    explanation = f"The blend is {remarks.method_name(terms, 'blend')}. {remarks.rounding(terms)}"
    blocks: list[Block] = [
        _table(terms, method),
        *(Note(text, "warning") for text in warnings),
        *map(Note, remarks.conditions(terms)),
        *(note for note in terms.notes if note.tone != "warning"),
        Actions([Print("Print deal sheet"), Copy("Copy as text", record.chat_text(terms, method))]),
        *terms.event.notes,
        Note(explanation, "quiet"),
        record.sheet(terms, method),
    ]
    shares = terms.shares(method)
    summary = (
        f"{remarks.method_name(terms, method)}: {terms.cash(terms.deal.total)} is shared, "
        f"from {terms.cash(max(shares))} down to {terms.cash(min(shares))}."
    )
    return Report(" ".join([summary, *warnings]), blocks, _values(terms, method, warnings))


def _table(terms: Terms, chosen: str) -> Table:
    event = terms.event
    columns = [Column(name, "key" if key == chosen else "number") for key, name in METHODS.items()]

    crowded = terms.money.unit and len(terms.cash(terms.deal.total)) > _WIDEST_SUM
    cash = terms.money._replace(unit="") if crowded else terms.money
    total = f"Total, {terms.money.unit}" if crowded else "Total"

    def row(seat: int) -> list[str]:
        return [event.name(seat), *(cash(float(terms.shares(key)[seat])) for key in METHODS)]

    def raw_row(seat: int) -> list[RawCell]:
        shares = (float(terms.shares(key)[seat]) for key in METHODS)
        return [seat + 1, event.names[seat], event.stacks[seat], *shares]

    return Table(
        "shares",
        "Each player’s share under each method",
        [Column("Player", "text"), *columns],
        len(event.stacks),
        row,
        footer=[total, *(cash(float(sum(terms.shares(key)))) for key in METHODS)],
        search_text=event.name,
        export=Export(["Seat", "Name", "Chips", *METHODS.values()], raw_row),
    )


def _values(terms: Terms, method: str, warnings: list[str]) -> dict[str, Any]:
    return {
        "stacks": terms.event.stacks,
        "payouts": terms.event.payouts,
        "names": terms.event.listed_names(),
        **{key.replace("-", "_"): [*map(float, terms.shares(key))] for key in METHODS},
        "method": method,
        "total": float(terms.deal.total),
        "reserve": terms.reserve,
        "round_to": terms.unit,
        "warnings": warnings,
    }


CALCULATOR = Calculator(
    "shares in a final-table deal, by ICM, chip chop and even split",
    [
        fields.STACKS,
        fields.PAYOUTS,
        fields.METHOD,
        fields.RESERVE,
        fields.ROUND_TO,
        fields.POOL,
        fields.BLEND,
        fields.FIX_PLAYER,
        fields.FIX_SHARE,
    ],
    solve,
    examples=[
        {
            "stacks": "Player\tChips\nZoë\t90k\n007\t5,000\n<b>\t5000\n=1+1\t0",
            "payouts": "€503 / €300 / €200 / €90 / €50",
            "reserve": "50",
            "round-to": "5",
            "method": "chip-chop",
        },
        {
            "stacks": 'Name,Stack\nAnn,"5,000"\nBo,3000\nCy,900',
            "payouts": "40%, 25%, 15%",
            "pool": "$1,234.57",
            "blend": "75",
            "method": "blend",
            "fix-player": "bo",
            "fix-share": "310",
        },
        {"stacks": " ".join(str(900 + 37 * seat) for seat in range(30)), "payouts": "12x 215"},
    ],
    mistakes=[
        {"stacks": "Player\tChips\nAnn\t5ooo\nBo\t", "payouts": "20 30 50"},
        {"stacks": "5000 3ooo", "payouts": "60 40"},
        {"stacks": "5000 3000", "payouts": "60% 40%"},
        {"stacks": "5000 3000", "payouts": "60 40", "reserve": "21"},
        {"stacks": "5000 3000", "payouts": "60 40", "fix-player": "1", "fix-share": "101"},
    ],
)

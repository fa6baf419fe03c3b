"""One method's deal, set down to be kept: a sheet to sign, and text for a chat."""

from collections.abc import Iterator

from calc.calculators.deal import remarks
from calc.calculators.deal.terms import Terms
from calc.ui.blocks import Block, Column, Figure, Figures, Note, Sheet, Table
from calc.ui.format import number, ordinal
from calc.ui.html_table import PAGE_LENGTH

_COLUMNS = (
    Column("Player", "text"),
    Column("Chips"),
    Column("Share", "key"),
    Column("Signature", "text"),
)


def sheet(terms: Terms, method: str) -> Sheet:
    event, deal = terms.event, terms.deal
    rows = [
        [event.name(seat), number(event.stacks[seat]), terms.cash(share), ""]
        for seat, share in enumerate(terms.shares(method))
    ]
    total = ["Total", number(sum(event.stacks)), terms.cash(deal.total), ""]
    facts = [
        Figure("Method", remarks.method_name(terms, method)),
        Figure("Prizes left", terms.cash(sum(deal.payouts))),
        Figure("Shared now", terms.cash(deal.total)),
        Figure("Left to play for", terms.cash(terms.reserve)),
    ]
    small_print = [
        "By signing, each player accepts the share beside their name in place of these payouts: "
        f"{_ladder(terms)}.",
        *remarks.conditions(terms),
        remarks.rounding(terms, [method]),
    ]
    blocks: list[Block] = [
        Figures(facts),
        *_tables(rows, total),
        Note(" ".join(small_print)),
        *(Note(f"Warning: {text}") for text in remarks.warnings(terms, [method])),
    ]
    return Sheet(
        "Deal sheet", blocks, ["Event", "Date and time", "Director’s name", "Director’s signature"]
    )


def _tables(rows: list[list[str]], total: list[str]) -> Iterator[Table]:
    """A long table would be paged, and paper has no Next button."""
    for start in range(0, len(rows), PAGE_LENGTH):
        end = start + PAGE_LENGTH
        footer = total if end >= len(rows) else []
        yield Table.of(f"sheet-{start}", "Shares to sign for", _COLUMNS, rows[start:end], footer)


def _ladder(terms: Terms) -> str:
    paid = (prize for prize in terms.deal.payouts if prize)
    return ", ".join(f"{ordinal(place)} {terms.cash(prize)}" for place, prize in enumerate(paid, 1))


def chat_text(terms: Terms, method: str) -> str:
    event = terms.event
    lines = [
        f"Deal: {remarks.method_name(terms, method)}",
        *(
            f"{event.name(seat)} ({number(event.stacks[seat])}): {terms.cash(share)}"
            for seat, share in enumerate(terms.shares(method))
        ),
        f"Total: {terms.cash(terms.deal.total)}",
        *remarks.conditions(terms),
        *(f"Warning: {text}" for text in remarks.warnings(terms, [method])),
    ]
    return "\n".join(lines)

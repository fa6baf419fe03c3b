"""An amount for each seat, in any order: bounties, blinds posted."""

from typing import NamedTuple

from calc.ui.errors import InputError, quoted
from calc.ui.reading.kinds import Kind, fault, words
from calc.ui.reading.lists import STEP, read_list
from calc.ui.reading.pieces import release
from calc.work import Progress, Work, stage

__all__ = ["Amounts", "read_amounts"]


class Amounts(NamedTuple):
    values: tuple[float, ...]
    names: tuple[str, ...]
    """One for each value, empty where none was given."""
    unit: str
    notes: tuple[str, ...]


def read_amounts(text: str, noun: str) -> Work[Amounts]:
    """One value or more, none negative. `noun` is singular, and also finds a table's column.

    >>> from calc.work import finish
    >>> finish(read_amounts("$25, 2x $10", "bounty")).values
    (25.0, 10.0, 10.0)
    """
    headings = {form for w in words(noun) for form in (w, f"{w}s", f"{w[:-1]}ies")}
    amounts = yield from read_seats(text, Kind(noun, "100, 50, 25", frozenset(headings)))
    if not amounts.values:
        raise InputError(f"Type a {noun} for each seat, such as 100, 50, 25.")
    return amounts


def read_seats(text: str, kind: Kind) -> Work[Amounts]:
    """Any number of values with their names, in the order typed."""
    entries, typed, counts, unit, notes = yield from stage(read_list(text, kind), 0, 0.9)
    values: list[float] = []
    names: list[str] = []
    seated = bool(entries and entries[0][1])
    for i, (line, label, name, amount) in enumerate(entries):
        if i and not i % (10 * STEP):
            yield Progress(0.9 + 0.1 * i / len(entries))
        if counts[i] == 1 and (bool(label) != seated or (label and "-" in label)):
            odd = (line, label, name, amount) if label else entries[0]
            raise fault(
                odd[0],
                f"{quoted(' '.join(filter(None, odd[1:])))} starts with a number that may not be "
                "a seat. Give every line one seat number, or none.",
            )
        values += [typed[i]] * counts[i]
        names += [name] * counts[i]
    yield from release(entries)
    if seated:
        notes.append("Seat or rank numbers were skipped: the order is as typed.")
    return Amounts(tuple(values), tuple(names), unit, tuple(notes))

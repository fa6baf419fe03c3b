"""What every list has in common: amounts, repeats, units and a total to check."""

from math import fsum
from typing import NamedTuple

from calc.ui.errors import InputError, quoted
from calc.ui.reading.kinds import (
    MAX_TEXT,
    MOST_VALUES,
    Entry,
    Kind,
    fault,
    lobby_fact,
    summary,
    too_many,
)
from calc.ui.reading.numbers import LARGEST, SMALLEST, parse, size_problem
from calc.ui.reading.one_line import not_an_amount, read_line
from calc.ui.reading.phrases import places, repeat
from calc.work import Progress, Work, stage

STEP = 250


class Listing(NamedTuple):
    entries: list[Entry]
    values: list[float]
    """One for each entry."""
    counts: list[int]
    """How many times each value is meant: 20 for `20x 15000`, 3 for the places `3-5`."""
    unit: str
    notes: list[str]


def read_list(text: str, kind: Kind) -> Work[Listing]:
    if len(text) > MAX_TEXT:
        raise InputError(f"This text is too long. Give at most {MAX_TEXT:,} characters.")
    notes: list[str] = []
    text = text.lstrip("\ufeff")
    body = text.strip()
    if any(mark in body for mark in "\n\r\u2028"):
        from calc.ui.reading.many_lines import read_lines  # the first answer rarely needs it

        entries, unit, bare = yield from stage(read_lines(text, kind, notes), 0, 0.6)
    else:
        entries = yield from stage(read_line(body, kind, notes), 0, 0.6)
        unit, bare = "", False
    listing = yield from stage(_amounts(entries, unit, kind, notes), 0.6, 0.9)
    yield from stage(_drop_summaries(listing, bare, kind), 0.9, 1)
    if sum(listing.counts) > MOST_VALUES:
        raise too_many()
    return listing


def _amounts(
    entries: list[Entry], heading_unit: str, kind: Kind, notes: list[str]
) -> Work[Listing]:
    values: list[float] = []
    counts: list[int] = []
    units: dict[str, Entry] = {}
    marks: dict[tuple[str, bool], Entry] = {}
    decimal = heading_unit in ("%", "bb")
    for i, entry in enumerate(entries):
        if i and not i % STEP:
            yield Progress(i / len(entries))
        line, label, name, text = entry
        count, number = 1, parse(text, decimal)
        if number is None or (kind.ranked and name[-1:] in ("x", "×")):
            count, text = _repeated(entry, kind, notes)
            number = parse(text, decimal)
        if number is None:
            raise not_an_amount(line, text, kind)
        value, unit = number
        if not SMALLEST <= value <= LARGEST or text[0] == "0":
            _check_value(line, text, value, kind)
        if kind.ranked and name and not label and places(name):
            label = name
            entries[i] = line, label, "", entry[3]
        if kind.ranked and label and (span := places(label)) and span[1] > span[0]:
            count = span[1] - span[0] + 1 if count == 1 else count
        if not (decimal or text.isdecimal() or unit in ("%", "bb")):
            _check_marks(entry, text, value, marks)
        units.setdefault(unit or heading_unit, entry)
        values.append(value)
        counts.append(count)
    listing = Listing(entries, values, counts, "", notes)
    return listing._replace(unit=_one_unit(units, listing))


def _repeated(entry: Entry, kind: Kind, notes: list[str]) -> tuple[int, str]:
    line, _, name, text = entry
    found = repeat(text) or (repeat(f"{name} {text}") if kind.ranked else None)
    if not found:
        return 1, text
    count, amount, plainly = found
    number = parse(amount)
    if not plainly and number and not number[1] and count > number[0]:
        raise fault(
            line,
            f"in {quoted(text)} either number could be the count. "
            "Put the count first, with the x against it, as in “20x 15000”.",
        )
    if count < 1:
        raise fault(line, f"{quoted(text)} repeats nothing. Make the count 1 or more.")
    return count, amount


def _check_value(line: int, text: str, value: float, kind: Kind) -> None:
    if value < 0:
        raise fault(line, f"{quoted(text)}: a {kind.noun} cannot be negative. Type 0 or more.")
    if problem := size_problem(value, text):
        raise fault(line, problem)
    if len(text) == 3 and text[0] == "0" and text.isdecimal():
        raise fault(
            line,
            f"{quoted(text)} looks like the end of a longer number. "
            f"Type the {kind.noun} without thousands marks or leading zeros.",
        )


def _check_marks(
    entry: Entry, text: str, value: float, seen: dict[tuple[str, bool], Entry]
) -> None:
    """Beside 12.5, reading 30.125 as thousands is probably wrong: ask instead."""
    if text.lower().endswith(("k", "m", "thousand", "million")) or "E+" in text.upper():
        return
    for mark in ".,":
        _, found, tail = text.rpartition(mark)
        digits = found and len(tail) - len(tail.lstrip("0123456789"))
        groups = digits == 3 and value >= 1000 and value.is_integer()
        # The point in 1.250,5 is no sign of decimals, but the one in 0.850 is.
        if not digits or (digits == 3 and not groups and value >= 1) or (mark, groups) in seen:
            continue
        seen[mark, groups] = entry
        if (mark, not groups) in seen:
            raise fault(
                entry[0],
                f"“{mark}” marks decimals in {quoted(seen[mark, False][3])} but seems to mark "
                f"thousands in {quoted(seen[mark, True][3])}. Leave out thousands marks, and "
                "write decimals to two or four places.",
            )


def _one_unit(units: dict[str, Entry], listing: Listing) -> str:
    """A bare number takes the others' currency, or their % if that makes 100% in all."""
    marked = {unit.lower(): unit for unit in units if unit}
    unit = next(iter(marked.values()), "")
    clash = list(marked.values())[:2]
    if len(clash) == 1 and "" in units and unit in ("%", "bb"):
        whole = unit == "%" and abs(_total(listing.values, listing.counts) - 100) < 0.05
        clash += [] if whole else [""]
    if len(clash) == 2:
        first, second = (entry for unit, entry in units.items() if unit in clash)
        raise fault(
            second[0],
            f"{quoted(first[3])} and {quoted(second[3])} are in different units. "
            "Use the same unit for every value.",
        )
    return unit


def _total(values: list[float], counts: list[int]) -> float:
    return fsum(map(float.__mul__, values, counts))


def _drop_summaries(listing: Listing, bare: bool, kind: Kind) -> Work[None]:
    """Take out total and average rows that match. In bare rows they may be someone's name."""
    entries, values, counts, _, notes = listing
    found: list[int] = []
    facts: list[Entry] = []
    for start in range(0, len(entries), 10 * STEP):
        if start:
            yield Progress(start / len(entries))
        some = enumerate(entries[start : start + 10 * STEP], start)
        named_rows = [(i, entry[2]) for i, entry in some if entry[2]]
        found += [i for i, name in named_rows if summary(name)]
        facts += [entries[i] for i, name in named_rows if lobby_fact(name)]
    if not kind.ranked:
        _check_facts(facts, kind, notes)
    if bare and not kind.ranked:
        foot = len(entries) > 2 and found[-1:] == [len(entries) - 1]
        named = [i for i in found[:5] if not foot or i < len(entries) - 2]
        notes += [f"{quoted(entries[i][2])} was read as a name." for i in named[:1]]
        found = [i for i in found[-2:] if foot and i >= len(entries) - 2]
    if not found:
        _note_unnamed_total(listing, kind)
        return
    if len(found) > 4:
        line, _, name, _ = entries[found[0]]
        raise fault(line, f"{quoted(name)} is one of several total rows. Remove them.")
    rows = [(entries.pop(i), values.pop(i), counts.pop(i)) for i in reversed(found)]
    yield Progress(1)
    total, size = _total(values, counts), sum(counts)
    for (line, _, name, text), value, _ in reversed(rows):
        role = summary(name)
        # Rows shown to the cent may each be half a cent out; an average is often rounded.
        actual, slack = (total, 0.005 * size) if role == "total" else (total / max(size, 1), 1)
        if role == "total" and all(map(float.is_integer, values)):
            slack = 0
        if abs(actual - value) > slack + 1e-12 * actual:
            shown = f"{actual:,.2f}".removesuffix(".00")
            raise fault(
                line,
                f"{quoted(name)} is given as {quoted(text)}, but the {role} of the other rows is "
                f"{shown}. Look for a missing or mistyped {kind.noun}, or remove this row"
                + ("." if kind.ranked else "; if it is a player, change the name."),
            )
        notes.append(f"The {role}, {quoted(text)}, matches the other rows and was left out.")


def _check_facts(facts: list[Entry], kind: Kind, notes: list[str]) -> None:
    """`Players left: 3`, copied with the list, would become one more player."""
    for line, _, name, text in facts[:10]:
        if lobby_fact(name) == "never":
            raise fault(
                line,
                f"{quoted(f'{name} {text}')} seems to describe the tournament, and is not a "
                f"{kind.noun}. Remove it; if it is a player, change the name.",
            )
    if facts:
        notes.append(f"{quoted(facts[0][2])} was read as a player.")


def _note_unnamed_total(listing: Listing, kind: Kind) -> None:
    entries, values, counts, _, notes = listing
    odd_one_out = len(entries) > 2 and entries[-2][2] and not entries[-1][2]
    if odd_one_out and abs(_total(values, counts) - 2 * values[-1]) < 0.005:
        notes.append(
            f"The last {kind.noun}, {quoted(entries[-1][3])}, has no name and equals all the "
            "others together. If it is a total, remove it."
        )

"""Rows of cells: which mark divides them, and which column holds what."""

import csv
import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from calc.ui.errors import InputError, quoted
from calc.ui.reading import kinds
from calc.ui.reading.kinds import Entry, Kind, fault, has_digit, words
from calc.ui.reading.numbers import is_currency, parse
from calc.ui.reading.phrases import is_amount, places

Splitter = Callable[[str], list[str]]

_WIDEST = 100
_RANKS = {"rank", "position", "pos", "place", "places"}
_TALLIES = kinds.NAME_WORDS | {"count", "winners", "qty", "quantity"}


class Columns(NamedTuple):
    amount: int
    names: list[int]
    places: list[int]
    """One column of seats or places, or two for “from” and “to”."""
    width: int
    unit: str


def _tabs(line: str) -> list[str]:
    # Quotes belong to the name, unless the writer has quoted the numbers too.
    if line[-1] == '"' and any(c[:1] == '"' and parse(c.strip('"')) for c in line.split("\t")):
        return _quoted_cells(line, "\t")
    return [cell.strip() for cell in line.split("\t")]


def _quoted_cells(line: str, mark: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True)) if '"' in line else None
    return [cell.strip() for cell in cells or line.split(mark)]


def _by_mark(mark: str) -> Splitter:
    return lambda line: _quoted_cells(line, mark)


def _by_pattern(pattern: str) -> Splitter:
    return lambda line: [cell.strip() for cell in re.split(pattern, line.strip())]


def _loose_commas(line: str) -> list[str]:
    """`Ann, 5,000`: a comma between digits is part of the number."""
    if '"' in line:
        return _quoted_cells(line, ",")
    return [cell.strip() for cell in re.split(r"(?<!\d),|,(?!\d)", line)]


def find_splitter(sample: list[str], kind: Kind) -> Splitter | None:
    """The divider that makes the lines a table, if one does."""
    text = "\n".join(sample)
    spaced = 2 * sum(", " in line for line in sample) > len(sample)
    splitters = {
        "\t": _tabs,
        ";": _by_mark(";"),
        "|": _by_mark("|"),
        ",": _loose_commas if spaced else _by_mark(","),
        "/": _by_mark("/"),
        "  ": _by_pattern(" {2,}"),
    }
    for mark, split in splitters.items():
        if mark not in text:
            continue
        rows = [split(line)[:_WIDEST] for line in sample]
        if mark == "\t" and _is_name_and_amount(rows):
            return split
        headed = any(sum(map(bool, row)) > 1 and is_header(row, kind) for row in rows)
        if mark == "," and not headed:
            rows = [_loose_commas(line)[:_WIDEST] for line in sample]
        full = sum(sum(map(bool, row)) > 1 and any(map(is_amount, row)) for row in rows)
        enough = 2 * full >= sum(map(has_digit, sample))
        # Stray double spaces are no table: it takes a header, and rows as wide.
        if mark == "  " and not (headed and len({len(row) for row in rows if len(row) > 1}) == 1):
            continue
        if full and (enough or (headed and mark != "  ")):
            return split
    return str.split if _is_spaced_table([line.split() for line in sample], kind) else None


def _is_spaced_table(rows: list[list[str]], kind: Kind) -> bool:
    """Single spaces make columns when a header or a unit tells two amounts apart."""
    *above, last = rows
    body = [row for row in above if len(row) == len(last)]
    amounts = [number for cell in last[1:] if (number := parse(cell))]
    if len(amounts) < 2 or not body or any(len(row) != len(last) for row in above[-len(body) :]):
        return False
    return is_header(body[0], kind) or any(unit in ("%", "bb") for _, unit in amounts)


def _is_name_and_amount(rows: list[list[str]]) -> bool:
    """Two cells a row, even if most of them are still empty."""
    if any(len(row) != 2 for row in rows):
        return False
    names, amounts = zip(*rows, strict=True)
    return any(names) and (any(amounts) or not any(map(is_amount, names)))


def is_header(cells: list[str], kind: Kind) -> bool:
    filled = [cell for cell in cells if cell]
    if any(cell[0].isdecimal() or parse(cell) for cell in filled):
        return False
    known = kinds.HEADING_WORDS | kind.headings
    if len(filled) == 1:
        return len(cells) == 1 and not has_digit(filled[0]) and _only(filled[0], known)
    if any(words(cell) & kind.headings for cell in filled):
        return True
    return any(_only(cell, known) for cell in filled) and not any(map(has_digit, filled))


def _only(text: str, known: frozenset[str]) -> bool:
    found = {word for word in words(text) if not is_currency(word)}
    return bool(found) and found <= known


def heading_unit(heading: str) -> str:
    """The unit named by `Share (%)`, `Stack in BB` or `Prize €`."""
    found = words(heading)
    if found & {"%", "percent", "percentage"}:
        return "%"
    if found & {"bb", "bbs"} or found >= {"big", "blinds"}:
        return "bb"
    return next(filter(is_currency, re.split(r"[ ()\[\]]", heading)), "")


def choose_columns(
    header: list[str], rows: list[list[str]], line: int, kind: Kind, notes: list[str]
) -> Columns:
    """Decide from the header and the first rows. `line` is where those rows start."""
    width = len(header) or max(map(len, rows))
    if width > _WIDEST:
        raise fault(line, f"this table has over {_WIDEST} columns. Give one {kind.noun} a line.")
    columns = [[row[i] if i < len(row) else "" for row in rows] for i in range(width)]
    titles = header or [""] * width
    numeric = [i for i in range(width) if _is_numeric(columns[i])]
    seats = [i for i in range(width) if _is_seats(titles[i], columns[i], kind)]
    if not header and width == 2 and any(columns[1]) and not all(map(is_amount, columns[0])):
        # A name and an amount. Some of the names may be all digits.
        amount = 1 if 1 in numeric or 0 not in numeric else 0
        seats = seats if kind.ranked else []
    elif not header and width == 2 and 0 in seats:
        amount = 1
    else:
        amount = _amount_column(titles, columns, numeric, seats, line, kind)
    others = [i for i in range(width) if i != amount and any(columns[i])]
    seats = [i for i in seats if i in others]
    names = [i for i in others if words(titles[i]) & kinds.NAME_WORDS and i not in seats]
    if not header and width == 2 and not seats:
        names = [1 - amount]
    names = [i for i in names if not (header and kind.ranked and i in numeric)]
    names = names or [i for i in others if i not in numeric and i not in seats][:1]
    beside = set(others) - set(names) - (set(seats) if header or kind.ranked else set())
    if beside or (header and not words(titles[amount]) & kind.headings):
        which = quoted(titles[amount]) if titles[amount] else amount + 1
        notes.append(f"Each {kind.noun} was taken from column {which}.")
    if kind.ranked:
        seats = _place_columns(titles, seats, [i for i in others if i in numeric], line)
    return Columns(amount, names, seats if kind.ranked else [], width, heading_unit(titles[amount]))


def _is_numeric(column: list[str]) -> bool:
    filled = [cell for cell in column if cell]
    return bool(filled) and 2 * sum(map(is_amount, filled)) >= len(filled)


def _is_seats(heading: str, column: list[str], kind: Kind) -> bool:
    """True of a column of seats, ranks or places: by its heading, or because it counts upwards."""
    found = words(heading)
    if found & _RANKS and "per" not in found:
        return True
    if found & (kind.headings | _TALLIES):
        return False
    if found & kinds.SEAT_WORDS:
        return True
    cells = column if places(column[-1]) else column[:-1]  # the last row may be a total
    spans = [span for cell in cells if (span := places(cell))]
    if len(spans) < max(len(cells), min(2, len(column))):
        return False
    if kind.ranked and not all(map(is_amount, cells)):
        return True
    if len(cells) < len(column) and not kind.ranked and len(cells) < 3:
        return False
    in_turn = all(a[1] + 1 == b[0] for a, b in pairwise(spans))
    rising = all(a[1] < b[0] for a, b in pairwise(spans))
    return (in_turn and spans[0][0] <= 1) or (rising and spans[-1][1] <= 10)


def _amount_column(
    titles: list[str],
    columns: list[list[str]],
    numeric: list[int],
    seats: list[int],
    line: int,
    kind: Kind,
) -> int:
    def unit(i: int) -> str:
        number = parse(columns[i][0])
        return heading_unit(titles[i]) or (number[1] if number else "")

    def narrowed(choices: list[int], test: Callable[[int], object]) -> list[int]:
        return [i for i in choices if test(i)] or choices

    wanted = [i for i, title in enumerate(titles) if words(title) & kind.headings]
    wanted = [i for i in wanted if i not in seats]
    counted = [i for i in numeric if i not in seats]
    # Chips or money beat a share or a count of big blinds, even under a vaguer heading.
    vague = [i for i in counted if _only(titles[i], kinds.AMOUNT_WORDS) or is_currency(unit(i))]
    if all(unit(i) in ("%", "bb") for i in wanted):
        wanted += [i for i in vague if i not in wanted and (kind.ranked or not unit(i))]
    other_list = (kinds.CHIP_WORDS | kinds.PRIZE_WORDS | {"bounty", "bounties"}) - kind.headings
    choices = wanted or [
        i for i in counted if not words(titles[i]) & (other_list | kinds.NAME_WORDS)
    ]
    choices = narrowed(choices, lambda i: any(map(has_digit, columns[i])))
    choices = narrowed(choices, lambda i: unit(i) not in ("%", "bb"))
    choices = narrowed(choices, lambda i: _only(titles[i], kind.headings | {"count"}))
    if len(choices) == 1:
        return choices[0]
    if choices:
        a, b = (quoted(titles[i] or columns[i][0]) for i in choices[:2])
        cause = f"the {kind.noun} could be {a} or {b}"
    else:
        cause = f"no {kind.noun} was found in {quoted(' '.join(c[0] for c in columns))}"
    raise fault(
        line,
        f"{cause}. Give one {kind.noun} a line, or use a header row in which just one column "
        f"is called “{kind.noun.capitalize()}”.",
    )


def _place_columns(titles: list[str], seats: list[int], numeric: list[int], line: int) -> list[int]:
    named = [i for i in seats if words(titles[i]) & kinds.PLACE_WORDS]
    if len(named) > 1 and "to" in words(titles[named[1]]):
        return named[:2]
    chosen = (named or [i for i in seats if not words(titles[i]) & {"seat", "table", "id"}])[:1]
    if not chosen and (tally := [i for i in numeric if words(titles[i]) & _TALLIES]):
        raise InputError(
            f"Column {quoted(titles[tally[0]])} seems to count the winners of each prize. "
            "Give their places instead, as in “3-5: 100”."
        )
    return chosen


def read_row(line: int, cells: list[str], columns: Columns, kind: Kind) -> Entry:
    amount, names, spans, width, _ = columns
    if len(cells) != width:
        if any(cells[width:]):
            raise fault(
                line,
                f"{quoted(' '.join(cells))} has more cells than the other rows. Remove the extra "
                "one, or put quotes round a value that has a comma in it.",
            )
        if len(cells) == 2 and kinds.summary(cells[0]):
            return line, "", cells[0], cells[1]
        short, cells = len(cells) < width, cells + [""] * (width - len(cells))
        if short and cells[amount] and any(is_amount(cells[i]) for i in names):
            raise fault(
                line,
                f"{quoted(' '.join(cells))} has fewer cells than the other rows, and they seem "
                "to have slipped. Add the missing one.",
            )
    name = cells[names[0]] if len(names) == 1 else " ".join(cells[i] for i in names).strip()
    if not cells[amount]:
        raise fault(
            line,
            f"{quoted(' '.join(cells))} has no {kind.noun}. Type one, even 0, or remove the line.",
        )
    if width > 2 or not name:
        name = next((cell for cell in cells[:amount] if kinds.summary(cell) and not name), name)
    label = "-".join(cells[i] for i in spans if cells[i]) if spans else ""
    return line, "" if label == name else label, name, cells[amount]

"""A list on several lines: an optional title and header, then a table or one entry a line."""

import re
from itertools import pairwise

from calc.ui.errors import InputError, quoted
from calc.ui.reading import kinds, tables
from calc.ui.reading.kinds import MOST_VALUES, Entry, Kind, fault, has_digit, words
from calc.ui.reading.numbers import parse
from calc.ui.reading.one_line import is_pair, read_line, read_pair
from calc.ui.reading.phrases import is_amount, read_phrase
from calc.ui.reading.pieces import batches, cut, release
from calc.ui.reading.seat_lines import is_hand_history, read_seat_lines
from calc.work import Progress, Work, stage

_BREAK = r"\r\n|\r(?!\Z)|[\n\u2028]"
_BULLET = r"^ *[-–•*] +(?=\w)"
_SAMPLE = 24
_MOST_TITLES = 10
_FACTS = kinds.TITLE_WORDS | kinds.vocabulary("date entries entrants buy pool exported report")
_SURE_TITLES = kinds.TITLE_WORDS - kinds.vocabulary("day level poker round week")  # surnames too


def read_lines(text: str, kind: Kind, notes: list[str]) -> Work[tuple[list[Entry], str, bool]]:
    """The entries, the unit that a header gives them, and whether they are bare `name⇥amount`."""
    numbers, lines = yield from stage(cut(text.rstrip("\r"), _BREAK, MOST_VALUES + 100), 0, 0.2)
    sample = _sample(lines, 0)
    if not sample:
        return [], "", False
    if is_hand_history(sample):
        return (yield from read_seat_lines(numbers, lines, kind, notes)), "", False
    if _takes_turns(sample, kind):
        return (yield from stage(_read_turns(numbers, lines, kind), 0.2, 1)), "", False
    split = tables.find_splitter(sample, kind)
    yield Progress(0.2)
    if split and (sideways := _sideways(lines, split, kind)):
        return [(numbers[1], "", name, amount) for name, amount in sideways], "", False
    start, header = _top(numbers, lines, split, kind, notes)
    sample = _sample(lines, start)
    unit = tables.heading_unit(header[0]) if len(header) == 1 else ""
    if len(header) < 2 and _is_running_text(sample, start, kind):
        joined = ("; " if re.search(r"[\t;/]|,\s", "\n".join(sample)) else " ").join(lines[start:])
        if len(sample) > 1:
            notes.append("The lines were read as one list, from left to right.")
        entries = yield from stage(read_line(joined, kind, notes), 0.2, 1)
        return entries, unit, False
    if split and sample:
        rows = [split(line) for line in sample]
        columns = tables.choose_columns(header, rows, numbers[start], kind, notes)
        unit = columns.unit
    numbered = not split and _is_numbered(sample, numbers[start:][:1], kind)
    bulleted = all(re.match(_BULLET, line) for line in sample)
    entries = []
    for batch in batches(lines, start):
        yield Progress(0.2 + 0.8 * batch.start / len(lines))
        for number, line in zip(numbers[batch], lines[batch], strict=True):
            if _is_rule(line):
                continue
            line = re.sub(_BULLET, "", line) if bulleted else line
            if not split:
                line = re.sub(r"^\s*(\d+)[ ,]", r"\1: ", line) if numbered else line
                entries.append(read_phrase(number, _unquoted(line), kind))
            elif (cells := split(line)) != header:
                entries.append(tables.read_row(number, cells, columns, kind))
    yield from release(numbers, lines)
    bare = bool(split and not header and sample and sample[0].count("\t") == 1)
    return entries, unit, bare


def _sample(lines: list[str], start: int) -> list[str]:
    """The first rows, by which the layout is judged; fewer if they are long."""
    rows = [line for line in lines[start : start + _SAMPLE] if not _is_rule(line)]
    return rows[: max(3, 4_000 // max(map(len, rows), default=1))]


def _is_rule(line: str) -> bool:
    """True of Markdown's table rules and code fences."""
    return "\t" not in line and (line[:3] == "```" or ("---" in line and not line.strip("-+|: ")))


def _unquoted(line: str) -> str:
    line = line.strip().strip(",;\t").strip()
    return line[1:-1].strip() if line[:1] == '"' == line[-1:] else line


def _takes_turns(sample: list[str], kind: Kind) -> bool:
    """True when each name has its amount on the next line, as a lobby's rows often paste."""
    if len(sample) < 4 or any(re.search(r"[\t;|]|,\d", name) for name in sample[::2]):
        return False
    if tables.is_header(sample[:1], kind) or words(sample[0]) & _SURE_TITLES:
        return False  # under a heading, a second word is a mistyped amount
    return all(map(is_pair, sample[::2], sample[1::2]))


def _read_turns(numbers: list[int], lines: list[str], kind: Kind) -> Work[list[Entry]]:
    entries: list[Entry] = []
    for batch in batches(lines):
        yield Progress(batch.start / len(lines))
        starts = (i for i in range(len(lines) - 1)[batch] if i % 2 == 0)
        entries += [read_pair(numbers[i], lines[i], lines[i + 1], kind) for i in starts]
    if len(lines) % 2:
        raise fault(
            numbers[-1], f"{quoted(lines[-1])} is left over. Give each {kind.noun} under its name."
        )
    yield from release(numbers, lines)
    return entries


def _sideways(lines: list[str], split: tables.Splitter, kind: Kind) -> list[tuple[str, str]]:
    """A row of three or more names above a row of amounts."""
    if len(lines) != 2 or kind.ranked:
        return []
    names, amounts = split(lines[0]), split(lines[1])
    fits = len(names) == len(amounts) > 2 and all(map(parse, amounts))
    if not fits or any(not name or name[0].isdecimal() for name in names):
        return []
    return [] if tables.is_header(names, kind) else list(zip(names, amounts, strict=True))


def _top(
    numbers: list[int],
    lines: list[str],
    split: tables.Splitter | None,
    kind: Kind,
    notes: list[str],
) -> tuple[int, list[str]]:
    """Where the entries start, and the header's cells. Only what cannot be an entry is skipped."""
    rows = [split(line) if split else [_unquoted(line)] for line in lines[:_MOST_TITLES]]
    start = 0
    header: list[str] = []
    for i, row in enumerate(rows):
        filled = [cell for cell in row if cell]
        if tables.is_header(row, kind) and (len(filled) > 1 or not split):
            if split and _known_cells(row) < _known_cells(header):
                break  # a row of units, say, which must not stand in for the header
            start, header = i + 1, row
        elif not filled or _is_rule(lines[i]):
            continue
        elif _is_entry(filled, bool(split)) or (header and split):
            break
    if not header:
        start = int(_is_rule(lines[0]))
        while start < len(rows) - 1 and _is_title(rows[start], numbers[start : start + 3], kind):
            start += 1
    for i in range(start):
        if not _is_rule(lines[i]):
            role = "a header" if header and i == start - 1 else "a title"
            shown = quoted(" ".join(filter(None, rows[i])))
            notes.append(f"Line {numbers[i]}, {shown}, was taken as {role}.")
    if not header and not split and start < len(rows):
        _refuse_numbered_title(numbers[start], rows[start][0], kind)
    return start, header


def _known_cells(row: list[str]) -> int:
    return sum(bool(words(cell) & kinds.HEADING_WORDS) for cell in row)


def _is_entry(cells: list[str], in_table: bool) -> bool:
    """Whether a line is too like an entry to be skipped, even above a header."""
    if len(cells) > 1:
        return any(map(is_amount, cells)) and not (words(cells[0]) & _FACTS or cells[0][-1] == ":")
    if is_amount(cells[0]):
        return True
    last = cells[0].split()[-1]
    return not in_table and is_amount(last) and not words(cells[0]) & _FACTS


def _is_title(row: list[str], numbers: list[int], kind: Kind) -> bool:
    """With no header below it, a title has to show that it is not a mistyped entry."""
    if not row[0] or any(row[1:]) or is_amount(row[0]):
        return False
    gaps = [b - a > 1 for a, b in pairwise(numbers)]
    text, set_apart = row[0], gaps[0] and not any(gaps[1:])
    sounds_right = bool(words(text) & (kinds.TITLE_WORDS | kind.headings))
    if has_digit(text):
        parts = text.split()
        harmless = all(_is_small_or_date(part.rstrip(",:")) for part in parts if has_digit(part))
        enclosed = not (has_digit(parts[0]) or has_digit(parts[-1]) or "(" in text)
        return sounds_right and harmless and (set_apart or enclosed or not parts[-1].isalnum())
    if len(row) > 1:
        return set_apart and sounds_right
    return set_apart or text[0] == "#" or bool(words(text) & (_SURE_TITLES | kind.headings))


def _is_small_or_date(word: str) -> bool:
    return bool(re.fullmatch(r"#\d+|\d\d?[A-Fa-f]?|20[2-4]\d|\d+[-/]\d+[-/]\d+", word))


def _refuse_numbered_title(line: int, text: str, kind: Kind) -> None:
    name, _, last = text.rpartition(" ")
    if words(name) & kinds.TITLE_WORDS and name[-1] != ":" and _is_small_or_date(last):
        raise fault(
            line,
            f"{quoted(text)} could be a title or a name and a {kind.noun}. "
            "Remove it, or put a colon after the name.",
        )


def _is_running_text(sample: list[str], skipped: int, kind: Kind) -> bool:
    """True of a one-line list under a title, and of one that has been wrapped."""
    if len(sample) < 2:
        return bool(sample) and not parse(sample[0]) and (not skipped or "\t" not in sample[0])
    if any("\t" in line for line in sample):
        return False
    rows = [re.split(r"[;/] *|, +| +(?!\d{3}(?!\d))", line.strip(" ,;/")) for line in sample]
    if len(rows[0]) < 2 or not all(is_amount(cell) for row in rows for cell in row):
        return False
    if rows[0][0] == "1" or rows[1][0] == "2":
        return False
    *full, last = (line.rstrip()[-1] in ",;/" for line in sample)
    wrapped = len({len(row) for row in rows[:-1]}) == 1 and len(rows[-1]) < len(rows[0]) > 2
    return (all(full) and not last) or wrapped


def _is_numbered(sample: list[str], first: list[int], kind: Kind) -> bool:
    """True when `1 500`, `2 300` or `1,5000`, `2,3000` are places and amounts, not thousands."""
    found = [re.match(r"\s*(\d+)([ ,])([1-9]\d*)", line) for line in sample]
    if len(found) < 2 or not (found[0] and found[1]) or (found[0][1], found[1][1]) != ("1", "2"):
        return False
    rows = [row for row in found if row]
    if found[0][2] == ",":
        sizes = {len(row[3]) for row in rows}
        return max(sizes) > 3 or (kind.ranked and sizes != {3})
    in_turn = [row[1] for row in rows] == [str(i + 1) for i in range(len(found))]
    if kind.ranked or (in_turn and not all(map(parse, sample))):
        return True
    if in_turn and len(rows) > 2:
        raise InputError(
            f"Line {first[0]}: {quoted(sample[0])} could be one number, or a seat and a "
            f"{kind.noun}. Close up the space, or put a colon after each seat."
        )
    return False

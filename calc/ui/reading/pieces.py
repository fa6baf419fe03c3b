"""Cutting text of any size into lines or values, a short step at a time."""

import re
from collections.abc import Iterator
from typing import Any

from calc.ui.errors import InputError, quoted
from calc.ui.reading.kinds import LONGEST_ROW, MOST_VALUES, too_many
from calc.work import Progress, Work

_BLOCK = 8_000
_BATCH = 128
_FREED = 10_000
_BLANK = ' \t,;|"\xa0\u200b\ufeff\x1a'


def cut(text: str, divider: str, most: int = MOST_VALUES) -> Work[tuple[list[int], list[str]]]:
    """The positions, from 1, and text of the pieces that are not empty. `divider` is a pattern."""
    positions: list[int] = []
    pieces: list[str] = []
    seen, rest = 1, ""
    for start in range(0, len(text), _BLOCK):
        if start:
            yield Progress(start / len(text))
        parts = re.split(divider, rest + text[start : start + _BLOCK])
        if len(longest := max(parts, key=len)) > LONGEST_ROW:
            raise InputError(
                f"{quoted(longest)} runs on for more than {LONGEST_ROW:,} characters. "
                "Put each value on a line of its own."
            )
        rest = parts.pop() if start + _BLOCK < len(text) else ""
        kept = [i for i, part in enumerate(parts) if part.strip(_BLANK)]
        positions += [seen + i for i in kept]
        pieces += [parts[i] for i in kept]
        seen += len(parts)
        if len(pieces) > most:
            raise too_many()
    return positions, pieces


def batches(pieces: list[str], start: int = 0) -> Iterator[slice]:
    """Stretches of the pieces, each short enough to read in one step."""
    while start < len(pieces):
        size = _BATCH
        while size > 1 and sum(map(len, pieces[start : start + size])) > _BLOCK // 2:
            size //= 2
        yield slice(start, start + size)
        start += size


def release(*lists: list[Any]) -> Work[None]:
    """Empty long lists bit by bit: freeing 100,000 rows at once would overrun a step."""
    for items in lists:
        while len(items) > _FREED:
            del items[-_FREED:]
            yield Progress(1)

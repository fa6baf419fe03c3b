"""Tables as CSV, in which text stays text."""

import csv
import io

from calc.ui.blocks import Export, RawCell
from calc.work import Progress, Work

_ROWS_A_STEP = 500
_FORMULA_MARKS = ("=", "+", "-", "@")


def render(export: Export, length: int) -> Work[str]:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, export.titles))
    for index in range(length):
        writer.writerow(map(_inert, export.row(index)))
        if index % _ROWS_A_STEP == 0:
            yield Progress(index / length, "Writing the file")
    return text.getvalue()


def _inert(cell: RawCell) -> RawCell:
    """A spreadsheet would run a name like =1+1, unless an apostrophe comes first."""
    if isinstance(cell, str):
        return "'" + cell if cell.lstrip().startswith(_FORMULA_MARKS) else cell
    return int(cell) if cell is not None and cell % 1 == 0 else cell

import io
from csv import reader

import pytest

from calc.ui import csv
from calc.ui.blocks import Export
from calc.work import finish


def read_back(*cells):
    text = finish(csv.render(Export([str(cell) for cell in cells], lambda _: cells), 1))
    return list(reader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("name", ["=1+1", "+1", "-Ann-", "@SUM(A1)", " =1", "\t=1", "\r=1"])
def test_a_formula_stays_text_in_titles_and_cells(name):
    assert read_back(name) == [["'" + name]] * 2


@pytest.mark.parametrize("name", ["Zoë", "<b>", 'Ann "Ace", Jr', "a,=1", "two\n=lines"])
def test_other_names_are_unchanged(name):
    assert read_back(name) == [[name]] * 2


def test_numbers_stay_numbers_and_are_not_rounded():
    assert read_back(5000.0, -2.5, 1 / 3, None)[1] == ["5000", "-2.5", repr(1 / 3), ""]


def test_a_long_table_is_written_whole_in_several_steps():
    export = Export(["Row"], lambda row: [row])
    assert len(list(csv.render(export, 5000))) > 1
    assert finish(csv.render(export, 5000)).split() == ["Row", *map(str, range(5000))]

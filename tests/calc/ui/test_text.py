import shlex

from calc.ui import text
from calc.ui.blocks import Actions, Bars, Column, Fill, Heat, Note, Table


def test_names_go_left_and_numbers_right():
    rows = [[Bars("Ann", [1]), "5,000"], ["Bo Li", Heat("1.5", 1, "+9")]]
    table = Table.of("t", "", [Column("Seat", "text"), Column("Chips")], rows, ["All", "7"])
    assert text.render([table]).splitlines() == [
        "Seat      Chips",
        "Ann       5,000",
        "Bo Li  1.5 (+9)",
        "All           7",
    ]


def test_a_long_table_is_not_paged():
    table = Table("t", "", [Column("Row")], 500, lambda row: [str(row)])
    assert text.render([table]).split() == ["Row", *map(str, range(500))]


def test_a_warning_says_so_without_colour():
    assert text.render([Note("Careful.", "warning")]) == "Warning: Careful."


def test_a_suggested_flag_survives_the_shell():
    typed = 'Ann "Ace" $500\nBo $300'
    flags = text.render([Actions([Fill("Try", {"stacks": typed})])]).removeprefix("Try: ")
    assert shlex.split(flags) == ["--stacks", typed]
    assert flags.startswith("--stacks '"), "in double quotes, a shell would expand $500"

"""Payouts from first place down: a list, places and ranges, or a pasted table."""

from typing import NamedTuple

from calc.ui.errors import InputError, quoted
from calc.ui.reading.kinds import MOST_VALUES, PRIZE_WORDS, Entry, Kind, fault, has_digit
from calc.ui.reading.lists import STEP, read_list
from calc.ui.reading.phrases import places
from calc.ui.reading.pieces import release
from calc.work import Progress, Work, stage

__all__ = ["MAX_PLACES", "Prizes", "read_prizes"]

MAX_PLACES = MOST_VALUES

_PAYOUTS = Kind("payout", "50, 30, 20", PRIZE_WORDS, ranked=True)


class Prizes(NamedTuple):
    amounts: tuple[float, ...]
    unit: str
    notes: tuple[str, ...]
    """Short sentences on anything that was skipped or assumed."""


def read_prizes(text: str) -> Work[Prizes]:
    """One amount for each place, never rising, and the first above zero.

    >>> from calc.work import finish
    >>> finish(read_prizes("1st: $500, 2nd-3rd: $250"))
    Prizes(amounts=(500.0, 250.0, 250.0), unit='$', notes=())
    """
    entries, values, counts, unit, notes = yield from stage(read_list(text, _PAYOUTS), 0, 0.8)
    if not entries:
        raise InputError(f"Type the payouts from first place down, such as {_PAYOUTS.example}.")
    order = range(len(entries))
    top, bottom = places(entries[0][1]), places(entries[-1][1])
    if top and bottom and top[0] > bottom[0] == 1:
        order = order[::-1]
    amounts: list[float] = []
    for step, i in enumerate(order):
        if step and not step % STEP:
            yield Progress(0.8 + 0.2 * step / len(order))
        line, label, name, typed = entries[i]
        if label:
            _check_place(entries[i], len(amounts) + 1, counts[i])
        elif name and counts[i] == 1 and (top or bottom or has_digit(name) or not entries[-1][2]):
            raise fault(line, f"{quoted(name)} is not a place. Remove it, or type one such as 3rd.")
        if amounts and values[i] > amounts[-1]:
            raise fault(
                line,
                f"payouts go from first place down, but {quoted(typed)} for place "
                f"{len(amounts) + 1} is more than the one before. Put the largest first.",
            )
        amounts += [values[i]] * counts[i]
    yield from release(entries)
    if not amounts[0]:
        raise InputError("Every payout is 0. Make at least the first more than 0.")
    return Prizes(tuple(amounts), unit, tuple(notes))


def _check_place(entry: Entry, expected: int, count: int) -> None:
    line, label, _, typed = entry
    span = places(label)
    if not span or not 1 <= span[0] <= span[1]:
        raise fault(line, f"{quoted(label)} is not a place. Type one such as 3, or 3-5.")
    if span[0] > expected:
        raise fault(
            line, f"place {expected} is missing before {quoted(label)}. Give every place in turn."
        )
    if span[0] < expected:
        raise fault(line, f"place {span[0]} is given twice. Give each place once, or a range: 3-5.")
    if span[1] > span[0] and count != span[1] - span[0] + 1:
        raise fault(line, f"{quoted(typed)} does not fit places {quoted(label)}. Drop the count.")

"""What the push/fold calculator asks for."""

import re

from calc.calculators import _tournament
from calc.calculators._ranges import RANGE_PICKER, read_range
from calc.cards.classes import Range, class_of
from calc.push_fold.model import MOST_SEATS
from calc.ui.errors import InputError, quoted
from calc.ui.fields import Field
from calc.ui.readers import amount, optional, whole
from calc.ui.reading.amounts import read_amounts
from calc.ui.reading.prizes import Prizes, read_prizes
from calc.work import Work

_STAKES = "Antes, chips and other tables"
_LOCK = "Lock an opponent's range"


def _read_payouts(text: str) -> Work[Prizes | None]:
    return (yield from read_prizes(text)) if text else None


def _read_others(text: str) -> Work[tuple[float, ...]]:
    return (yield from read_amounts(text, "stack")).values if text else ()


def _read_all_in_seats(text: str) -> tuple[int, ...] | None:
    """From 0. None when blank, and empty for "none"."""
    words = [word for word in re.split(r"[\s,;+&]+|and", text.lower()) if word]
    if words in (["0"], ["none"], ["nobody"]):
        return ()
    if len(words) > 2 or len(set(words)) < len(words) or not set(words) <= set("123456789"):
        raise InputError(f"{quoted(text)} will not do. Type one or two seats, such as 1 or 1 3.")
    return tuple(sorted(int(word) - 1 for word in words)) if words else None


def _read_hand(text: str) -> int:
    hands = {class_of(combo) for combo in read_range(text)}
    if len(hands) > 1:
        raise InputError(f"{quoted(text)} is more than one hand. Type one, such as K9o, K9s or 55.")
    return hands.pop()


def _read_locked_range(text: str) -> Range | None:
    if text.strip().lower() in ("none", "nothing", "0%"):
        return {}
    return read_range(text) if text else None


_SEAT = optional(whole(1, MOST_SEATS))

STACKS = _tournament.STACKS._replace(
    label="Stacks, in big blinds",
    default="10 10",
    hint="Before posting. First to act first, big blind last.",
    opens_files=False,
)
PAYOUTS = Field[Prizes | None](
    "payouts",
    "Payouts",
    _read_payouts,
    neutral="",
    hint="For ICM. Leave blank for chip EV.",
    control="list",
    presets=_tournament.PAYOUTS.presets,
)
HERO = Field("hero", "My seat", _SEAT, default="1", neutral="", width="third")
HAND = Field(
    "hand",
    "My hand",
    optional(_read_hand),
    default="K5o",
    neutral="",
    control="text",
    width="third",
)
FACING = Field(
    "facing",
    "Seats all in",
    _read_all_in_seats,
    neutral="",
    hint="Before me.",
    control="text",
    width="third",
)
ANTE = Field("ante", "Ante from each", amount(), neutral="0", width="half", group=_STAKES)
BIG_BLIND_ANTE = Field(
    "big-blind-ante", "Big-blind ante", amount(), neutral="0", width="half", group=_STAKES
)
BIG_BLIND = Field(
    "big-blind",
    "Big blind, in chips",
    optional(amount(positive=True)),
    neutral="",
    hint="Give this to type every stack and ante in chips. The small blind is half.",
    group=_STAKES,
)
OTHERS = Field[tuple[float, ...]](
    "others",
    "Stacks at other tables",
    _read_others,
    neutral="",
    hint="They matter only with payouts. Write 9x 15 for nine equal stacks.",
    control="list",
    group=_STAKES,
)
LOCK_SEAT = Field("lock-seat", "Their seat", _SEAT, neutral="", width="half", group=_LOCK)
LOCK_FACING = Field(
    "lock-facing",
    "Seats all in before",
    _read_all_in_seats,
    neutral="",
    hint="Blank follows my hand; 0 is nobody.",
    control="text",
    width="half",
    group=_LOCK,
)
LOCK_RANGE = Field(
    "lock-range",
    "They go all in with",
    _read_locked_range,
    neutral="",
    hint="Everyone else then plays the best reply.",
    control="text",
    picker=RANGE_PICKER,
    group=_LOCK,
)
FIELDS = (
    *(STACKS, PAYOUTS, HERO, HAND, FACING),
    *(ANTE, BIG_BLIND_ANTE, BIG_BLIND, OTHERS),
    *(LOCK_SEAT, LOCK_FACING, LOCK_RANGE),
)

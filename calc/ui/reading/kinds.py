"""What a list holds, and the words and limits that all lists share."""

import re
from typing import NamedTuple

from calc.ui.errors import InputError

MOST_VALUES = 100_000
MAX_TEXT = 5_000_000
LONGEST_ROW = 2_000

Entry = tuple[int, str, str, str]
"""The line (0 in a one-line list), the seat or place, the name and the amount, as typed."""


class Kind(NamedTuple):
    noun: str
    """One value of the list, as messages call it."""
    example: str
    headings: frozenset[str]
    """Words that head the wanted column."""
    ranked: bool = False
    """Whether a number before the amount is a finishing place, not a seat."""


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


CHIP_WORDS = vocabulary(
    "chips chip stack stacks chipcount chipcounts bb bbs jetons tapis fichas fiches"
)
PRIZE_WORDS = vocabulary(
    "prize prizes payout payouts pay pays paid winnings money cash percent percentage share % "
    "preis preisgeld gewinn prix gain gains premio prêmio"
)
AMOUNT_WORDS = vocabulary("amount amounts value count total betrag montant")
NAME_WORDS = vocabulary(
    "name names player players nickname nick username surname spieler joueur nom nombre jugador"
)
PLACE_WORDS = vocabulary("place places position pos rank finish from to platz rang puesto")
SEAT_WORDS = PLACE_WORDS | vocabulary("seat table no nr number id # sitz")
HEADING_WORDS = CHIP_WORDS | PRIZE_WORDS | AMOUNT_WORDS | NAME_WORDS | SEAT_WORDS
TITLE_WORDS = vocabulary(
    "final table day level event tournament poker game round week blinds counts results standings "
    "structure chips stacks players payouts prizes bounties"
)

_TOTALS = (
    "total,totals,sum,subtotal,grand total,total chips,chips in play,total prizes,total payout,"
    "total paid,pool,prize pool,prizepool,total prize pool,summe,gesamt,totale,totaal"
)
_SUMMARIES = {
    **dict.fromkeys(_TOTALS.split(","), "total"),
    **dict.fromkeys(["average", "avg", "average stack", "avg stack"], "average"),
}
_LOBBY_FACTS = (
    "players,players left,players remaining,remaining players,remaining,total players,entries,"
    "total entries,entrants,re-entries,rebuys,add-ons,places paid,paid places,buy-in,buy in,"
    "starting stack,starting chips,largest stack,biggest stack,smallest stack,shortest stack"
)
_NOT_NAMES = {
    **dict.fromkeys(_LOBBY_FACTS.split(","), "never"),
    # Ante is a first name, and players are often called by their position.
    **dict.fromkeys(["ante", "antes", "blinds", "small blind", "big blind"], "rarely"),
}
_WORD = re.compile(r"[^\W\d_]+|[%#]")


def words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def has_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def fault(line: int, message: str) -> InputError:
    return InputError(f"Line {line}: {message}" if line else message[0].upper() + message[1:])


def too_many() -> InputError:
    return InputError(f"This list is too long. Give at most {MOST_VALUES:,} values.")


def summary(name: str) -> str:
    """Whether a row of this name would be a "total" or an "average"; otherwise empty."""
    return _SUMMARIES.get(name.lower().rstrip(":"), "")


def lobby_fact(name: str) -> str:
    """Whether a lobby's label for a figure is "never" or "rarely" a player; otherwise empty."""
    return _NOT_NAMES.get(name.lower().rstrip(":"), "")

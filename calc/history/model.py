"""A hand that has been read and found to balance, whatever room it came from.

Every amount is a whole number of hundredths, of the currency or of a chip. Cards are numbered as in
`calc.cards.deck`. A seat is an index into `Hand.players`.
"""

from typing import Literal, NamedTuple, TypeAlias

UNIT = 100
PREFLOP, FLOP, TURN, RIVER = range(4)

Kind: TypeAlias = Literal["ante", "dead", "blind", "fold", "check", "call", "bet", "raise"]
"""A blind or a straddle counts toward a call. An ante or a dead blind does not."""

SkipKind: TypeAlias = Literal["unbalanced", "cut off", "other game", "other room", "unreadable"]


class Action(NamedTuple):
    street: int
    seat: int
    kind: Kind
    amount: int
    """What this action added to the pot, including any part that was later returned."""
    all_in: bool
    """Whether it took the last chip, even if the room did not say so."""


class Player(NamedTuple):
    name: str
    stack: int
    """Before posting. At a table with a cap, no more than the cap."""
    cards: tuple[int, ...]
    """Both hole cards if they are known, otherwise none."""
    put_in: int
    """Antes and blinds included, less any uncalled bet."""
    collected: int
    """From the pot or from a cash-out, after rake and fees."""
    cashed_out: bool
    """Or insured."""

    @property
    def net(self) -> int:
        return self.collected - self.put_in


class Hand(NamedTuple):
    room: str
    number: str
    time: str
    """As printed, in the form 2024-03-09 21:05:00, or empty."""
    file: str
    line: int
    currency: str
    """A code such as USD, "play money", or "chips" in a tournament."""
    tournament: str
    """Its number or name. Empty in a cash game."""
    small_blind: int
    big_blind: int
    players: tuple[Player, ...]
    """Those dealt in, in the order of acting before the flop: the big blind is last."""
    hero: int | None
    """The seat whose cards were dealt face up to the file's owner."""
    actions: tuple[Action, ...]
    boards: tuple[tuple[int, ...], ...]
    """One for each time that it was run, each with its shared cards too."""
    rake: int
    """All that the room took from the pot, printed or not."""
    added: int
    """What the room put into the pot."""


class Skipped(NamedTuple):
    file: str
    line: int
    kind: SkipKind
    reason: str

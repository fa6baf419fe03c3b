"""The main pot and side pots at any point in a hand, and a player's expected share of them."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from calc.cards.enumeration import count_boards
from calc.cards.spot import MOST_PLAYERS
from calc.history.model import Action, Hand

_BOARD_CARDS = (0, 3, 4, 5)


class Pot(NamedTuple):
    size: int
    seats: tuple[int, ...]
    """Those who can win it."""


class Middle:
    """What each seat has put in after some actions."""

    def __init__(self, hand: Hand, actions: Sequence[Action] = ()) -> None:
        self.added = hand.added
        self.live = [0] * len(hand.players)
        self.dead = [0] * len(hand.players)
        self.in_hand = set(range(len(hand.players)))
        self.all_in: set[int] = set()
        for action in actions:
            self.play(action)

    def play(self, action: Action) -> None:
        _, seat, kind, amount, all_in = action
        if kind == "fold":
            self.in_hand.discard(seat)
        elif kind in ("ante", "dead"):
            self.dead[seat] += amount
        else:
            self.live[seat] += amount
        if all_in:
            self.all_in.add(seat)

    def highest_other(self, seat: int) -> int:
        return max(self.live[:seat] + self.live[seat + 1 :], default=0)

    def matched(self, seat: int) -> int:
        """The seat's bets, less any part that nobody has called."""
        return min(self.live[seat], self.highest_other(seat))

    def reach(self, seat: int) -> int:
        """The most that this seat can win as things stand."""
        # Antes belong to the main pot, but a player all in on a short ante wins only that of each.
        short_ante = seat in self.all_in and not self.live[seat]
        dead = sum(min(paid, self.dead[seat]) if short_ante else paid for paid in self.dead)
        matched = self.matched(seat)
        return self.added + dead + sum(min(paid, matched) for paid in self.live)

    def pots(self, seats: Collection[int]) -> list[Pot]:
        """The main pot first, if these seats were to show down now."""
        reaches = {seat: self.reach(seat) for seat in sorted(seats)}
        levels = sorted({0, *reaches.values()})
        return [
            Pot(level - below, tuple(seat for seat, reach in reaches.items() if reach >= level))
            for below, level in pairwise(levels)
        ]


def board_on(hand: Hand, street: int) -> tuple[int, ...]:
    return hand.boards[0][: _BOARD_CARDS[street]] if hand.boards else ()


def can_deal(hand: Hand, seats: Collection[int], street: int) -> bool:
    """Whether these hands and the board are known, with no card in two places."""
    board = board_on(hand, street)
    cards = [*board, *(card for player in hand.players for card in player.cards)]
    return (
        len(seats) <= MOST_PLAYERS
        and all(len(hand.players[seat].cards) == 2 for seat in seats)
        and len(board) == _BOARD_CARDS[street]
        and len(set(cards)) == len(cards)
    )


def dead_cards(hand: Hand, seats: Collection[int]) -> list[int]:
    """The known cards of everyone else."""
    others = (player for seat, player in enumerate(hand.players) if seat not in seats)
    return [card for player in others for card in player.cards]


def equity_in(hand: Hand, pot: Pot, seat: int, street: int) -> float:
    """Exact, over every board from that street on. `can_deal` must hold."""
    if seat not in pot.seats or len(pot.seats) == 1:
        return float(seat in pot.seats)
    held = [(cards[0], cards[1]) for cards in (hand.players[s].cards for s in pot.seats)]
    counts = count_boards(held, board_on(hand, street), dead_cards(hand, pot.seats))
    own = 1 << pot.seats.index(seat)
    return fsum(n / who.bit_count() for who, n in enumerate(counts) if who & own) / sum(counts)

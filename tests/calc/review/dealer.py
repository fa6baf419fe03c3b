"""Builds a `Hand` from a short script, in whole units, without going through any room's text."""

from calc.cards.deck import parse_cards
from calc.history.model import UNIT, Action, Hand, Player


def deal(seats, script, board="", *, won=None, rake=0, added=0, cashed_out=(), currency="USD"):
    """`seats` is like "100 AsAh, 50", and `script` like "0 blind 1, 1 blind 2, 0 call 1 / 1 check".

    Seat 0 is the hero, the big blind is 2, and an amount is what the action added.
    """
    stacks = [int(seat.split()[0]) * UNIT for seat in seats.split(",")]
    cards = [tuple(parse_cards("".join(seat.split()[1:]))) for seat in seats.split(",")]
    paid, live, actions = [0] * len(stacks), [0] * len(stacks), []
    for street, text in enumerate(script.split("/")):
        for seat, kind, *size in (words.split() for words in text.split(",") if words.strip()):
            seat, amount = int(seat), int(size[0]) * UNIT if size else 0
            paid[seat] += amount
            live[seat] += 0 if kind in ("ante", "dead") else amount
            all_in = bool(amount) and paid[seat] == stacks[seat]
            actions.append(Action(street, seat, kind, amount, all_in))
    second, highest = sorted(live)[-2:]
    paid[live.index(highest)] -= highest - second
    players = tuple(
        Player(f"P{n}", stacks[n], cards[n], paid[n], (won or {}).get(n, 0) * UNIT, n in cashed_out)
        for n in range(len(stacks))
    )
    boards = tuple(tuple(parse_cards(run)) for run in board.split("/") if run)
    where = ("Room", "1", "", "file", 1, currency, "", UNIT, 2 * UNIT)
    return Hand(*where, players, 0, tuple(actions), boards, rake * UNIT, added * UNIT)

"""Hold'em cards, ranges and equity. See docs/equity.md."""

from collections.abc import Sequence

from calc.cards.deck import CardError, parse_cards
from calc.cards.ranges import parse_range
from calc.cards.showdowns import Equity, equity_work
from calc.work import finish

__all__ = ["CardError", "Equity", "equity"]


def equity(players: Sequence[str], board: str = "", dead: str = "", *, seed: int = 0) -> Equity:
    """The all-in equity of 2 to 9 hands or ranges. `seed` matters only when it has to sample.

    >>> round(equity(["AcAs", "KhKd"]).equities[0], 4)
    0.8126
    >>> equity(["AK", "random"], board="2c3c4h").exact
    True
    """
    if isinstance(players, str):
        raise CardError("players must be a list, with one hand or range for each.", "players")
    ranges = [parse_range(text) for text in players]
    return finish(equity_work(ranges, parse_cards(board), parse_cards(dead), seed=seed))

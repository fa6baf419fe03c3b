"""The price of a call, and the chance that a draw comes in.

`pot` is everything in the middle now, the opponent's bet included. Chances run from 0 to 1.
"""

from math import comb

from calc import checks, ev

__all__ = [
    "hit_chance",
    "implied_odds",
    "minimum_defence",
    "outs_needed",
    "pot_odds",
    "required_equity",
    "rule_of_thumb",
]

UNSEEN_ON_FLOP = 47
UNSEEN_ON_TURN = 46
_HAIR = 1e-12


def pot_odds(pot: float, call: float) -> float | None:
    """The x in "x to 1", or None when there is nothing to call.

    >>> pot_odds(pot=150, call=50)
    3.0
    """
    pot, call = checks.amount("pot", pot), checks.amount("call", call)
    return pot / call if call else None


def required_equity(pot: float, call: float) -> float:
    """
    >>> required_equity(pot=150, call=50)
    0.25
    """
    return ev.call_break_even(pot, call)


def minimum_defence(pot: float, call: float) -> float | None:
    """How often to continue against a first bet so that a pure bluff gains nothing.

    None when `call` is not a bet into an earlier pot: it is 0, or as large as `pot`.

    >>> minimum_defence(pot=200, call=100)
    0.5
    """
    pot, call = checks.amount("pot", pot), checks.amount("call", call)
    return 1 - ev.bluff_break_even(pot - call, call) if 0 < call < pot else None


def implied_odds(pot: float, call: float, equity: float) -> float | None:
    """What must be won later, on average each time you win, for the call to break even.

    0 when the pot is enough already, and None when no amount would be.

    >>> implied_odds(pot=100, call=50, equity=0.25)
    50.0
    """
    loss = -ev.call_ev(pot, call, equity)
    if loss <= _HAIR * call:
        return 0.0
    return loss / equity if equity else None


def hit_chance(outs: int, cards: int = 1, unseen: int = UNSEEN_ON_FLOP) -> float:
    """The chance of at least one out among the next `cards`.

    >>> round(hit_chance(9, cards=2), 4), round(hit_chance(9, unseen=46), 4)
    (0.3497, 0.1957)
    """
    _check_whole("unseen", unseen, 1, 52)
    _check_whole("cards", cards, 1, unseen)
    _check_whole("outs", outs, 0, unseen)
    deals = comb(unseen, cards)
    return (deals - comb(unseen - outs, cards)) / deals


def rule_of_thumb(outs: int, cards: int = 1) -> float:
    """The rule of 2 and 4: two points an out for each card to come, up to certainty.

    >>> rule_of_thumb(9, cards=2)
    0.36
    """
    _check_whole("outs", outs, 0, 52)
    _check_whole("cards", cards, 1, 2)
    return min(1.0, 2 * outs * cards / 100)


def outs_needed(pot: float, call: float, cards: int = 1, unseen: int = UNSEEN_ON_FLOP) -> int:
    """The fewest outs with which the call does not lose, if every out wins.

    >>> outs_needed(pot=150, call=50), outs_needed(pot=150, call=50, cards=2)
    (12, 7)
    """
    needed = required_equity(pot, call) * (1 - _HAIR)
    return next(outs for outs in range(53) if hit_chance(outs, cards, unseen) >= needed)


def _check_whole(name: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value!r}")

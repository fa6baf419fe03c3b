"""Expected value of a call and of a bet, measured against giving up, which is worth 0.

`pot` is everything in the middle now, the opponent's bet included. Chances run from 0 to 1.
"""

from calc import checks

__all__ = ["bluff_break_even", "bluff_ev", "call_break_even", "call_ev"]


def call_ev(pot: float, call: float, equity: float) -> float:
    """
    >>> call_ev(pot=100, call=50, equity=0.35)
    2.5
    """
    pot, call = checks.amount("pot", pot), checks.amount("call", call)
    equity = checks.chance("equity", equity)
    return equity * pot - (1 - equity) * call


def call_break_even(pot: float, call: float) -> float:
    """The equity at which calling is worth the same as folding.

    >>> call_break_even(pot=150, call=50)
    0.25
    """
    pot, call = checks.amount("pot", pot), checks.amount("call", call)
    return call / (pot + call) if call else 0.0


def value_when_called(pot: float, bet: float, equity: float) -> float:
    pot, bet = checks.amount("pot", pot), checks.amount("bet", bet)
    return checks.chance("equity", equity) * (pot + 2 * bet) - bet


def bluff_ev(pot: float, bet: float, fold: float, equity: float = 0) -> float:
    """`fold` is the chance that the bet takes the pot, and `equity` your share when it is called.

    >>> bluff_ev(pot=100, bet=50, fold=0.5)
    25.0
    """
    called = value_when_called(pot, bet, equity)
    fold = checks.chance("fold", fold)
    return fold * pot + (1 - fold) * called


def bluff_break_even(pot: float, bet: float, equity: float = 0) -> float:
    """How often the bet must take the pot to break even: 0 when it gains even if always called.

    >>> bluff_break_even(pot=100, bet=100), bluff_break_even(pot=100, bet=100, equity=0.4)
    (0.5, 0.0)
    """
    loss = -value_when_called(pot, bet, equity)
    return loss / (pot + loss) if loss > 1e-12 * bet else 0.0

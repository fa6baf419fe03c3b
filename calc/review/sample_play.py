"""How the sample session's invented players decide: by rules of thumb, not by a solver."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from calc.cards.classes import COMBOS, class_of, combos_of
from calc.cards.deck import rank_of
from calc.cards.preflop import class_order
from calc.cards.strength import category, strength

_SHOVING_DEPTH = 13
_AIR, _WEAK_PAIR, _TOP_PAIR, _BETTER = range(4)


class View(NamedTuple):
    """What a player knows when it is their turn. Amounts are in chips."""

    cards: Sequence[int]
    board: Sequence[int]
    pot: int
    bet: int
    """The largest on this street."""
    effective: int
    """The most that the player could be made to bet on this street."""
    big_blind: int
    behind: int
    """Seats after this one before the flop."""
    leaky: bool
    """Shoves too few hands, and pays off on the river."""


def choose(view: View, chance: Callable[[], float]) -> int:
    """The total to bet on this street. Less than `view.bet` is a fold or a check."""
    return _after_flop(view, chance()) if view.board else _before_flop(view)


@cache
def _top_shares() -> dict[int, float]:
    order = class_order()
    held = accumulate(len(combos_of(hand)) for hand in order)
    return {hand: combos / COMBOS for hand, combos in zip(order, held, strict=True)}


def _before_flop(view: View) -> int:
    top = _top_shares()[class_of((max(view.cards), min(view.cards)))]
    depth = view.effective / view.big_blind
    shove = max(view.effective, view.bet)
    if view.bet > view.big_blind:
        price = min(view.bet, view.effective) / view.big_blind
        if depth <= _SHOVING_DEPTH or 3 * view.bet > view.effective:
            return shove if top < 3.4 / price / (1 + view.behind) else 0
        if top < 0.07:
            return 3 * view.bet
        return view.bet if top < 1.3 / price / (1 + view.behind) else 0
    if depth <= _SHOVING_DEPTH:
        share = (1.0 - 0.035 * depth) / max(1, view.behind) ** 0.8
        return shove if top < share * (0.12 if view.leaky else 1) else 0
    return 5 * view.big_blind // 2 if top < 0.75 / max(1, view.behind) ** 0.7 else 0


def _made_hand(cards: Sequence[int], board: Sequence[int]) -> int:
    ranks, shared = [rank_of(card) for card in cards], [rank_of(card) for card in board]
    paired = [rank for rank in ranks if rank in shared or ranks[0] == ranks[1]]
    if category(strength([*cards, *board])) > 3 or sum(map(shared.count, ranks)) > 1:
        return _BETTER
    if not paired:
        return _AIR
    return _TOP_PAIR if max(paired) >= max(shared) else _WEAK_PAIR


def _after_flop(view: View, luck: float) -> int:
    made, river = _made_hand(view.cards, view.board), len(view.board) == 5
    if not view.bet:
        bluffs = made == _AIR and luck < (0.1 if river else 0.3)
        size = view.pot * (3 if river else 2) // 4
        return max(view.big_blind, size // 5 * 5) if made >= _TOP_PAIR or bluffs else 0
    if made == _BETTER and luck < 0.4:
        return 3 * view.bet
    if river:
        return view.bet if made >= _TOP_PAIR or view.leaky else 0
    return view.bet if made > _AIR or luck < 0.15 else 0

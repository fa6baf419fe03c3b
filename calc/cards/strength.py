"""The strength of a poker hand."""

from collections.abc import Sequence
from ctypes import c_uint32
from functools import cache

from calc.cards.deck import DECK, CardError, card_name
from calc.cards.kernel import card_set, kernel

__all__ = ["CATEGORIES", "category", "category_counts", "strength"]

CATEGORIES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)
_SPAN = 3718
"""CATEGORY_SPAN in the kernel."""


def strength(cards: Sequence[int]) -> int:
    """The best five of 5 to 7 cards, as a number: the higher wins, and equal numbers tie.

    >>> from calc.cards.deck import parse_cards
    >>> CATEGORIES[category(strength(parse_cards("As 2d 3c 4h 5s Kd Kc")))]
    'straight'
    """
    _check_size(len(cards))
    check_cards(cards, "cards")
    value: int = kernel().strength(card_set(cards))
    return value


def category(strength: int) -> int:
    """From 0 for high card to 8 for a straight flush."""
    return strength // _SPAN


def category_counts(cards: int) -> list[int]:
    """How many of all the hands of 5, 6 or 7 cards fall in each category."""
    counts = strength_counts(cards)
    return [sum(counts[start : start + _SPAN]) for start in range(0, len(counts), _SPAN)]


@cache
def strength_counts(cards: int) -> tuple[int, ...]:
    """How many hands have each strength, found by ranking every one."""
    _check_size(cards)
    counts = (c_uint32 * (_SPAN * len(CATEGORIES)))()
    kernel().count_strengths(cards, counts)
    return tuple(counts)


def check_cards(cards: Sequence[int], argument: str) -> None:
    for place, card in enumerate(cards):
        if not isinstance(card, int) or card not in DECK:
            raise CardError(f"{card!r} is not a card. Cards are numbers from 0 to 51.", argument)
        if card in cards[:place]:
            raise CardError(
                f"{card_name(card)} appears twice. Each card can be used once.", argument
            )


def _check_size(cards: int) -> None:
    if cards not in {5, 6, 7}:
        raise CardError(f"A hand is made from 5, 6 or 7 cards, not {cards}.", "cards")

"""Counts over every flop, for the probability tables.

Suits matter only through flushes, so flops with the same ranks and the same longest suit are
judged once and weighted by how many there are.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from calc.cards.deck import RANKS, parse_cards, rank_of, suit_of
from calc.cards.outs import made, unseen

_STRAIGHTS = [frozenset(rank % 13 for rank in range(low, low + 5)) for low in range(-1, 9)]
_SUIT_PATTERNS = {1: "monotone", 2: "two_tone", 3: "rainbow"}
_RANK_PATTERNS = {1: "trips", 2: "paired", 3: "unpaired"}


class Tally(NamedTuple):
    """How many flops have each feature. Features may overlap."""

    counts: Counter[str]
    total: int

    def chance(self, feature: str) -> float:
        return self.counts[feature] / self.total


@cache
def textures() -> Tally:
    """All flops, with no hole cards known."""
    return _tally((), _texture)


@cache
def hits(hand: str) -> Tally:
    """What the flop does to two cards, such as "Js Ts"."""
    cards = parse_cards(hand)
    return _tally(cards, lambda flop: _hit(cards, flop))


def _tally(hand: Sequence[int], features: Callable[[Sequence[int]], Iterator[str]]) -> Tally:
    held = Counter(map(suit_of, hand))
    longest = {
        suits: max((held + Counter(suits)).values()) for suits in product(range(4), repeat=3)
    }
    alike = defaultdict(list)
    for flop in combinations(unseen(hand), 3):
        a, b, c = flop
        alike[a >> 2, b >> 2, c >> 2, longest[a & 3, b & 3, c & 3]].append(flop)
    counts: Counter[str] = Counter()
    for flops in alike.values():
        for feature in features(flops[0]):
            counts[feature] += len(flops)
    return Tally(counts, sum(map(len, alike.values())))


def _texture(flop: Sequence[int]) -> Iterator[str]:
    ranks, suits = set(map(rank_of, flop)), set(map(suit_of, flop))
    yield _SUIT_PATTERNS[len(suits)]
    yield _RANK_PATTERNS[len(ranks)]
    yield f"{RANKS[max(ranks)]}_high"
    if len(ranks) == 3 and any(ranks <= straight for straight in _STRAIGHTS):
        yield "straight_possible"
    if any({(low + step) % 13 for step in range(3)} == ranks for low in range(-1, 11)):
        yield "three_in_a_row"


def _hit(hand: Sequence[int], flop: Sequence[int]) -> Iterator[str]:
    own, common = list(map(rank_of, hand)), list(map(rank_of, flop))
    kind = made([*hand, *flop])
    matches = [rank for rank in common if rank in own]
    yield "hit" if matches else "miss"
    if kind in ("quads", "full_house"):
        yield kind
    if matches and kind == "trips":
        yield "trips"
    if matches and kind in ("pair", "two_pair"):
        yield "one_pair" if len(matches) == 1 else "two_pair"
    if max(common) > max(own):
        yield "overcard"
    if max(common) < min(own):
        yield "all_lower"
    yield from _straights_and_flushes([*hand, *flop], kind)


def _straights_and_flushes(cards: Sequence[int], kind: str) -> Iterator[str]:
    """A straight flush is both. A draw to a straight is nothing to a hand that has a flush."""
    if kind in ("straight", "straight_flush"):
        yield "straight"
    if kind in ("flush", "straight_flush"):
        yield "flush"
    if max(Counter(map(suit_of, cards)).values()) == 4:
        yield "flush_draw"
    if kind not in ("straight", "flush", "straight_flush"):
        ends = _ranks_that_fill(set(map(rank_of, cards)))
        if ends:
            yield "gutshot" if len(ends) == 1 else "eight_out_draw"


def _ranks_that_fill(ranks: set[int]) -> set[int]:
    gaps = (straight - ranks for straight in _STRAIGHTS)
    return {rank for gap in gaps if len(gap) == 1 for rank in gap}

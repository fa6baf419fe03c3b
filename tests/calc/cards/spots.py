"""Spots for the engine's tests."""

from itertools import combinations

from calc.cards.deck import parse_cards
from calc.cards.ranges import parse_range


def typed(players, board="", dead=""):
    return [parse_range(text) for text in players], parse_cards(board), parse_cards(dead)


def crowded(random, players, board_size, most_holdings, deck_size=20):
    """Weighted ranges from a short deck, in which clashes, flushes and split pots are common."""
    suits = random.sample(range(4), random.choice([2, 3, 4]))
    low = random.randrange(13)
    deck = [4 * ((low + i) % 13) + suit for i in range(13) for suit in suits][:deck_size]
    dead = [card for card in range(52) if card not in deck]
    board = random.sample(deck, board_size)
    combos = list(combinations(sorted(set(deck) - set(board), reverse=True), 2))
    ranges = [
        {
            combo: random.choice([1.0, 0.5, random.uniform(0.01, 1)])
            for combo in random.sample(combos, random.randint(1, most_holdings))
        }
        for _ in range(players)
    ]
    return ranges, board, dead[random.randrange(3) :]

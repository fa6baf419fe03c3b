"""Reaches every part of the kernel. Other builds of it must give the same answers."""

import json

from calc.cards.deck import CardError, parse_cards
from calc.cards.preflop import class_order
from calc.cards.ranges import parse_range
from calc.cards.showdowns import by_class_work, by_next_card_work, equity_work
from calc.cards.strength import category_counts, strength
from calc.work import finish

SPOTS = [
    (["random", "22+:0.3,AK"], "", ""),
    (["AK:0.7,AA", "QQ", "7s6s"], "", "2c"),
    ([f"{rank}c{rank}d" for rank in "23456789T"], "Ah", ""),
    (["random", "random"], "9h 8h 2h", ""),
    (["random", "TT+:0.3,AK", "KK+"], "9h 8h 2h 3h", "Ac"),
    (["random"] * 9, "", ""),
    (["30%", "22+:0.1,A2+", "random", "50%"], "Ks 7d 2c", "3d"),
    (["30%"] * 6, "Ks 7d 2c 3s 4s", ""),
    (["TT+,AQ+:0.3"] * 8, "", ""),
    (["A2+,K2+"] * 9, "", ""),
]


def main(_=None):
    answers = [class_order(), category_counts(5), strength(range(7))]
    for players, board, dead in SPOTS:
        spot = [parse_range(text) for text in players], parse_cards(board), parse_cards(dead)
        for work in (equity_work, by_class_work, by_next_card_work):
            try:
                answers.append(finish(work(*spot, seed=2**63 + 5, target_error=0.2)))
            except CardError as error:
                answers.append(str(error))
    return json.dumps(answers)

"""Deals one hand of the sample session and writes it down as PokerStars would."""

from collections.abc import Callable, Sequence

from calc.cards.deck import DECK, card_names
from calc.cards.strength import CATEGORIES, category, strength
from calc.review.sample_play import View, choose

HERO = "Hero"
_STREETS = (("FLOP", 3), ("TURN", 4), ("RIVER", 5))


class Deal:
    """`names` are in the order of acting before the flop. `stacks` is changed as chips move."""

    def __init__(
        self, names: Sequence[str], stacks: dict[str, int], chance: Callable[[], float], leaky: bool
    ) -> None:
        self.names, self.stacks, self.chance, self.leaky = names, stacks, chance, leaky
        self.deck = list(DECK)
        self.cards = {name: self._draw(2) for name in names}
        self.board: list[int] = []
        self.in_hand = list(names)
        self.paid = dict.fromkeys(names, 0)
        self.bets = dict.fromkeys(names, 0)
        self.lines: list[str] = []

    def play(self, big_blind: int, ante: int) -> list[str]:
        for name in self.names if ante else ():
            self._pay(name, "posts the ante {}", ante)
        self.bets = dict.fromkeys(self.names, 0)
        self._pay(self.names[-2], "posts small blind {}", big_blind // 2)
        self._pay(self.names[-1], "posts big blind {}", big_blind)
        self.lines += ["*** HOLE CARDS ***", f"Dealt to {HERO} [{card_names(self.cards[HERO])}]"]
        self._bet_round(self.names, big_blind, big_blind)
        blinds_first = -2 if len(self.names) > 2 else -1
        for street, cards in _STREETS:
            if len(self.in_hand) > 1:
                seen = f"[{card_names(self.board)}] " if self.board else ""
                new = self._draw(cards - len(self.board))
                self.board += new
                self.lines.append(f"*** {street} *** {seen}[{card_names(new)}]")
                order = [*self.names[blinds_first:], *self.names[:blinds_first]]
                self._bet_round(order, 0, big_blind)
        self._settle()
        return self.lines

    def _draw(self, cards: int) -> list[int]:
        return [self.deck.pop(int(self.chance() * len(self.deck))) for _ in range(cards)]

    def _pay(self, name: str, words: str, amount: int) -> None:
        amount = min(amount, self.stacks[name])
        self._move(name, amount)
        all_in = "" if self.stacks[name] else " and is all-in"
        self.lines.append(f"{name}: {words.format(amount)}{all_in}")

    def _move(self, name: str, amount: int) -> None:
        self.stacks[name] -= amount
        self.paid[name] += amount
        self.bets[name] += amount

    def _bet_round(self, order: Sequence[str], bet: int, big_blind: int) -> None:
        waiting = list(order)
        while waiting and len(self.in_hand) > 1:
            name = waiting.pop(0)
            if name in self.in_hand and self.stacks[name] and self._act(name, bet, big_blind):
                bet, place = self.bets[name], order.index(name)
                waiting = [*order[place + 1 :], *order[:place]]
        *_, called, highest = sorted(self.bets.values())
        if highest > called:
            name = max(self.bets, key=self.bets.__getitem__)
            self._move(name, called - highest)
            self.lines.append(f"Uncalled bet ({highest - called}) returned to {name}")
        self.bets = dict.fromkeys(self.names, 0)

    def _act(self, name: str, bet: int, big_blind: int) -> bool:
        """Whether the player bet or raised."""
        mine = self.bets[name]
        own = mine + self.stacks[name]
        deepest = max(self.bets[o] + self.stacks[o] for o in self.in_hand if o != name)
        if deepest <= mine:
            return False
        effective, behind = min(own, deepest), len(self.names) - 1 - self.names.index(name)
        pot, leaky = sum(self.paid.values()), self.leaky and name == HERO
        view = View(self.cards[name], self.board, pot, bet, effective, big_blind, behind, leaky)
        wanted = choose(view, self.chance)
        if wanted > bet and effective > bet:
            total = own if 3 * wanted > 2 * effective else wanted
            self._pay(name, f"raises {total - bet} to {total}" if bet else "bets {}", total - mine)
            return True
        if mine == bet:
            self.lines.append(f"{name}: checks")
        elif wanted >= bet:
            self._pay(name, "calls {}", bet - mine)
        else:
            self.in_hand.remove(name)
            self.lines.append(f"{name}: folds")
        return False

    def _settle(self) -> None:
        ranks = dict.fromkeys(self.in_hand, 0)
        if len(self.in_hand) > 1:
            self.lines.append("*** SHOW DOWN ***")
            for name in self.in_hand:
                ranks[name] = strength(self.cards[name] + self.board)
                made = CATEGORIES[category(ranks[name])]
                self.lines.append(f"{name}: shows [{card_names(self.cards[name])}] ({made})")
        levels, shared = sorted({self.paid[name] for name in self.in_hand}), 0
        for number, level in enumerate(levels):
            pot = sum(min(paid, level) for paid in self.paid.values()) - shared
            shared += pot
            best = max(rank for name, rank in ranks.items() if self.paid[name] >= level)
            winners = [name for name in ranks if self.paid[name] >= level and ranks[name] == best]
            which = "pot" if len(levels) == 1 else "side pot" if number else "main pot"
            for place, name in enumerate(winners):
                share = pot // len(winners) + (place < pot % len(winners))
                self.stacks[name] += share
                self.lines.append(f"{name} collected {share} from {which}")
        self.lines += ["*** SUMMARY ***", f"Total pot {shared} | Rake 0"]
        if self.board:
            self.lines.append(f"Board [{card_names(self.board)}]")

"""Where the chips end up when one player is all in and another folds or calls."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from calc import checks

# In big blinds, 0.8 − 0.1 is a hair over 0.7. That hair is neither a stack nor a bet to call.
_NOISE = 1e-13


class SpotError(ValueError):
    """A spot that cannot happen at a table. `argument` names the input at fault."""

    def __init__(self, argument: str, reason: str) -> None:
        super().__init__(f"{argument}: {reason}")
        self.argument = argument
        self.reason = reason


class Showdown(NamedTuple):
    """Everyone's stack after each outcome, for the hero's decision."""

    fold: list[float]
    win: list[float]
    tie: list[float]
    lose: list[float]
    at_risk: float
    """The most that each of the two can put in, antes apart."""
    to_call: float


def showdown(
    stacks: Sequence[float],
    hero: int,
    villain: int,
    posted: Sequence[float] = (),
    antes: Sequence[float] = (),
    dead: float = 0,
) -> Showdown:
    """Stacks are counted before posting. `posted` and `antes` go by seat and may stop early."""
    for name, seat in (("hero", hero), ("villain", villain)):
        if not isinstance(seat, int) or not 0 <= seat < len(stacks):
            raise ValueError(f"{name} must be a seat from 0 to {len(stacks) - 1}, not {seat!r}")
    if hero == villain:
        raise ValueError("hero and villain must be different seats")
    posted, antes = checks.amounts("posted", posted), checks.amounts("antes", antes)
    _check_posts(stacks, (hero, villain), posted, antes)

    behind = list(stacks)
    for seat, ante in enumerate(antes):
        behind[seat] -= ante
    dead_money = checks.amount("dead", dead) + sum(antes)
    at_risk = min(behind[hero], behind[villain])
    blinds = dict(enumerate(posted))
    hero_blind = min(blinds.get(hero, 0), behind[hero])

    def settle(hero_bet: float, hero_share: float) -> list[float]:
        bets = {**blinds, hero: hero_bet, villain: behind[villain]}
        return _settle(behind, bets, dead_money, {hero: hero_share, villain: 1 - hero_share})

    call = max(at_risk, hero_blind)
    return Showdown(
        fold=_settle(behind, {**blinds, villain: behind[villain]}, dead_money, {villain: 1}),
        win=settle(call, 1),
        tie=settle(call, 0.5),
        lose=settle(call, 0),
        at_risk=at_risk,
        to_call=_excess(call, hero_blind),
    )


def _excess(chips: float, over: float) -> float:
    return 0.0 if math.isclose(chips, over, rel_tol=_NOISE) else chips - over


def _check_posts(
    stacks: Sequence[float], players: tuple[int, int], posted: list[float], antes: list[float]
) -> None:
    for name, amounts in (("antes", antes), ("posted", posted)):
        if len(amounts) > len(stacks):
            raise SpotError(name, f"there are {len(amounts)} amounts for {len(stacks)} seats")
    for seat in range(max(len(posted), len(antes))):
        ante, blind = (sum(amounts[seat : seat + 1]) for amounts in (antes, posted))
        name = "posted" if blind else "antes"
        left = _excess(stacks[seat], ante + blind)
        if left < 0:
            raise SpotError(name, f"seat {seat + 1} would post more than its stack")
        if ante + blind and not left and not (blind and seat in players):
            raise SpotError(name, f"posting would leave seat {seat + 1} all in before the action")


def _settle(
    behind: list[float], bets: dict[int, float], dead_money: float, shares: dict[int, float]
) -> list[float]:
    """Pays the main pot by `shares` and any side pot to whoever covers. The rest goes back."""
    after = behind.copy()
    main_cap = min(bets[seat] for seat in shares)
    cover = max(shares, key=behind.__getitem__)
    main_pot, side_pot = dead_money, 0.0
    for seat, bet in bets.items():
        contested = min(bet, bets[cover])
        main_pot += min(contested, main_cap)
        if seat == cover:
            after[seat] = _excess(behind[seat], min(contested, main_cap))
        else:
            side_pot += max(contested - main_cap, 0)
            after[seat] = _excess(behind[seat], contested)
    after[cover] += side_pot
    for seat, share in shares.items():
        after[seat] += share * main_pot
    return after

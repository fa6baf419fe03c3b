import random
from fractions import Fraction
from itertools import permutations

import pytest

from calc import bounty, icm

STACKS, PAYOUTS = [2000, 3000, 5000], [500, 300, 200]


def brute_force(stacks, payouts, heads):
    """Every finishing order in fractions, the winner collecting each head. One may be out."""
    values = [Fraction(0)] * len(stacks)
    prizes = [*payouts, *[0] * len(stacks)]
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for seat in order[:-1]:
            chance *= Fraction(stacks[seat]) / chips
            chips -= stacks[seat]
        for place, seat in enumerate(order):
            values[seat] += chance * prizes[place]
        values[order[0]] += chance * sum(heads)
    return values


def played_out(stacks, payouts, heads, share, hero, villain, posted, ante, ending):
    """Moves each chip and bounty by hand. No blind is as large as a stack."""
    chips = [Fraction(stack - ante) for stack in stacks]
    bets = list(posted)
    if ending != "fold":
        bets[hero] = bets[villain] = min(chips[hero], chips[villain])
    pot = sum(bets) + ante * len(stacks)
    chips = [stack - bet for stack, bet in zip(chips, bets, strict=True)]
    to_hero = {"fold": 0, "win": 1, "tie": Fraction(1, 2), "lose": 0}[ending]
    chips[hero] += pot * to_hero
    chips[villain] += pot * (1 - to_hero)
    heads, cash = list(heads), [0] * len(stacks)
    for winner, loser in (hero, villain), (villain, hero):
        if chips[loser] == 0:
            cash[winner] = share * heads[loser]
            heads[winner] += heads[loser] - cash[winner]
            heads[loser] = 0
    return [a + b for a, b in zip(brute_force(chips, payouts, heads), cash, strict=True)]


@pytest.mark.parametrize("seed", range(120))
def test_every_outcome_matches_brute_force(seed):
    draw = random.Random(seed)
    seats = range(draw.randint(2, 5))
    stacks = [draw.choice([1000, 1000, draw.randint(300, 9000)]) for _ in seats]
    payouts = sorted(draw.sample(range(1, 900), draw.randint(1, len(seats))), reverse=True)
    heads = [draw.choice([0, 50, draw.randint(1, 700)]) for _ in seats]
    share = Fraction(draw.choice([0, 30, 50, 100]), 100)
    hero, villain = draw.sample(seats, 2)
    posted, ante = [draw.choice([0, 0, 100, 200]) for _ in seats], draw.choice([0, 25])
    antes = [ante] * len(seats)

    spot = bounty.all_in(
        stacks, payouts, heads, hero, villain, cash_share=share, posted=posted, antes=antes
    )
    assert bounty.equities(stacks, payouts, heads) == pytest.approx(
        brute_force(stacks, payouts, heads)
    )
    mine = {}
    for ending, values in spot.equities.items():
        expected = played_out(stacks, payouts, heads, share, hero, villain, posted, ante, ending)
        assert values == pytest.approx(expected, rel=1e-12)
        assert sum(values) == pytest.approx(sum(payouts) + sum(heads), rel=1e-12)
        mine[ending] = expected[hero]
    assert spot.covers == (stacks[hero] >= stacks[villain])
    needed, tie = spot.required_equity(0.04), 0.04
    call = (needed - tie / 2) * mine["win"] + tie * mine["tie"]
    assert (
        call + (1 - needed - tie / 2) * mine["lose"] == pytest.approx(mine["fold"]) or needed == 0
    )


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_with_one_prize_the_bounty_is_chips_in_the_pot(share):
    spot = bounty.all_in(STACKS, [1000], [300, 100, 200], 1, 0, cash_share=share, posted=[100, 200])
    # Half the chips are the others' after a win, and 10,000 chips are worth 1,600.
    chips = share * 300 / 2 * 10_000 / 1600
    assert spot.bounty_in_chips == pytest.approx(chips)
    assert spot.required_equity() == pytest.approx(1800 / (4000 + chips))


def test_a_covered_hero_wins_no_bounty_and_lies_between_icm_and_chips():
    spot = bounty.all_in(STACKS, PAYOUTS, [10, 10, 900], 1, 2)
    assert (spot.covers, spot.cash, spot.bounty_in_chips) == (False, 0, 0)
    assert 0.5 < spot.required_equity() < spot.without_bounties.required_equity()
    assert spot.equities["lose"][1] == 200


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_the_last_winner_keeps_their_own_bounty(share):
    spot = bounty.all_in([6000, 4000], [500, 300], [170, 90], 0, 1, cash_share=share)
    assert spot.equities["win"] == pytest.approx([500 + 170 + 90, 300])
    assert spot.required_equity() == pytest.approx(0.5)
    assert spot.bounty_in_chips == 0


def test_a_big_blind_ante_uncovers_an_equal_stack():
    spot = bounty.all_in([3000] * 3, PAYOUTS, [50] * 3, 1, 0, antes=[0, 100])
    assert not spot.covers


def test_rounding_in_big_blinds_does_not_save_a_player():
    assert bounty.all_in([0.8, 0.7, 9], PAYOUTS, [50] * 3, 1, 0, antes=[0.1]).cash == 50


def test_players_already_out_finish_below_the_next():
    spot = bounty.all_in([2000, 3000, 5000, 0], [500, 300, 200, 100], [40, 40, 40, 0], 1, 0)
    assert spot.equities["win"] == pytest.approx([200, 400 + 40 + 40, 400 + 40, 100])


def test_a_locked_seat_can_still_gain_a_bounty():
    stacks, seats = [1e9, 10, 10, 10], [215] * 3
    assert bounty.all_in(stacks, seats, [0] * 4, 0, 1).required_equity() is None
    spot = bounty.all_in([1e6, 1000, 1000, 1000], seats, [50] * 4, 0, 1)
    # Risks a thousandth of the 200 in play to win as much, and the 0.2% of 50 not already held.
    assert spot.required_equity() == pytest.approx(0.2 / (0.4 + 0.1), rel=1e-3)


def test_bounties_alone():
    assert bounty.equities(STACKS, [], [10, 20, 70]) == pytest.approx([20, 30, 50])
    assert bounty.all_in(STACKS, [], [10, 20, 70], 1, 0).required_equity() == pytest.approx(20 / 45)


def test_a_large_field_adds_up():
    stacks, payouts = [1000 + 7 * seat for seat in range(300)], [900 / r for r in range(1, 46)]
    spot = bounty.all_in(stacks, payouts, [12] * 300, 200, 3, cash_share=0.5, dead=500)
    for values in spot.equities.values():
        assert sum(values) == pytest.approx(sum(payouts) + 3600, rel=1e-9)
    assert bounty.equities(stacks, payouts, [0] * 300) == icm.equities(stacks, payouts)


@pytest.mark.parametrize(
    ("stacks", "heads", "share", "named"),
    [
        (STACKS, [1, 1], 1, "bounties must hold"),
        (STACKS, [1, -1, 1], 1, r"bounties\[1\]"),
        (STACKS, [1, 1, float("nan")], 1, r"bounties\[2\]"),
        ([5, 5, 0], [1, 1, 1], 1, r"bounties\[2\] must be 0"),
        ([0, 5, 5], [0, 1, 1], 1, "must both have chips"),
        (STACKS, [1, 1, 1], 50, "cash_share"),
    ],
)
def test_bad_arguments_are_named(stacks, heads, share, named):
    with pytest.raises(ValueError, match=named):
        bounty.all_in(stacks, PAYOUTS, heads, 1, 0, cash_share=share)

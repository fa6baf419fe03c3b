"""Other layouts that the rooms have used. The figures are worked out from each hand's text."""

import pytest

from tests.calc.history.samples import edited, nets, only_hand, read

CASH_888 = (("Tournament #44 $1 + $0.10 - ", ""), ("3 080", "3 000"))
PARTY_CASH = """***** Hand History For Game 17099y *****
0.50/1 Texas Holdem Game Table (NL) - Sat Mar 09 13:00:00 EST 2024
Table Felt (Real Money) -- Seat 1 is the button
Seat 1: Ann ($20)
Seat 2: Hero ($50)
Ann posts small blind (0.50)
Hero posts big blind (1)
** Dealing down cards **
Dealt to Hero [ Kc, Kd ]
Ann calls (0.50)
Hero raises 29 to 30
Ann calls (19)
Ann is all-In.
Ann Cash-out Premium % is 1.0
Ann opted for cash-out
Ann probabilty is 80.00
Ann Cashout Amount is 30.10
** Dealing Flop ** :  [ 2c, 7d, 9h ]
** Dealing Turn ** :  [ 3s ]
** Dealing River ** :  [ Ks ]
** Summary **
Main Pot: $38 Rake: $2.0
Ann Cashed out  balance $30.10, bet $20, collected $30.10, net +$10.10[ Ah, Ad ]
Hero balance $68, bet $30, collected $48, net +$18[ Kc, Kd ]
"""


def skip_reason(text):
    (skipped,) = read(text).skipped
    return skipped.reason


@pytest.mark.parametrize(
    ("room", "swaps", "currency"),
    [
        ("888poker", CASH_888, "USD"),
        ("888poker", (*CASH_888, ("Real Money", "Play Money")), "play money"),
        ("888poker", (*CASH_888, ("888poker", "888poker.ca-on")), "CAD"),
        ("winamax", [("real money", "play money")], "play money"),
    ],
)
def test_a_sign_alone_does_not_settle_the_currency(room, swaps, currency):
    assert only_hand(edited(room, *swaps)).currency == currency


@pytest.mark.parametrize(
    ("room", "old", "new"),
    [
        ("888poker", "Bo collected", "First runout Bo collected"),
        ("winamax", "Escape to", "Hold-up to"),
        ("partypoker", "Seat 6:", "seat 6:"),
        ("partypoker", "NL Texas", "Di has left the table.\nNL"),
        ("partypoker", "3,320 chips", "3,320 chips from main pot"),
        ("partypoker", "(50/100 -10)", "(50/0.1K -10)"),
        ("ignition", "(raise)", "(raise-timeout)"),
        ("ignition", "Pot(1900)", "Pot(1900) | Rake (0)"),
        ("pokerstars", "*** SUMM", "Zoë, Bo split the $5 bounty for eliminating Ed\n*** SUMM"),
        ("pokerstars", "Hand #1001: ", "Home Game Hand #1001: {Club #12}"),
        ("ggpoker", "*** FIRST TURN", "a1: get an all-in insurance ($4)\n*** FIRST TURN"),
    ],
)
def test_another_spelling_gives_the_same_hand(room, old, new):
    assert only_hand(edited(room, (old, new))) == only_hand(edited(room))


def test_a_newer_ignition_tournament_is_in_chips():
    hand = only_hand(
        edited(
            "ignition",
            ("#66", "#M-66"),
            (") - 2024-03-09 14:00:00", ") [MVS] - 2024-03-09 14:00:00 UTC\nTable Info: Type: MVS"),
            ("Dealer [ME] : Set", "Seating Info: 31, 7, 12\nDealer [ME] : Set"),
            (
                "Small Blind : Small",
                "Player Info: Seat1: P7-0a, Seat2: P12-1b\nSmall Blind : Small",
            ),
        )
    )
    assert (hand.currency, hand.tournament, nets(hand)["Hero"]) == ("chips", "M-66", 1000)


@pytest.mark.parametrize(
    ("line", "net"), [("pay premium", 3 - 4), ("get main compensation", 3 + 4)]
)
def test_insurance_is_part_of_the_result(line, net):
    settled = f"Hero: {line} of all-in insurance ($4)\n*** FIRST SHOWDOWN"
    assert nets(only_hand(edited("ggpoker", ("*** FIRST SHOWDOWN", settled))))["Hero"] == net


def test_both_missed_blinds_printed_as_a_small_blind():
    posts = "Bo posts small blind 0.75€ out of position\nBo posts big blind 0€ out of position\n"
    text = edited(
        "winamax",
        ("Bo folds", "Cy"),
        ("Dealt", posts + "Dealt"),
        ("***\nCy\n", "***\nBo checks\n"),
        ("Cy calls 1€", "Cy calls 1€\nBo folds"),
        ("11.60", "12.35"),
    )
    assert nets(only_hand(text)) == {"Bo": -0.75, "René": 6.85, "Cy": -1.5}


def test_a_partypoker_cash_out_whoever_wins_the_pot():
    assert nets(only_hand(PARTY_CASH)) == {"Ann": 10.1, "Hero": 18}
    kept = only_hand(PARTY_CASH.replace("[ Ks ]", "[ Js ]").replace("$48", "$10"))
    assert (nets(kept), kept.rake) == ({"Ann": 10.1, "Hero": -20}, 200)


def test_rake_that_partypoker_prints_must_be_exact():
    lines = (line for line in PARTY_CASH.splitlines(keepends=True) if "ash" not in line)
    assert "2 is raked" in skip_reason("".join(lines).replace("$48", "$47.99"))


@pytest.mark.parametrize(
    ("room", "old", "new", "reason"),
    [
        ("pokerstars", "*** HOLE CARDS ***", "Hand cancelled", "cancelled"),
        ("ggpoker", "$", "₩", "Line 3 is not understood"),
        ("partypoker", "/100 -", "/1.125K -", "not a level of blinds"),
    ],
)
def test_the_reason_is_the_true_one(room, old, new, reason):
    assert reason in skip_reason(edited(room, (old, new)))

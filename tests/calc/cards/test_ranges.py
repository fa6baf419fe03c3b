import pytest
from hypothesis import given
from hypothesis import strategies as st

from calc.cards.classes import CLASSES, class_name, class_of, combos_of
from calc.cards.deck import CardError, card_names, parse_cards
from calc.cards.ranges import parse_range, write_range


def names(text):
    return {class_name(class_of(combo)) for combo in parse_range(text)}


@pytest.mark.parametrize(
    ("text", "hands", "combos"),
    [
        ("TT+", "TT JJ QQ KK AA", 30),
        ("1010+", "TT JJ QQ KK AA", 30),
        ("aqo+", "AQo AKo", 24),
        ("A5s-A2s", "A5s A4s A3s A2s", 16),
        ("a2S – a5S", "A5s A4s A3s A2s", 16),
        ("AK", "AKs AKo", 16),
        ("KAs", "AKs", 4),
        ("KT+", "KTs KJs KQs KTo KJo KQo", 48),
        ("22-44", "22 33 44", 18),
        ("98s-65s", "98s 87s 76s 65s", 16),
        ("J9o-97o", "J9o T8o 97o", 36),
        ("5xs", "54s 53s 52s", 12),
        ("A10s", "ATs", 4),
        ("AhKh", "AKs", 1),
        ("[Ah Kd]", "AKo", 1),
        ("10♥️9♥️", "T9s", 1),
        ("ASKS, qhqd; 22 ,", "AKs QQ 22", 8),
        ("AA AA AhAd", "AA", 6),
        ("QQ+, KK:0", "QQ AA", 12),
    ],
)
def test_notation(text, hands, combos):
    assert names(text) == set(hands.split())
    assert len(parse_range(text)) == combos


@pytest.mark.parametrize(
    "text",
    [
        "random",
        "Any two",
        "any two cards",
        "ATC",
        "100%",
        "22+ Ax Kx Qx Jx Tx 9x 8x 7x 6x 5x 4x 3x",
    ],
)
def test_every_hand(text):
    assert len(parse_range(text)) == 52 * 51 // 2


def test_weights_and_a_later_part_winning():
    assert set(parse_range("AKs:0.5").values()) == set(parse_range("AKs : 50%").values()) == {0.5}
    assert sorted(parse_range("AKs:.25, AhKh").values()) == [0.25, 0.25, 0.25, 1]
    assert set(parse_range("AA:0.5, AA, AA:0.5").values()) == {0.5}


def test_percentages_take_the_best_hands_against_a_random_one():
    # The order of the top pairs is the same in every published table of this ranking.
    assert names("0.1%") == {"AA"}
    assert names("3.2%") == {"AA", "KK", "QQ", "JJ", "TT", "99", "88"}
    assert names("99-100%") == {"32o"}
    assert abs(len(parse_range("15%")) - 0.15 * 1326) <= 6
    assert names("10-25%") == names("25%") - names("10%")


@pytest.mark.parametrize(
    "token",
    [
        "AKx",
        "ZZ",
        "AAs",
        "Ah",
        "AhKhQh",
        "A5s-K2s",
        "A5s-A2o",
        "AA-A2",
        "AK:2",
        "AK:",
        "150%",
        "15",
    ],
)
def test_a_bad_token_is_quoted(token):
    with pytest.raises(CardError, match=f"“{token}”"):
        parse_range(f"22+, {token}")


def test_cards():
    assert card_names(parse_cards("ks7D 10♣")) == "Ks 7d Tc"
    with pytest.raises(CardError, match="Ah appears twice"):
        parse_range("AhAh")
    with pytest.raises(CardError, match="“7x”"):
        parse_cards("Ks 7x")


def test_the_classes_divide_the_deck():
    combos = [combo for hand in CLASSES for combo in combos_of(hand)]
    assert sorted(combos) == [(high, low) for high in range(52) for low in range(high)]
    assert all(class_of(combo) == hand for hand in CLASSES for combo in combos_of(hand))


@given(st.lists(st.tuples(st.integers(0, 168), st.integers(1, 12), st.sampled_from([1, 1, 0.5]))))
def test_what_is_written_reads_back(parts):
    held = {combo: weight for hand, size, weight in parts for combo in combos_of(hand)[:size]}
    assert parse_range(write_range(held)) == held


@given(st.text("AKT92shox+-:%.105 ,♥", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        assert all(0 < weight <= 1 for weight in parse_range(text).values())
    except CardError as error:
        message = str(error)
    else:
        return
    assert message.endswith(".")


def test_weights_between_tags():
    held = parse_range("QQ+,[50]AKs, Ah Qh[/50],[12.5]75s[/12.5]")
    assert sum(held.values()) == 18 + 5 * 0.5 + 4 * 0.125


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("QQ+, AKs:0,75", "AKs:0,75"),
        ("32,5%", "32,5%"),
        ("AKs:62,5%, QQ", "AKs:62,5%"),
        ("AKs(75)", "(75)"),
        ("JJ+ (3.2%)", "(3.2%)"),
        ("QQ+, AKs 50%", "AKs 50%"),
        ("13.1% { 22+, A2s+ }", "13.1% 22+"),
    ],
)
def test_a_weight_or_a_size_is_never_taken_for_more_hands(text, named):
    with pytest.raises(CardError) as refusal:
        parse_range(text)
    assert f"“{named}” is unclear" in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "combos"),
    [("AKs:0, 75", 16), ("AKs:1,22", 10), ("AK:0,22+", 78), ("A2,0.1%", 22), ("Top 0.1%, 22", 12)],
)
def test_numbers_that_are_clearly_parts(text, combos):
    assert len(parse_range(text)) == combos

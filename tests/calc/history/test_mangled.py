"""Mangled text gives a skipped hand, or a hand that still balances. It never raises."""

import io
import zipfile
from random import Random

import pytest

from tests.calc.history.samples import ALL, TEXTS, nets, only_hand, read

SCRAPS = ["", " ", "\n", *"0957.,:()[]*$€²٣\0", "9" * 40, "Seat 1: ", " folds", "[Ah Ah]", " to "]


def mangle(text, random):
    for _ in range(random.randint(1, 3)):
        lines = text.split("\n")
        line, other = random.randrange(len(lines)), random.randrange(len(lines))
        at = random.randrange(len(lines[line]) + 1)
        match random.randrange(6):
            case 0:
                lines[line] = ""
            case 1:
                lines.insert(other, lines[line])
            case 2:
                lines[line], lines[other] = lines[other], lines[line]
            case 3:
                lines.insert(line, random.choice(ALL.split("\n")))
            case _:
                rest = lines[line][at + random.randrange(3) :]
                lines[line] = lines[line][:at] + random.choice(SCRAPS) + rest
        text = "\n".join(lines)
    return text


def assert_sound(hand):
    assert sum(player.net for player in hand.players) == hand.added - hand.rake
    assert hand.rake >= 0
    for seat, player in enumerate(hand.players):
        wagered = sum(action.amount for action in hand.actions if action.seat == seat)
        assert 0 <= player.put_in <= wagered <= player.stack
    cards = [*hand.boards[0], *(card for player in hand.players for card in player.cards)]
    assert len(set(cards)) == len(cards)


@pytest.mark.parametrize("room", TEXTS)
def test_a_mangled_hand_is_accounted_for_and_spares_the_next(room):
    random = Random(room)
    following = TEXTS["winamax"].replace("#30-3", "#31-3")
    skips = 0
    for _ in range(600):
        history = read(mangle(TEXTS[room], random) + "\n" + following)
        assert "31-3-1709982000" in [hand.number for hand in history.hands]
        assert len(history.hands) + len(history.skipped) >= 2
        skips += bool(history.skipped)
        for hand in history.hands:
            assert_sound(hand)
    assert skips > 300


@pytest.mark.parametrize("room", TEXTS)
def test_a_hand_cut_anywhere_is_skipped_or_has_its_true_result(room):
    text = TEXTS[room]
    whole = nets(only_hand(text))
    for end in range(1, len(text)):
        history = read(text[:end])
        assert history.skipped or history.hands
        assert all(nets(hand) == whole for hand in history.hands)


def test_a_mangled_archive_never_raises(tmp_path):
    random, packed = Random(1), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("é.txt"), TEXTS["winamax"], zipfile.ZIP_DEFLATED)
    for place in range(len(packed.getvalue())):
        data = bytearray(packed.getvalue())
        data[place] ^= random.randrange(1, 8)
        (tmp_path / "a.zip").write_bytes(data)
        history = read(paths=[tmp_path / "a.zip"])
        assert history.hands or history.skipped or history.notes

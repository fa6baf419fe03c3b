"""One hand for each room, written for these tests."""

from pathlib import Path

from calc import history

TEXTS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("hands").glob("*.txt"))
}
ALL = "\n\n".join(TEXTS.values())


def read(pasted="", paths=()):
    return history.read(*paths, text=pasted)


def edited(room, *swaps):
    text = TEXTS[room]
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return text


def only_hand(text):
    found = read(text)
    assert list(found.skipped) == []
    (hand,) = found.hands
    return hand


def nets(hand):
    return {player.name: player.net / 100 for player in hand.players}

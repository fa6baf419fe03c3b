"""One hand for each room, written for these tests."""

from pathlib import Path

from calc.history.reading import read_history
from calc.work import finish

TEXTS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("hands").glob("*.txt"))
}
ALL = "\n\n".join(TEXTS.values())


def read(pasted="", paths=()):
    return finish(read_history([str(path) for path in paths], pasted))


def edited(room, *swaps):
    text = TEXTS[room]
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return text


def only_hand(text):
    history = read(text)
    assert list(history.skipped) == []
    (hand,) = history.hands
    return hand


def nets(hand):
    return {player.name: player.net / 100 for player in hand.players}

"""Hands kept as bytes, at a fraction of their size as objects."""

import marshal
from collections.abc import Iterator, Sequence
from functools import partial
from typing import overload

from calc.history.model import Action, Hand, Player

_PLAYERS, _ACTIONS = map(Hand._fields.index, ("players", "actions"))
_player, _action = partial(tuple.__new__, Player), partial(tuple.__new__, Action)


def pack(hand: Hand) -> bytes:
    fields = list[object](hand)
    fields[_PLAYERS] = tuple(map(tuple, hand.players))
    fields[_ACTIONS] = tuple(map(tuple, hand.actions))
    return marshal.dumps(fields)


def _unpack(packed: bytes) -> Hand:
    fields = marshal.loads(packed)
    fields[_PLAYERS] = tuple(map(_player, fields[_PLAYERS]))
    fields[_ACTIONS] = tuple(map(_action, fields[_ACTIONS]))
    return Hand._make(fields)


class Hands(Sequence[Hand]):
    """Each hand is rebuilt whenever it is asked for."""

    def __init__(self, packed: list[bytes]) -> None:
        self._packed = packed

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[Hand]:
        return map(_unpack, self._packed)

    @overload
    def __getitem__(self, index: int) -> Hand: ...
    @overload
    def __getitem__(self, index: slice) -> "Hands": ...
    def __getitem__(self, index: int | slice) -> "Hand | Hands":
        if isinstance(index, slice):
            return Hands(self._packed[index])
        return _unpack(self._packed[index])

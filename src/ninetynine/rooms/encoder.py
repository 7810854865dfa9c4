"""Encodes one room again and again, without packing its whole history for every move."""

import struct

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from ninetynine.engine.moves import Turn
from ninetynine.rooms.codec import encode_room
from ninetynine.rooms.room import Room

_pack = msgspec.msgpack.Encoder().encode
_array_header = struct.Struct(">BH").pack
_ARRAY_16 = 0xDC


class RoomEncoder:
    """What it writes decodes to the same room as `encode_room`'s bytes do."""

    __slots__ = ("_count", "_last", "_turns")

    def __init__(self) -> None:
        self._turns = b""
        self._count = 0
        self._last: Turn | None = None

    def encode(self, room: Room) -> bytes:
        match = room.match
        if match is None or not (history := match.game.history):
            return encode_room(room)
        # A Turn object belongs to one line of play, so finding it proves all that came before.
        if len(history) == self._count + 1 and history[self._count - 1] is self._last:
            self._turns += _pack(history[-1])
        elif history[-1] is not self._last:
            self._turns = _pack(history)[1 if len(history) < 16 else 3 :]  # without its header
        self._count, self._last = len(history), history[-1]
        game = replace(match.game, history=Raw(_array_header(_ARRAY_16, self._count) + self._turns))
        return encode_room(replace(room, match=replace(match, game=game)))

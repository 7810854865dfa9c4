"""This process's copy of one stored room. The store decides every race."""

from ninetynine.live.node import Node
from ninetynine.rooms.codec import decode_room
from ninetynine.rooms.codes import no_such_room
from ninetynine.rooms.encoder import RoomEncoder
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.room import Room
from ninetynine.store.base import Stored


class RoomLost(Exception):
    """The room has expired or cannot be read, so nobody can stay in it."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.refusal = refusal


class Replica:
    __slots__ = ("_code", "_encoder", "_node", "checked_at", "room", "stamp")

    room: Room  # from the first reload on

    def __init__(self, node: Node, code: str) -> None:
        self._node = node
        self._code = code
        self._encoder = RoomEncoder()
        self.stamp = b""
        self.checked_at = 0

    async def reload(self) -> bool:
        """Returns whether the store had another version."""
        stored = await self._node.store.load(self._code)
        if stored is None:
            raise RoomLost(no_such_room())
        return self.adopt(stored)

    def adopt(self, stored: Stored) -> bool:
        self.checked_at = self._node.now()
        if stored.stamp == self.stamp and self.stamp:
            return False
        try:
            self.room = decode_room(stored.body)
        except Refusal as refusal:
            raise RoomLost(refusal) from None
        self.stamp = stored.stamp
        return True

    async def save(self, room: Room, now: int) -> bool:
        """Returns False if someone else wrote first."""
        node, before = self._node, self.room
        stored = Stored.new(self._encoder.encode(room))
        others_watch = node.store.shared and any(
            lease.node != node.name and lease.keys for lease in before.leases
        )
        ttl = max(1, room.expires - now)
        if not await node.store.swap(self._code, self.stamp, stored, ttl, others_watch):
            return False
        if room.match and before.match and room.match.game is not before.match.game:
            node.moves += room.match.number == before.match.number
        self.room, self.stamp, self.checked_at = room, stored.stamp, now
        return True

"""A live room, with no I/O: step, swap, and only then publish.

A piece of work is a generator. It yields what it needs from the store, and is sent the answer, or
is thrown the `StoreError`.
"""

from collections.abc import Callable, Generator
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from ninetynine.engine.errors import CodedError
from ninetynine.live.audience import Audience
from ninetynine.live.client import CLOSE_RESTART, Client
from ninetynine.live.node import Node
from ninetynine.protocol.messages import Hello
from ninetynine.protocol.views import hint_frame
from ninetynine.rooms.codec import decode_room, encode_room
from ninetynine.rooms.codes import no_such_room
from ninetynine.rooms.commands import AskHint, Command
from ninetynine.rooms.play import hint_for
from ninetynine.rooms.presence import LEASE_MS, attend, lease_of
from ninetynine.rooms.room import Room
from ninetynine.rooms.schedule import schedule
from ninetynine.rooms.step import attempt, tick
from ninetynine.store.base import Stored, StoreError

RETRY_MS = 500
RECHECK_MS = 4000  # of silence from a shared store, whose news can be lost
_RENEW_MS = LEASE_MS // 3


class Request(Struct):
    client: Client
    message: Hello | AskHint | Command
    done: Callable[[bool], None]  # told whether it was accepted


class Swap(Struct, gc=False):  # the arguments of `Store.swap`
    expected: bytes
    new: Stored
    ttl_ms: int
    announce: bool


T = TypeVar("T")
Need: TypeAlias = Swap | Literal["load"]
Steps: TypeAlias = Generator[Need | None, Any, T]  # None lets others have a turn


class Runner:
    _room: Room  # from the first load on

    def __init__(self, node: Node) -> None:
        self.audience = Audience(node.build)
        self.requests: list[Request] = []  # at most one for each socket
        self.news: list[tuple[bytes, Stored]] = []  # of swaps by others
        self.stale = True  # the store may have another version
        self._node = node
        self._stamp = b""
        self._retry_at = 0  # set from a failure of the store until the next write that succeeds
        self._chore_first = False
        self._ahead = 0
        self._now = self._started = self._checked_at = node.now()

    def work(self) -> Steps[int | None]:
        """One request or chore. Returns the ms until the next, or None if the room can sleep here.

        A `Refusal` means that the room has expired or is damaged, so nobody can stay.
        """
        while self.news:
            previous, stored = self.news.pop(0)
            if previous == self._stamp:
                yield from self._adopt(stored)
            elif stored.stamp != self._stamp:
                self.stale = True
        now = self._read_clock()
        request = self.requests[0] if self.requests and not self._chore_first else None
        if request:
            self.stale |= isinstance(request.message, (Hello, AskHint))
            self._answer(request, (yield from self._change(request)))
        elif (due := self._chore_due()) is not None and due <= now:
            self.stale |= self._node.store.shared and now >= self._checked_at + RECHECK_MS
            yield from self._change(None)
        due = self._chore_due()
        # Requests and chores take turns, so that neither can keep the other waiting.
        self._chore_first = bool(request) and due is not None and due <= self._now
        if self.requests or self.news:
            return 0
        return None if due is None else max(0, due - self._now)

    def show(self, client: Client) -> None:
        if client in self.audience:
            self.audience.show([client], self._read_clock())

    def dismiss(self, farewell: CodedError | None) -> None:
        """Send everyone away. The lease stays, so nobody is marked away while they reconnect."""
        refs = {request.client: request.message.ref for request in self.requests}
        for client in [*self.audience.clients, *refs]:
            if not client.gone and farewell:
                client.turn_away(farewell, refs.get(client))
            elif not client.gone:
                client.close(CLOSE_RESTART)

    def _change(self, request: Request | None) -> Steps[CodedError | None]:
        """Step and swap until the swap wins. Returns the refusal, if there is one."""
        node, has_loaded = self._node, False
        try:
            while True:
                if self.stale or self._now >= self._room.expires:
                    self.stale, has_loaded = False, True
                    if stored := (yield "load"):
                        yield from self._adopt(stored)
                    if not stored or self._now >= self._room.expires:
                        raise no_such_room()
                before, now = self._room, self._now
                room, refusal = self._step(request, now)
                if room is before and (has_loaded or not refusal):
                    break
                if room is not before and (yield (swap := self._swap_to(room))):
                    node.saved(before, room)
                    self._room, self._stamp = room, swap.new.stamp
                    self._checked_at, self._retry_at = now, 0
                    break
                self.stale = True  # It lost a race, or may have been refused on an old copy.
        except StoreError as error:
            self.stale, self._retry_at = True, self._read_clock() + RETRY_MS
            refusal = node.store_failed(error)
            match request:
                case Request(client, Hello()) if client in self.audience:
                    refusal = None  # A full disk still lets people look.
                case _:
                    return refusal
        yield from self.audience.publish(self._room, self._now)
        return refusal

    def _swap_to(self, room: Room) -> Swap:
        node = self._node
        announce = node.store.shared and any(
            lease.node != node.name and lease.keys for lease in self._room.leases
        )
        return Swap(self._stamp, Stored.new(encode_room(room)), room.expires - self._now, announce)

    def _step(self, request: Request | None, now: int) -> tuple[Room, CodedError | None]:
        node = self._node
        if request is None:
            room = self._attended(now)
            due = schedule(room, node.name)
            if due is not None and due <= now and self.audience.keys:
                room = tick(room, now, node.rng, self._started)
            return room, None
        if isinstance(request.message, Hello):
            turned_away = self.audience.admit(request.client, self._room)
            return (self._room, turned_away) if turned_away else (self._attended(now), None)
        attended = self._attended(now)
        room, refusal = attempt(attended, request.client.key, request.message, now, node.rng)
        return self._room if refusal and room is attended else room, refusal

    def _attended(self, now: int) -> Room:
        """The room with this node's lease put right. Renewal rides along with moves if it can."""
        room, name, keys = self._room, self._node.name, self.audience.keys
        lease = lease_of(room, name)
        resumed = bool(self._retry_at)
        if lease and lease.keys == keys and lease.until - now > 2 * _RENEW_MS and not resumed:
            return room
        return attend(room, name, keys, now, resumed=resumed)

    def _answer(self, request: Request, refusal: CodedError | None) -> None:
        client, message = request.client, request.message
        if isinstance(message, AskHint) and not refusal:
            try:
                hint = hint_for(self._room, client.key, message)
                client.send(hint_frame(message.game, message.turn, hint))
            except CodedError as error:
                refusal = error
        del self.requests[0]
        if refusal and isinstance(message, Hello):
            client.turn_away(refusal, message.ref)
        elif refusal:
            client.refuse(refusal, message.ref)
        request.done(refusal is None)

    def _adopt(self, stored: Stored) -> Steps[None]:
        if stored.stamp != self._stamp or not self._stamp:
            room = self._room = decode_room(stored.body)
            self._stamp = stored.stamp
            renewals = [lease.until - LEASE_MS for lease in room.leases]
            moved = room.match.turn_since if room.match else 0
            self._now = max(self._now, room.touched, moved, *renewals)
            yield from self.audience.publish(room, self._read_clock())
        self._checked_at = self._read_clock()

    def _chore_due(self) -> int | None:
        keys, node = self.audience.keys, self._node
        if not self._stamp or (self._retry_at and not keys):
            return None
        if self._retry_at:
            return self._retry_at
        room = self._room
        lease = lease_of(room, node.name)
        if not keys:
            return 0 if lease and lease.keys else None
        if self.stale or lease is None or lease.keys != keys:
            return 0
        due = min(lease.until - _RENEW_MS, room.expires)
        if node.store.shared:
            due = min(due, self._checked_at + RECHECK_MS)
        scheduled = schedule(room, node.name)
        return due if scheduled is None else min(due, scheduled)

    def _read_clock(self) -> int:
        """A room's time never runs backwards: if the clock is set back, the room stays ahead."""
        now = self._node.now()
        self._ahead = max(self._ahead, self._now - now)
        self._now = now + self._ahead
        return self._now

"""One task for each live room: take a message or a timer, step, swap, publish."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from ninetynine.engine.errors import CodedError
from ninetynine.live.audience import Audience
from ninetynine.live.client import CLOSE_RESTART, Client
from ninetynine.live.node import Node, log
from ninetynine.live.replica import Replica, RoomLost
from ninetynine.protocol.messages import Hello
from ninetynine.protocol.views import hint_frame
from ninetynine.rooms.codes import no_such_room
from ninetynine.rooms.commands import AskHint, Command
from ninetynine.rooms.play import WrongTotal, hint_for
from ninetynine.rooms.presence import LEASE_MS, attend, lease_of
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.room import Room
from ninetynine.rooms.schedule import schedule
from ninetynine.rooms.step import step, tick
from ninetynine.store.base import Stored, StoreError

RETRY_MS = 500
RECHECK_MS = 4000  # of silence from a shared store, whose news can be lost
_RENEW_MS = LEASE_MS // 3

Request: TypeAlias = Hello | AskHint | Command
Done: TypeAlias = Callable[[bool], None]  # told whether the request was accepted


class Runner:
    def __init__(self, node: Node, code: str, on_exit: Callable[[str], object]) -> None:
        self._node = node
        self._code = code
        self._on_exit = on_exit
        self._loop = asyncio.get_running_loop()
        self._replica = Replica(node, code)
        self._audience = Audience(node.build)
        self._requests: list[tuple[Client, Request, Done]] = []  # at most one for each socket
        self._news: list[tuple[bytes, Stored]] = []
        self._started = node.now()
        self._stale = False
        self._retry_at = 0  # set from a failure of the store until the next write that succeeds
        self._stopping = False
        self._wakeup: asyncio.Future[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0
        node.store.watch(code, self)
        self._task = self._loop.create_task(self._run())

    def submit(self, client: Client, request: Request, done: Done) -> None:
        self._requests.append((client, request, done))
        self._wake()

    def remove(self, client: Client) -> None:
        self._audience.remove(client)
        self._wake()

    def show(self, client: Client) -> None:
        if client in self._audience.clients:
            self._audience.show([client], self._node.now())

    def stop(self) -> asyncio.Task[None]:
        self._stopping = True
        self._wake()
        return self._task

    def swapped(self, previous: bytes, stored: Stored) -> None:
        if stored.stamp != self._replica.stamp:
            self._news.append((previous, stored))
            self._wake()

    def recheck(self) -> None:
        self._stale = True
        self._wake()

    async def _run(self) -> None:
        farewell = None
        try:
            await self._work()
        except RoomLost as lost:
            farewell = lost.refusal
            if farewell.code != "no_such_room":
                log.error(farewell.code, room=self._code)
        except Exception:
            log.exception("room_failed", room=self._code)
            farewell = Refusal("server_error", "Something went wrong in this room. Reconnect.")
        finally:
            self._on_exit(self._code)
            self._node.store.unwatch(self._code)
            if self._alarm:
                self._alarm.cancel()
            for client in [*self._audience.clients, *(client for client, *_ in self._requests)]:
                if not client.gone:
                    client.turn_away(farewell) if farewell else client.close(CLOSE_RESTART)

    async def _work(self) -> None:
        while True:
            if self._news:
                self._take_news()
            if self._requests:
                client, request, done = self._requests[0]
                accepted = await self._answer(client, request)
                del self._requests[0]
                done(accepted)
            elif self._stopping:
                return  # The lease stays, so nobody is marked away while they reconnect.

            now, due = self._node.now(), self._chores_due()
            if due is not None and due <= now and not self._stopping:
                await self._do_chores()
            elif not (self._requests or self._news or self._stopping):
                if due is None:
                    return
                self._set_alarm(due, now)
                self._wakeup = self._loop.create_future()
                await self._wakeup
                continue
            await asyncio.sleep(0)  # Instant bots and busy sockets must leave room for others.

    async def _answer(self, client: Client, request: Request) -> bool:
        if client.gone and isinstance(request, Hello):
            return False
        try:
            if isinstance(request, Hello):
                await self._greet(client)
            elif isinstance(request, AskHint):
                await self._reload()
                hint = hint_for(self._replica.room, client.key, request)
                client.send(hint_frame(request.game, request.turn, hint))
            else:
                await self._obey(client, request)
        except (CodedError, StoreError) as error:
            refusal = self._store_failed(error) if isinstance(error, StoreError) else error
            client.turn_away(refusal) if isinstance(request, Hello) else client.refuse(refusal)
            return False
        return True

    async def _greet(self, client: Client) -> None:
        await self._reload()
        if client.gone:
            return
        self._audience.admit(client, self._replica.room)
        try:
            await self._change(lambda room, _: room)
        except StoreError as error:  # A full disk still lets people look.
            self._store_failed(error)
            self._publish()

    async def _obey(self, client: Client, command: Command) -> None:
        miss: WrongTotal | None = None

        def apply(room: Room, now: int) -> Room:
            nonlocal miss
            miss = None
            try:
                return step(room, client.key, command, now, self._node.rng)
            except WrongTotal as error:
                miss = error
                return error.room

        await self._change(apply)
        if miss:
            raise miss

    async def _do_chores(self) -> None:
        node, replica = self._node, self._replica
        try:
            now = node.now()
            silent = node.store.shared and now >= replica.checked_at + RECHECK_MS
            if self._stale or silent or now >= replica.room.expires:
                await self._reload()
            if node.now() >= replica.room.expires:
                raise RoomLost(no_such_room())
            await self._change(self._tick)
        except StoreError as error:
            self._store_failed(error)

    def _tick(self, room: Room, now: int) -> Room:
        due = schedule(room, self._node.name)
        if due is None or due > now or not self._audience.keys:
            return room
        return tick(room, now, self._node.rng, self._started)

    async def _change(self, apply: Callable[[Room, int], Room]) -> None:
        """Step and swap until the swap wins. Only then does anyone see the result."""
        replica = self._replica
        while True:
            now = self._node.now()
            try:
                room = apply(self._attended(replica.room, now), now)
            except CodedError:
                if await self._reload():
                    continue  # It was refused on an old copy.
                raise
            if room is replica.room:
                break
            if await replica.save(room, now):
                self._retry_at = 0
                break
            await self._reload()
        self._publish()

    def _attended(self, room: Room, now: int) -> Room:
        """The room with this node's lease put right. Renewal rides along with moves if it can."""
        name, keys = self._node.name, self._audience.keys
        lease = lease_of(room, name)
        resumed = bool(self._retry_at)
        if lease and lease.keys == keys and lease.until - now > 2 * _RENEW_MS and not resumed:
            return room
        return attend(room, name, keys, now, resumed=resumed)

    async def _reload(self) -> bool:
        self._stale = False
        changed = await self._replica.reload()
        if changed:
            self._publish()
        return changed

    def _take_news(self) -> None:
        news, self._news = self._news, []
        for previous, stored in news:
            if previous == self._replica.stamp:
                self._replica.adopt(stored)
                self._publish()
            elif stored.stamp != self._replica.stamp:
                self._stale = True

    def _publish(self) -> None:
        self._audience.publish(self._replica.room, self._node.now())

    def _chores_due(self) -> int | None:
        """When there is next something to do unasked. None if the room can go to sleep here."""
        replica, keys, node = self._replica, self._audience.keys, self._node
        if not replica.stamp or (self._retry_at and not keys):
            return None
        if self._retry_at:
            return self._retry_at
        room = replica.room
        lease = lease_of(room, node.name)
        if not keys:
            return 0 if lease and lease.keys else None
        if self._stale or lease is None or lease.keys != keys:
            return 0
        due = min(lease.until - _RENEW_MS, room.expires)
        if node.store.shared:
            due = min(due, replica.checked_at + RECHECK_MS)
        scheduled = schedule(room, node.name)
        return due if scheduled is None else min(due, scheduled)

    def _store_failed(self, error: StoreError) -> Refusal:
        self._stale = True
        self._retry_at = self._node.now() + RETRY_MS
        return self._node.store_failed(error)

    def _set_alarm(self, due: int, now: int) -> None:
        # An alarm that rings early is harmless, and cheaper than setting a new one for each move.
        if self._alarm is None or due < self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            self._alarm_at = due
            self._alarm = self._loop.call_later((due - now) / 1000, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._wake()

    def _wake(self) -> None:
        if self._wakeup and not self._wakeup.done():
            self._wakeup.set_result(None)

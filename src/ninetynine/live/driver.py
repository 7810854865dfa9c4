"""Gives a runner its turns, its store's answers and its alarm."""

import asyncio
from typing import TYPE_CHECKING

from msgspec.structs import astuple

from ninetynine.live.client import Client
from ninetynine.live.node import log
from ninetynine.live.runner import Need, Request, Runner, Steps, Swap
from ninetynine.rooms.refusal import Refusal
from ninetynine.store.base import InstantStore, Stored

if TYPE_CHECKING:
    from ninetynine.live.hub import Hub


class Driver:
    def __init__(self, hub: "Hub", code: str) -> None:
        self.runner = Runner(hub.node)
        self.account = hub.queue.account()
        self._address = ""  # Bots move at the cost of whoever spoke last.
        self._hub, self._store, self._code = hub, hub.node.store, code
        self._is_instant = isinstance(self._store, InstantStore)
        self._loop = asyncio.get_running_loop()
        self._steps: Steps[int | None] | None = None  # of the work in hand
        self._answer: object = None  # to its last need
        self._call: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0.0
        self._stopping = self._has_exited = False
        self._store.watch(code, self)

    def submit(self, request: Request, address: str) -> None:
        """Called in the sender's own turn, so the work begins at once if it can."""
        self._address = address
        self.runner.requests.append(request)
        if not self._steps:
            self._steps = self.runner.work()
            self._advance()

    def remove(self, client: Client) -> None:
        self.runner.audience.remove(client)
        self._wake()

    def swapped(self, previous: bytes, stored: Stored) -> None:
        self.runner.news.append((previous, stored))
        self._wake()

    def recheck(self) -> None:
        self.runner.stale = True
        self._wake()

    def stop(self) -> None:
        """Exit once the requests in hand are answered."""
        self._stopping = True
        if not self._steps:
            self.exit()

    def exit(self, farewell: Refusal | None = None) -> None:
        self._has_exited = True
        del self._hub.runners[self._code]
        self._store.unwatch(self._code)
        for pending in (self._alarm, self._call):
            if pending:
                pending.cancel()
        self.runner.dismiss(farewell)

    def _wake(self) -> None:
        if not self._steps:
            self._steps = self.runner.work()
            self._resume(None)

    def _resume(self, answer: object) -> None:
        self._answer = answer
        self._hub.queue.run(self._address, self.account, self._advance)

    def _advance(self) -> None:
        steps, answer = self._steps, self._answer
        if self._has_exited or not steps:
            return
        try:
            need = steps.throw(answer) if isinstance(answer, Exception) else steps.send(answer)
            if need is None:
                self._resume(None)
            elif isinstance(need, Swap) and self._is_instant:
                self._hub.batches.swap(self._code, need, self._resume)
            else:
                self._call = self._loop.create_task(self._ask(need))
        except StopIteration as done:
            self._rest(done.value)
        except Refusal as farewell:
            if farewell.code != "no_such_room":
                log.error(farewell.code, room=self._code)
            self.exit(farewell)
        except Exception:
            log.exception("room_failed", room=self._code)
            self.exit(Refusal("server_error", "Something went wrong in this room. Reconnect."))

    async def _ask(self, need: Need) -> None:
        store, code = self._store, self._code
        try:
            if isinstance(need, Swap):
                self._resume(await store.swap(code, *astuple(need)))
            else:
                self._resume(await store.load(code))
        except Exception as error:  # The runner deals with it.
            self._resume(error)

    def _rest(self, rest_ms: int | None) -> None:
        self._steps = self._answer = self._call = None
        if rest_ms is None or (self._stopping and not self.runner.requests):
            self.exit()
        elif rest_ms == 0:
            self._wake()
        # An alarm that rings early is harmless, and cheaper than setting a new one for each move.
        elif (at := self._loop.time() + rest_ms / 1000) < self._alarm_at or not self._alarm:
            if self._alarm:
                self._alarm.cancel()
            self._alarm, self._alarm_at = self._loop.call_at(at, self._ring), at

    def _ring(self) -> None:
        self._alarm = None
        self._wake()

"""The moves of one round of the event loop are all stepped, then all stored, then all sent.

Waking up with cold caches costs more than a move does. So a busy process rests after each batch,
while the next one gathers in the sockets.
"""

import asyncio
import time
from collections.abc import Callable

from ninetynine.live.fair_queue import FairQueue, Work, guarded
from ninetynine.live.runner import Swap
from ninetynine.store.base import InstantStore, Store, StoreError

BATCH_SECONDS = 0.018  # from one waking to the next
# Busy means that so many rooms were stored in one window, so one fast program is never slowed.
BUSY_ROOMS = 25
WINDOW_SECONDS = 0.1
_ROUNDS_TO_ARRIVE = 6


class Batches:
    def __init__(self, store: Store, queue: FairQueue) -> None:
        self._store, self._queue = store, queue
        self._stages: list[Work] = []
        self._swaps: list[tuple[str, Swap, Callable[[object], None]]] = []
        self._task: asyncio.Task[None] | None = None
        self._active: set[str] = set()
        self._is_busy = False
        self._spare_rounds = 0
        self._window_ends = self._woke_at = 0.0

    def swap(self, code: str, swap: Swap, answered: Callable[[object], None]) -> None:
        """On an `InstantStore`. The answer, or the `StoreError`, comes after the commit."""
        if not self._swaps:
            self.at_end(self._commit)
        self._swaps.append((code, swap, answered))
        self._active.add(code)

    def at_end(self, stage: Work) -> None:
        """Do this once the round's messages are stepped. One stage may add another."""
        self._stages.append(stage)
        self._task = self._task or asyncio.create_task(self._finish())

    def expect_request(self) -> None:
        """It needs several rounds of the loop to reach the queue, with no rest between them."""
        self._spare_rounds = _ROUNDS_TO_ARRIVE

    def _commit(self) -> None:
        store, swaps, self._swaps = self._store, self._swaps, []
        assert isinstance(store, InstantStore)
        answers: list[object]
        try:
            with store.transaction():
                answers = [store.swap_now(c, s.expected, s.new, s.ttl_ms) for c, s, _ in swaps]
        except Exception as error:  # Whatever it is, every room must hear of it.
            answers = [StoreError(error) for _ in swaps]
        for (_, _, answered), answer in zip(swaps, answers, strict=True):
            answered(answer)

    async def _finish(self) -> None:
        while self._stages:
            for stage in self._stages:
                guarded(stage)
            self._stages, now = [], time.monotonic()
            if now > self._window_ends:
                self._is_busy = len(self._active) >= BUSY_ROOMS
                self._active, self._window_ends = set(), now + WINDOW_SECONDS
            if self._is_busy:
                await self._rest()
        self._task = None

    async def _rest(self) -> None:
        rounds, self._spare_rounds = self._spare_rounds, 0
        while rounds and not self._queue.anyone_waits:
            rounds -= 1
            await asyncio.sleep(0)
        if not self._queue.anyone_waits:
            self._queue.rest(self._woke_at + BATCH_SECONDS - time.monotonic())
            self._woke_at = time.monotonic()
            await asyncio.sleep(0)  # What has gathered is read and stepped.

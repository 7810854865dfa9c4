"""Limits for each address. A school or a whole mobile carrier may share one, so they are wide."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from ninetynine.live.budget import Budget
from ninetynine.rooms.refusal import Refusal

ROOMS_PER_SECOND = 5
MISS_BURST = 60
MISSES_PER_SECOND = 10
MAX_LOOKUP_WAIT_SECONDS = 5
REVIEW_BURST = 120
REVIEWS_PER_SECOND = 2
REVIEWS_AT_ONCE = 16
CPU_BURST_SECONDS = 5
SHARE_OF_CORE = 0.25
MAX_CPU_WAIT_SECONDS = 10
_REMEMBERED = 10_000


class Budgets:
    """One budget for each of the addresses seen most recently."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._budgets: OrderedDict[str, Budget] = OrderedDict()

    def of(self, address: str) -> Budget:
        budget = self._budgets.pop(address, None)
        self._budgets[address] = budget or Budget(self._burst, self._per_second, time.monotonic())
        if len(self._budgets) > _REMEMBERED:
            self._budgets.popitem(last=False)
        return self._budgets[address]

    def spend(self, address: str, what: str, patience: float = 0) -> float:
        """The seconds to wait before going ahead. Longer than `patience` is refused."""
        budget = self.of(address)
        wait = budget.spend(time.monotonic())
        if wait > patience:
            budget.refund()
            raise Refusal("too_fast", f"Too many {what} from this address. Wait a moment.")
        return wait


class Limits:
    def __init__(self, room_burst: int) -> None:
        self._rooms = Budgets(room_burst, ROOMS_PER_SECOND) if room_burst else None
        self._misses = Budgets(MISS_BURST, MISSES_PER_SECOND)
        self._reviews = Budgets(REVIEW_BURST, REVIEWS_PER_SECOND)
        self._cpu = Budgets(CPU_BURST_SECONDS, SHARE_OF_CORE)
        self._reviewing = asyncio.Semaphore(REVIEWS_AT_ONCE)
        self._reviewers: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._known: OrderedDict[int, None] = OrderedDict()
        self._looking: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def wait_for_cpu(self, payer: str) -> None:
        """Until its earlier requests are paid for."""
        wait = self._cpu.of(payer).spend(time.monotonic(), 0)
        if wait > MAX_CPU_WAIT_SECONDS:
            raise Refusal("too_fast", "Too much work for this address. Wait a moment.")
        if wait:
            await asyncio.sleep(wait)

    def used_cpu(self, payer: str, seconds: float) -> None:
        self._cpu.of(payer).spend(time.monotonic(), seconds)

    def new_room(self, address: str, count: int = 1) -> None:
        """All or none, so that a class which is refused leaves its maker's budget as it was."""
        if self._rooms is None:
            return
        for spent in range(count):
            try:
                self._rooms.spend(address, "new rooms")
            except Refusal:
                for _ in range(spent):
                    self._rooms.of(address).refund()
                raise

    @asynccontextmanager
    async def review(self, address: str) -> AsyncIterator[None]:
        """One at a time for an address, since a long game's review holds megabytes."""
        self._reviews.spend(address, "reviews")
        async with self._reviewers.setdefault(address, asyncio.Lock()), self._reviewing:
            yield

    def remember(self, address: str, code: str) -> None:
        """This address knows the code, so asking for it again is no guess."""
        pair = hash((address, code))
        self._known.pop(pair, None)
        self._known[pair] = None
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)

    @asynccontextmanager
    async def lookup(self, address: str, code: str) -> AsyncIterator[None]:
        """Only a miss is charged, but the wait comes first: a quick "yes" would tell as much."""
        if hash((address, code)) in self._known:
            yield
            return
        # A look-up counts as a miss until the store answers, so a class must not all ask at once.
        async with self._looking.setdefault(address, asyncio.Semaphore(MISS_BURST // 2)):
            wait = self._misses.spend(address, "unknown codes", MAX_LOOKUP_WAIT_SECONDS)
            if not wait:
                with self._refunded_unless_missed(address, code):
                    yield
                return
        await asyncio.sleep(wait)
        with self._refunded_unless_missed(address, code):
            yield

    @contextmanager
    def _refunded_unless_missed(self, address: str, code: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.code != "no_such_room":
                self._misses.of(address).refund()
            raise
        self._misses.of(address).refund()
        self.remember(address, code)

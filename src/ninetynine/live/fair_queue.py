"""Shares the event loop, so that whoever asks for costly work is the one who waits for it.

All work comes here in short pieces: a message, a bot's move, a step of an HTTP handler, or a read
from a socket that floods. Each is charged what it cost, so nothing needs a price.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

SLICE_SECONDS = 0.001  # of queued work, and then the sockets are read again
_AT_ONCE_SECONDS = 0.004  # of work before any has to queue: enough for a usual batch
# An account that takes more than this share of the process gives way to those that take less.
_FAIR_SHARE = 1 / 200
_USUAL_COST_SECONDS = 0.0001
_QUIET_DEBT_SECONDS = 0.2
_MAX_DEBT_SECONDS = 5

Work: TypeAlias = Callable[[], object]


class Account:
    """What a room or a request has cost lately: when its share will have paid for that."""

    __slots__ = ("paid_at",)

    def __init__(self, paid_at: float) -> None:
        self.paid_at = paid_at

    def charge(self, cost: float, now: float) -> None:
        self.paid_at = min(max(self.paid_at, now) + cost / _FAIR_SHARE, now + _MAX_DEBT_SECONDS)


class FairQueue:
    """Addresses take a slice in turn. Within one, the account that has cost least goes first."""

    def __init__(self, stopwatch: Callable[[], float]) -> None:
        self._stopwatch = stopwatch
        self._lanes: OrderedDict[str, list[tuple[float, int, Account, Work, bool]]] = OrderedDict()
        self._arrivals = count()
        self._spent = 0.0  # since the sockets were last sure to have been read
        self._working = False
        self._server: asyncio.Task[None] | None = None  # while anyone waits

    @property
    def anyone_waits(self) -> bool:
        return bool(self._lanes)

    def account(self, *, urgent: bool = True) -> Account:
        """It opens some seconds in debt, or a burst of new ones would pass quiet tables."""
        return Account(self._stopwatch() + (2 if urgent else 3))

    def run(self, address: str, account: Account, work: Work) -> None:
        """At once, unless the loop has been held long enough. Only the quiet pass a queue."""
        began = self._stopwatch()
        gives_way = self._server and account.paid_at > began + _QUIET_DEBT_SECONDS
        if gives_way or self._working or self._spent > _AT_ONCE_SECONDS:
            self._line_up(address, account, work, takes_a_round=False)
        else:
            self._do(work)
            self._charge(account, began)

    def start(self, address: str, account: Account, work: Work) -> None:
        """For `work` that only sets something going. The loop's next round is charged to it."""
        self._line_up(address, account, work, takes_a_round=True)

    async def turn(self, address: str, account: Account) -> None:
        """What the calling task does next, up to its next `await`, is one piece of work."""
        called = asyncio.Event()
        self.start(address, account, called.set)
        await called.wait()

    def rest(self, seconds: float) -> None:
        """Stop the loop. Its own wait would be ended by every message."""
        time.sleep(max(0, seconds))
        self._spent = 0

    def _line_up(self, address: str, account: Account, work: Work, *, takes_a_round: bool) -> None:
        # Something is charged in advance, or a room's many sockets could all go first at once.
        account.charge(_USUAL_COST_SECONDS, self._stopwatch())
        place = (account.paid_at, next(self._arrivals), account, work, takes_a_round)
        heappush(self._lanes.setdefault(address, []), place)
        self._server = self._server or asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        self._spent = 0
        while self._lanes:
            address, lane = next(iter(self._lanes.items()))
            _, _, account, work, takes_a_round = heappop(lane)
            began = self._stopwatch()
            self._do(work)
            if takes_a_round:
                await asyncio.sleep(0)
            self._charge(account, began)
            if self._spent > SLICE_SECONDS:
                await asyncio.sleep(0)
                self._spent = 0
                self._lanes.move_to_end(address)  # behind those who came meanwhile
            if not lane:
                del self._lanes[address]
        self._server = None

    def _do(self, work: Work) -> None:
        self._working = True
        guarded(work)
        self._working = False

    def _charge(self, account: Account, began: float) -> None:
        now = self._stopwatch()
        self._spent += now - began
        account.charge(now - began, now)


def guarded(work: Work) -> None:
    """A failure is reported as any failed callback's is, and the others go on."""
    try:
        work()
    except Exception as error:
        failure = {"message": "job_failed", "exception": error}
        asyncio.get_running_loop().call_exception_handler(failure)

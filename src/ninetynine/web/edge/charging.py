"""Every request is handled at the cost of the address that sent it.

Each step of a handler, from one `await` to the next, waits for its turn in the tables' queue. So
long work has only to pause now and then, with `await asyncio.sleep(0)`.
"""

import asyncio
import time
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator
from functools import partial
from typing import Any, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from ninetynine.rooms.refusal import Refusal
from ninetynine.web.edge.addresses import client_address
from ninetynine.web.services import services

# Reading a request and writing its answer happen outside the handler.
_OVERHEAD_SECONDS = 0.0002

T = TypeVar("T")


@web.middleware
async def charge_the_caller(request: web.Request, handler: Handler) -> web.StreamResponse:
    async def handle() -> web.StreamResponse:
        return await handler(request)

    async def turn() -> None:
        await queue.turn(address, account)
        if request.transport is None:  # Nobody waits for the answer.
            raise asyncio.CancelledError

    site, address = services(request), client_address(request)
    # Neither a player coming back nor a health check waits behind the pages of their neighbours.
    urgent = request.path == "/healthz" or request.path.endswith("/socket")
    queue, payer = site.hub.queue, f"{address} urgent" if urgent else address
    account = queue.account(urgent=urgent)
    try:
        await site.limits.wait_for_cpu(payer)
    except Refusal as refusal:
        # JSON for a page too, since rendering one is the kind of work that was refused.
        body = {"code": refusal.code, "message": refusal.message}
        return web.json_response(body, status=429, headers={"Retry-After": "2"})
    site.limits.used_cpu(payer, _OVERHEAD_SECONDS)
    await turn()
    return await in_turns(handle(), turn, partial(site.limits.used_cpu, payer))


@types.coroutine
def in_turns(
    work: Coroutine[Any, Any, T],
    turn: Callable[[], Awaitable[None]],
    charge: Callable[[float], None],
) -> Generator[Any, None, T]:
    """Await `work`, and a `turn` after each of its pauses."""
    interruption: BaseException | None = None
    while True:
        began = time.thread_time()
        try:
            awaited = work.throw(interruption) if interruption else work.send(None)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]
        finally:
            charge(time.thread_time() - began)
        interruption = None
        try:
            yield awaited
            yield from turn().__await__()
        except (Exception, asyncio.CancelledError) as error:
            interruption = error  # It was meant for `work`, as in a plain `await`.

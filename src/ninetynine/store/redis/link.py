"""One connection that many tables use at once. It costs far less CPU than redis-py's pool."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from redis.exceptions import ReadOnlyError, ResponseError

from ninetynine.store.redis.servers import FAILURES, TIMEOUT_SECONDS, Servers, transport_of


class Link:
    """Commands go out without waiting for each other, and Redis answers them in order."""

    def __init__(self, servers: Servers, key: str) -> None:
        self.broken = False
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[tuple[float, asyncio.Future[Any]]] = deque()
        self._transport: asyncio.WriteTransport | None = None
        self._settled = asyncio.Event()
        self._failure = "The connection to Redis was lost."
        self._reader = self._loop.create_task(self._read(servers, key))
        self._watchdog = self._loop.call_later(TIMEOUT_SECONDS, self._check_progress)

    async def call(self, *command: bytes) -> Any:
        if self._transport is None:
            await self._settled.wait()
        transport = self._transport
        if transport is None or transport.is_closing():
            raise ConnectionError(self._failure)
        reply = self._loop.create_future()
        self._waiting.append((self._loop.time(), reply))
        packed = [b"$%d\r\n%b\r\n" % (len(part), part) for part in command]
        # No waiting for the buffer to drain, which a dead server would make last for minutes.
        # It cannot grow far: each caller awaits its reply, and silence ends the link.
        transport.write(b"*%d\r\n" % len(command) + b"".join(packed))
        return await reply

    async def close(self) -> None:
        self._reader.cancel()
        await asyncio.wait([self._reader])

    async def _read(self, servers: Servers, key: str) -> None:
        connection = None
        try:
            connection = await servers.connect(key)
            self._transport = transport_of(connection)
            self._settled.set()
            while True:
                try:
                    answer = await connection.read_response()
                except ReadOnlyError:
                    raise  # A failover made this server a replica. Reconnecting finds the new one.
                except ResponseError as error:
                    answer = error
                _resolve(self._waiting.popleft()[1], answer)
        except FAILURES as error:
            self._failure = str(error) or "Redis did not answer in time."
        finally:
            self.broken = True
            self._settled.set()
            self._watchdog.cancel()
            while self._waiting:
                _resolve(self._waiting.popleft()[1], ConnectionError(self._failure))
            if self._transport:
                self._transport.abort()
            if connection:
                with suppress(*FAILURES):
                    await connection.disconnect(nowait=True)

    def _check_progress(self) -> None:
        if self._waiting and self._loop.time() - self._waiting[0][0] > TIMEOUT_SECONDS:
            self._failure = "Redis did not answer in time."
            self._reader.cancel()
        else:
            self._watchdog = self._loop.call_later(TIMEOUT_SECONDS / 4, self._check_progress)


def _resolve(reply: asyncio.Future[Any], answer: object) -> None:
    if not reply.done():
        reply.set_exception(answer) if isinstance(answer, Exception) else reply.set_result(answer)

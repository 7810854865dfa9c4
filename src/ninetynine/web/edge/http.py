"""One HTTP connection: aiohttp's, but counted, and with its caller kept out of the log."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from ninetynine.live.batches import Batches
from ninetynine.web.edge.connections import Connections

_KEEP_ALIVE_SECONDS = 75
# An answer that is not being read stays in memory, and a long game's review is megabytes.
STALL_SECONDS = 30

BaseHandler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


class HttpConnection(web.RequestHandler):
    seated = False
    address = ""

    def __init__(self, server: web.Server, connections: Connections, batches: Batches) -> None:
        super().__init__(
            server,
            loop=asyncio.get_running_loop(),
            access_log=None,  # type: ignore[arg-type]  # Request lines hold room codes.
            auto_decompress=False,
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
        )
        self._connections = connections
        self._stall: asyncio.TimerHandle | None = None
        self._batches = batches
        batches.expect_request()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # aiohttp forgets a transport that it is closing, which may wait for ever on its peer.
        self._wire: Any = transport
        self._connections.opened(self)

    def data_received(self, data: bytes) -> None:
        self._batches.expect_request()
        super().data_received(data)

    def connection_lost(self, exc: BaseException | None) -> None:
        self._connections.closed(self)
        self._end_stall()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = asyncio.get_running_loop().call_later(STALL_SECONDS, self.drop)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._end_stall()

    def drop(self) -> None:
        self._wire.abort()

    def log_exception(self, *args: Any, **details: Any) -> None:
        """aiohttp would name the caller, and quote the bytes of a malformed request."""
        error = details.get("exc_info")
        if not isinstance(error, HttpProcessingError | web.RequestPayloadError):
            logging.getLogger("aiohttp.server").error("request_failed", exc_info=error)

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()


def screened(handle: BaseHandler) -> BaseHandler:
    """Refuse what is sound HTTP, but would fail in aiohttp's router or in our routes."""

    async def screen(request: web.BaseRequest) -> web.StreamResponse:
        if not request.rel_url.raw_path.startswith("/"):
            return _plain_refusal(400, "Ask for a path that starts with a slash.")
        if request.headers.get("Expect", "").lower() not in ("", "100-continue"):
            return _plain_refusal(417, "Only 100-continue can be expected.")
        return await handle(request)

    return screen


def _plain_refusal(status: int, why: str) -> web.Response:
    return web.Response(status=status, text=f"{why}\n", headers={"Server": "ninetynine"})

"""WebSockets. This is the only module that knows the socket library.

aiohttp routes and checks the upgrade request, then gives the connection to picows, which needs
much less CPU and memory for each socket.
"""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import picows.picows
from aiohttp import web
from picows import WSAutoPingStrategy, WSCloseCode, WSFrame, WSListener, WSMsgType, WSTransport

from ninetynine.live.client import CLOSE_REFUSED, CLOSE_RESTART, Socket
from ninetynine.live.hub import Hub
from ninetynine.protocol.messages import MAX_MESSAGE_BYTES
from ninetynine.web.edge.connections import Connections

# A silent peer is pinged after 10 to 15 seconds, and dropped 10 seconds later.
BEAT_SECONDS = 5
_PING_AFTER_BEATS = 3
_DROP_AFTER_BEATS = 5
_BEAT_SLICES = 100
_MAX_CONTROL_FRAMES_PER_BEAT = 500
_CLOSE_WAIT_SECONDS = 2
# After a read that brings this many, the socket is not read again until its address has a turn.
FLOOD_FRAMES = 16
# Then they are written at once, so that a crowd's frames are charged to its room.
MAX_HELD_FRAMES = 128
# A frame up to this size is read, so that it can be told `too_large`. A larger one is cut off.
_MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES
_KERNEL_BUFFER_BYTES = 32 * 1024
# A longer message would grow the buffer that picows keeps for the socket, and it never shrinks.
_MAX_BUFFERED_BYTES = 1000
_FRAME_HEADER_ROOM = 14
_HANDSHAKE_HEADERS = ("Upgrade", "Connection", "Sec-WebSocket-Key", "Sec-WebSocket-Version")

_TEXT = WSMsgType.TEXT
_NO_PROTOCOL = asyncio.Protocol()
_logger = logging.getLogger("picows")
_logger.setLevel(logging.ERROR)
_logger.addFilter(lambda record: record.exc_info is not None)  # A peer's bad frame is no news.
# Given an adapter, picows does not make a logger for each socket.
_shared_logger = logging.LoggerAdapter(_logger)


class Conversation(Protocol):
    @property
    def seated(self) -> bool: ...

    def receive(self, data: bytes) -> None: ...

    def resume(self) -> None: ...

    def closed(self) -> None: ...


class Sockets:
    """Every open socket of the process, and one heartbeat for them all."""

    def __init__(self, connections: Connections, hub: Hub) -> None:
        self.connections = connections
        self.queue = hub.queue
        self._batches = hub.batches
        self._outbox: list[tuple[WSTransport, bytes]] = []
        self._slices: list[set[WebSocket]] = [set() for _ in range(_BEAT_SLICES)]

    def __len__(self) -> int:
        return sum(map(len, self._slices))

    def accept(
        self, request: web.Request, address: str, converse: Callable[[Socket], Conversation]
    ) -> None:
        """Take the connection away from aiohttp. Whatever the handler then returns is dropped."""
        transport, http = request.transport, request.protocol
        if transport is None or transport.is_closing():
            return
        http.transport = None
        http.connection_lost(None)

        raw = transport.get_extra_info("socket")
        for option in (socket.SO_RCVBUF, socket.SO_SNDBUF):
            raw.setsockopt(socket.SOL_SOCKET, option, _KERNEL_BUFFER_BYTES)
        transport.set_write_buffer_limits(high=MAX_MESSAGE_BYTES)

        listener = WebSocket(min(self._slices, key=len), self, address, converse)
        protocol = picows.picows.WSProtocol(  # type: ignore[attr-defined]
            host_port=None,
            ws_path=None,
            is_client_side=False,
            ws_listener_factory=lambda _: listener,
            logger=_shared_logger,
            disconnect_on_exception=True,
            websocket_handshake_timeout=None,
            enable_auto_ping=False,
            auto_ping_idle_timeout=0,
            auto_ping_reply_timeout=0,
            auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
            enable_auto_pong=False,
            max_frame_size=_MAX_FRAME_BYTES,
            extra_headers=None,
            read_buffer_init_size=2048,
        )
        # uvloop keeps the last `data_received` that it saw, and with it all of aiohttp's handler.
        transport.set_protocol(_NO_PROTOCOL)
        transport.set_protocol(protocol)
        protocol.connection_made(transport)
        lines = [f"{name}: {request.headers.get(name, '')[:200]}" for name in _HANDSHAKE_HEADERS]
        text = "\r\n".join(["GET / HTTP/1.1", "Host: ninetynine", *lines, "", ""])
        handshake = text.encode("ascii", "replace")
        protocol.get_buffer(len(handshake))[: len(handshake)] = handshake
        protocol.buffer_updated(len(handshake))

    def send(self, transport: WSTransport, text: bytes) -> None:
        """A batch's frames leave back to back, so their reader, often one proxy, is woken once."""
        if not self._outbox:
            self._batches.at_end(self.flush)
        self._outbox.append((transport, text))
        if len(self._outbox) >= MAX_HELD_FRAMES:
            self.flush()

    def flush(self) -> None:
        outbox, self._outbox = self._outbox, []
        for transport, text in outbox:
            if len(text) <= _MAX_BUFFERED_BYTES:
                transport.send(_TEXT, text)
            else:
                frame = bytearray(_FRAME_HEADER_ROOM) + text
                transport.send_reuse_external_bytearray(_TEXT, frame, _FRAME_HEADER_ROOM)

    async def keep_beating(self) -> None:
        """A slice at a time, so that ten thousand pings never go out at once."""
        loop = asyncio.get_running_loop()
        due = loop.time()
        while True:
            for sockets in self._slices:
                due = max(due + BEAT_SECONDS / _BEAT_SLICES, loop.time())
                await asyncio.sleep(due - loop.time())
                for each in list(sockets):
                    each.beat()

    async def close_all(self) -> None:
        for each in [each for sockets in self._slices for each in sockets]:
            each.close(CLOSE_RESTART)
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_WAIT_SECONDS):
                while len(self):  # noqa: ASYNC110
                    await asyncio.sleep(0.02)


class WebSocket(WSListener):
    __slots__ = (
        "_control_frames",
        "_conversation",
        "_converse",
        "_frames_read",
        "_parts",
        "_peers",
        "_silent_beats",
        "_sockets",
        "_transport",
        "address",
        "stalled",
    )

    def __init__(
        self,
        peers: set["WebSocket"],
        sockets: Sockets,
        address: str,
        converse: Callable[[Socket], Conversation],
    ) -> None:
        self.stalled = False
        self.address = address
        self._peers = peers
        self._sockets = sockets
        self._converse = converse
        self._conversation: Conversation | None = None
        self._parts = b""
        self._frames_read = 0
        self._silent_beats = 0
        self._control_frames = 0

    @property
    def seated(self) -> bool:
        return self._conversation is not None and self._conversation.seated

    def send(self, text: bytes) -> None:
        self._sockets.send(self._transport, text)

    def close(self, code: int) -> None:
        # Reading goes on until the peer agrees. Closing over unread data would reset the
        # connection, and the peer could lose the error that explains why.
        transport = self._transport
        if not (transport.is_close_frame_sent or transport.is_disconnected):
            self._sockets.flush()
            transport.send_close(WSCloseCode(code))
            asyncio.get_running_loop().call_later(_CLOSE_WAIT_SECONDS, self.drop)

    def beat(self) -> None:
        self._control_frames = 0
        self._silent_beats += 1
        if self._silent_beats >= _DROP_AFTER_BEATS:
            self.drop()
        elif self._silent_beats >= _PING_AFTER_BEATS:
            self._transport.send_ping()

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        for handshake in (transport.request, transport.response):
            del handshake.headers  # picows would keep them for the socket's whole life.
        self._peers.add(self)
        self._conversation = self._converse(self)
        del self._converse
        self._sockets.connections.opened(self)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        self._silent_beats = 0
        self._frames_read += 1
        if self._frames_read == FLOOD_FRAMES:
            wire, queue = transport.underlying_transport, self._sockets.queue
            wire.pause_reading()
            queue.start(self.address, queue.account(urgent=False), wire.resume_reading)
        if frame.last_in_buffer:
            self._frames_read = 0
        kind = frame.msg_type
        if kind == _TEXT or kind in (WSMsgType.CONTINUATION, WSMsgType.BINARY):
            data = self._parts + frame.get_payload_as_bytes()
            if kind == WSMsgType.BINARY:
                data = b"\0" + data  # Never valid JSON, so it is refused like any other nonsense.
            if frame.fin or len(data) > MAX_MESSAGE_BYTES:
                self._parts = b""
                if self._conversation:
                    self._conversation.receive(data)
                return
            self._parts = data
        elif kind == WSMsgType.CLOSE:
            self._sockets.flush()
            transport.send_close(WSCloseCode.OK)
            transport.disconnect()
        elif kind == WSMsgType.PING and not self.stalled:
            transport.send_pong(frame.get_payload_as_bytes())
        self._control_frames += 1
        if self._control_frames > _MAX_CONTROL_FRAMES_PER_BEAT:
            self.close(CLOSE_REFUSED)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._peers.discard(self)
        self._sockets.connections.closed(self)
        conversation, self._conversation = self._conversation, None
        if conversation:
            conversation.closed()

    def pause_writing(self) -> None:
        self.stalled = True

    def resume_writing(self) -> None:
        self.stalled = False
        if self._conversation:
            self._conversation.resume()

    def drop(self) -> None:
        if not self._transport.is_disconnected:
            self._transport.disconnect(graceful=False)

"""One socket's conversation: hello first, one message at a time, and not too fast."""

import asyncio
import hashlib

from ninetynine.engine.errors import CodedError
from ninetynine.live.budget import Budget
from ninetynine.live.client import CLOSE_RESTART, Client, Socket, close_code
from ninetynine.live.driver import Driver
from ninetynine.live.hub import Hub
from ninetynine.live.runner import Request
from ninetynine.protocol.frames import PongFrame
from ninetynine.protocol.messages import (
    MAX_MESSAGE_BYTES,
    Hello,
    Ping,
    parse_message,
    parse_object,
    ref_of,
)
from ninetynine.rooms.commands import Play
from ninetynine.rooms.refusal import Refusal

HELLO_SECONDS = 10
# Accepted moves are free, so a program can play instant bots as fast as it likes.
MESSAGE_BURST = 400
MESSAGES_PER_SECOND = 200
MAX_WAITING_MESSAGES = 1000
MAX_WAITING_BYTES = 256 * 1024


def key_of(token: str) -> bytes:
    """Rooms hold only this. A token is random, so its hash needs no salt or stretching."""
    return hashlib.sha256(token.encode()).digest()[:16]


class Connection:
    __slots__ = (
        "_account",
        "_address",
        "_budget",
        "_busy",
        "_client",
        "_code",
        "_driver",
        "_hello_timer",
        "_hub",
        "_hung_up",
        "_is_move",
        "_loop",
        "_taken_at",
        "_waiting",
        "_waiting_bytes",
    )

    def __init__(self, hub: Hub, code: str, socket: Socket, address: str = "") -> None:
        self._address = address
        self._account = hub.strangers  # and its room's, once it has said hello
        self._hub = hub
        self._code = code
        self._client = Client(socket)
        self._loop = asyncio.get_running_loop()
        self._driver: Driver | None = None
        self._budget = Budget(MESSAGE_BURST, MESSAGES_PER_SECOND, self._loop.time())
        self._waiting: list[bytes] = []
        self._waiting_bytes = 0
        self._busy = False
        self._hung_up = False
        self._is_move = False
        self._taken_at = 0.0
        self._hello_timer: asyncio.TimerHandle | None = self._loop.call_later(
            HELLO_SECONDS, self._hello_is_late
        )

    @property
    def seated(self) -> bool:
        return self._client.seat is not None

    def receive(self, data: bytes) -> None:
        client = self._client
        if client.gone:
            return
        if len(data) > MAX_MESSAGE_BYTES:
            refusal = Refusal("too_large", f"A message is at most {MAX_MESSAGE_BYTES} bytes.")
            self._turn_away(refusal, ref_of(data))
        elif len(self._waiting) >= MAX_WAITING_MESSAGES or self._waiting_bytes > MAX_WAITING_BYTES:
            self._turn_away(Refusal("too_fast", "Too many messages are waiting for an answer."))
        else:
            self._waiting.append(data)
            self._waiting_bytes += len(data)
            self._take_next()

    def resume(self) -> None:
        """The peer is reading again."""
        if self._driver:
            self._driver.runner.show(self._client)
        self._take_next()

    def closed(self) -> None:
        """What was sent just before, such as `leave`, is still carried out."""
        self._hung_up = True
        self._take_next()

    def _work(self) -> None:
        """Handle the oldest message, now that its turn has come."""
        data = self._waiting.pop(0)
        self._waiting_bytes -= len(data)
        client = self._client
        if client.gone or self._hub.draining:
            if not (client.gone or self._driver):
                client.close(CLOSE_RESTART)
            self._answered(False)
            return
        try:
            # A stranger's settings are not looked into: explaining wrong ones can be costly.
            is_unread = self._driver is None and parse_object(data).get("type") == "configure"
            message = None if is_unread else parse_message(data)
            if isinstance(message, Hello):
                self._greet(message)
            if message is None or self._driver is None:
                raise Refusal("hello_first", "The first message is hello, with a token.")
        except CodedError as error:
            client.refuse(error, ref_of(data))
            self._answered(False)
            return
        if isinstance(message, Ping):
            client.send(PongFrame(message.ref))
            self._answered(False)
        else:
            self._is_move = isinstance(message, Play)
            self._driver.submit(Request(client, message, self._answered), self._address)

    def _take_next(self) -> None:
        client = self._client
        if self._waiting and not (self._busy or client.gone or client.socket.stalled):
            self._taken_at = self._loop.time()
            delay = self._budget.spend(self._taken_at)
            self._busy = not (delay and self._hung_up)
            if not delay:
                self._line_up()
            elif self._busy:
                self._loop.call_later(delay, self._line_up)
        if self._hung_up and (client.gone or not (self._busy and self._waiting)):
            self._depart()

    def _line_up(self) -> None:
        self._hub.queue.run(self._address, self._account, self._work)

    def _depart(self) -> None:
        self._client.gone = True
        self._stop_hello_timer()
        if self._driver:
            self._driver.remove(self._client)

    def _greet(self, hello: Hello) -> None:
        if self._driver:
            raise Refusal("already_said_hello", "Hello is said once on each socket.")
        self._stop_hello_timer()
        self._client.key = key_of(hello.token)
        self._driver = self._hub.driver(self._code)
        self._account = self._driver.account

    def _answered(self, accepted: bool) -> None:
        if accepted and self._is_move:
            self._budget.refund()
            if observe := self._hub.node.observe_latency:
                observe(self._loop.time() - self._taken_at)
        self._busy = False
        if self._waiting or self._hung_up:
            self._take_next()

    def _stop_hello_timer(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None

    def _hello_is_late(self) -> None:
        self._turn_away(Refusal("hello_first", f"Say hello within {HELLO_SECONDS} seconds."))

    def _turn_away(self, refusal: Refusal, ref: int | None = None) -> None:
        self._client.turn_away(refusal, ref)
        self._depart()


class Rejection:
    """A socket accepted only to be told why not: a browser cannot read a failed handshake."""

    seated = False

    def __init__(self, error: CodedError, socket: Socket) -> None:
        self._client = Client(socket)
        self._client.refuse(error)
        self._code = close_code(error)
        # It stays open for the hello that is probably on its way, so that sending it cannot fail.
        self._timer = asyncio.get_running_loop().call_later(1, self.receive, b"")

    def receive(self, data: bytes) -> None:
        self._client.close(self._code)

    def resume(self) -> None:
        pass

    def closed(self) -> None:
        self._timer.cancel()

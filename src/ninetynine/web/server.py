"""The life of the process: open the store, listen, and drain on SIGTERM."""

import asyncio
import errno
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from aiohttp import web

from ninetynine.bots import LEVELS, bot
from ninetynine.engine.errors import CodedError
from ninetynine.live.node import log
from ninetynine.store import open_store
from ninetynine.web.app import make_app
from ninetynine.web.config import Config
from ninetynine.web.ops import log_as_json

# Running games keep a fifth of the file descriptors to themselves.
_SHARE_OF_FILES = 0.8


def run(config: Config, on_listening: Callable[[int], None]) -> None:
    """Serve until stopped. `on_listening` is given the port."""
    log_as_json()
    config = replace(config, max_sockets=_fit_file_limit(config.max_sockets))
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_serve(config, on_listening))


async def _serve(config: Config, on_listening: Callable[[int], None]) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl-C.
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)

    async with AsyncExitStack() as stack:
        store = await open_store(config.store, durable=config.durable)
        stack.push_async_callback(store.close)
        for level in LEVELS:
            bot(level)  # Loaded now, so that no table waits for it.
        # No access log: request lines hold room codes.
        runner = web.AppRunner(
            make_app(config, store),
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=75,
            shutdown_timeout=3,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await _listen(runner, config)
        # What exists now lives for ever, so collections need not walk it while tables wait.
        gc.freeze()
        on_listening(runner.addresses[0][1])
        await stop.wait()
        log.info("draining")
    log.info("stopped")


async def _listen(runner: web.AppRunner, config: Config) -> None:
    try:
        await web.TCPSite(runner, config.host, config.port, backlog=4096).start()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            why = f"Port {config.port} is in use. Stop what uses it, or choose another --port."
        else:
            why = f"Cannot listen on {config.host}, port {config.port}: {error}."
        raise CodedError("cannot_listen", why) from None


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.SelectorEventLoop()
    return uvloop.new_event_loop()


def _fit_file_limit(max_sockets: int) -> int:
    if sys.platform == "win32":
        return min(max_sockets, 400)  # select() there watches at most 512 sockets.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, 2 * max_sockets)
    with suppress(ValueError, OSError):
        ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, hard))
        soft = ceiling
    return min(max_sockets, int(soft * _SHARE_OF_FILES))

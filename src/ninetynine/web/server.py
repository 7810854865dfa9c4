"""The life of the process: open the store, listen, and drain on SIGTERM."""

import asyncio
import errno
import gc
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial

from aiohttp import web

from ninetynine.bots import LEVELS, bot
from ninetynine.engine.errors import CodedError
from ninetynine.live.node import log
from ninetynine.store import open_store
from ninetynine.web.app import make_app
from ninetynine.web.config import Config
from ninetynine.web.edge.http import HttpConnection, screened
from ninetynine.web.logs import log_as_json
from ninetynine.web.services import SERVICES

# Running games keep a fifth of the file descriptors to themselves.
_SHARE_OF_FILES = 0.8
# The store, the logs and the pages' files need a few of their own.
_SPARE_FILES = 32
_SPARE_SHARE = 0.05
_WINDOWS_SELECT_LIMIT = 512


def run(config: Config, on_listening: Callable[[int], None]) -> None:
    """Serve until stopped. `on_listening` is given the port."""
    log_as_json()
    files = _raise_file_limit(2 * config.max_sockets)
    config = replace(
        config,
        max_sockets=min(config.max_sockets, int(files * _SHARE_OF_FILES)),
        max_connections=files - max(_SPARE_FILES, int(files * _SPARE_SHARE)),
    )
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
        runner = web.AppRunner(make_app(config, store), shutdown_timeout=3)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        listener = await _listen(runner, config)
        stack.callback(listener.close)
        # What exists now lives for ever, so collections need not walk it while tables wait.
        gc.freeze()
        on_listening(listener.sockets[0].getsockname()[1])
        await stop.wait()
        log.info("draining")
    log.info("stopped")


async def _listen(runner: web.AppRunner, config: Config) -> asyncio.Server:
    server, loop = runner.server, asyncio.get_running_loop()
    assert server is not None
    server.request_handler = screened(server.request_handler)
    site = runner.app[SERVICES]
    connect = partial(HttpConnection, server, site.connections, site.hub.batches)
    try:
        return await loop.create_server(connect, config.host, config.port, backlog=4096)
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


def _raise_file_limit(wanted: int) -> int:
    """How many descriptors the process may have, after asking for `wanted`."""
    if sys.platform == "win32":
        return _WINDOWS_SELECT_LIMIT
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, wanted)
    with suppress(ValueError, OSError):
        ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, hard))
        soft = ceiling
    return soft

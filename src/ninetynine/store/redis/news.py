"""Sharded subscriptions to just the rooms that this process holds.

Each server has its own reader, since redis-py's cluster subscriber polls them in turn.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

import structlog
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError

from ninetynine.store.base import STAMP_BYTES, Stored, Watcher
from ninetynine.store.redis.servers import FAILURES, TIMEOUT_SECONDS, Servers

_RETRY_SECONDS = 0.25

log = structlog.get_logger()


@dataclass
class _Feed:
    connection: AbstractConnection
    channels: set[str] = field(default_factory=set)
    heard: bool = True  # since the last ping
    reader: asyncio.Task[None] = field(init=False)


class News:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers
        self._watchers: dict[str, Watcher] = {}
        self._feeds: dict[str, _Feed] = {}
        self._unsettled: set[str] = set()  # channels to subscribe to, or to drop
        self._map_is_doubtful = False
        self._warned = False
        self._work = asyncio.Event()
        self._tasks = [asyncio.create_task(job()) for job in (self._keep_up, self._keep_pinging)]

    def watch(self, channel: str, watcher: Watcher | None) -> None:
        if watcher:
            self._watchers[channel] = watcher
        else:
            self._watchers.pop(channel, None)
        self._unsettled.add(channel)
        self._work.set()

    def slots_may_have_moved(self) -> None:
        self._map_is_doubtful = True
        self._work.set()

    async def close(self) -> None:
        tasks = [*self._tasks, *(feed.reader for feed in self._feeds.values())]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def _keep_up(self) -> None:
        while await self._work.wait():
            self._work.clear()
            if self._map_is_doubtful:
                await asyncio.sleep(_RETRY_SECONDS)
                self._map_is_doubtful = False
                with suppress(*FAILURES):
                    await self._servers.refresh()
            channels, self._unsettled = self._unsettled, set()
            unreachable: set[str] = set()
            for channel in channels:
                name = ""
                try:
                    if (name := self._servers.name_for(channel)) in unreachable:
                        raise ConnectionError
                    await self._settle(channel, name)
                except FAILURES:
                    unreachable.add(name)
                    self._lost({channel})

    async def _settle(self, channel: str, name: str) -> None:
        if channel not in self._watchers:
            for feed in [feed for feed in self._feeds.values() if channel in feed.channels]:
                feed.channels.discard(channel)
                await _send(feed, "SUNSUBSCRIBE", channel)
            return
        if name not in self._feeds:
            self._feeds[name] = feed = _Feed(await self._servers.connect(channel))
            feed.reader = asyncio.create_task(self._read(name, feed))
        self._feeds[name].channels.add(channel)
        await _send(self._feeds[name], "SSUBSCRIBE", channel)

    async def _read(self, name: str, feed: _Feed) -> None:
        try:
            while True:
                message = await feed.connection.read_response()
                feed.heard = True
                if isinstance(message, list) and len(message) == 3:
                    self._deliver(feed, *message)
        except FAILURES as error:
            if isinstance(error, NoPermissionError) and not self._warned:
                self._warned = True
                advice = "Allow this user the channels &ninetynine:*, or moves show seconds late."
                log.warning("redis_channels_denied", advice=advice)
        finally:
            del self._feeds[name]
            self._lost(feed.channels)
            with suppress(*FAILURES):
                await feed.connection.disconnect(nowait=True)

    def _deliver(self, feed: _Feed, kind: bytes, raw_channel: bytes, data: bytes) -> None:
        channel = raw_channel.decode()
        watcher = self._watchers.get(channel)
        if kind == b"smessage" and watcher:
            stored = Stored(data[STAMP_BYTES : 2 * STAMP_BYTES], data[2 * STAMP_BYTES :])
            watcher.swapped(data[:STAMP_BYTES], stored)
        elif kind == b"ssubscribe" and watcher:
            feed.channels.add(channel)  # The answer to an earlier SUNSUBSCRIBE may have dropped it.
            watcher.recheck()
        elif kind == b"ssubscribe":  # Its room has gone to sleep meanwhile.
            feed.channels.add(channel)
            self.watch(channel, None)
        elif kind == b"sunsubscribe" and channel in feed.channels:  # Its slot has moved away.
            feed.channels.discard(channel)
            self._lost({channel})

    def _lost(self, channels: set[str]) -> None:
        self._unsettled |= channels & self._watchers.keys()
        self.slots_may_have_moved()

    async def _keep_pinging(self) -> None:
        while True:
            await asyncio.sleep(TIMEOUT_SECONDS)
            for feed in list(self._feeds.values()):
                if not feed.heard:
                    feed.reader.cancel()
                    continue
                feed.heard = False
                with suppress(*FAILURES):
                    await _send(feed, "PING")


async def _send(feed: _Feed, *command: str) -> None:
    if not feed.connection.is_connected:  # redis-py would reconnect, with no subscriptions.
        raise ConnectionError
    await feed.connection.send_command(*command, check_health=False)

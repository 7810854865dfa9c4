"""The rooms that have a socket on this process. All others sleep in the store, at no cost."""

import asyncio
from contextlib import suppress

from ninetynine.live.batches import Batches
from ninetynine.live.driver import Driver
from ninetynine.live.fair_queue import FairQueue
from ninetynine.live.node import Node
from ninetynine.rooms.codec import decode_room, encode_room
from ninetynine.rooms.codes import new_code, no_such_room
from ninetynine.rooms.lobby import new_room
from ninetynine.rooms.room import ROOM_LIFE_MS, Room
from ninetynine.rooms.settings import Settings
from ninetynine.store.base import Stored, StoreError

_DRAIN_SECONDS = 5


class Hub:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.runners: dict[str, Driver] = {}
        self.queue = FairQueue(node.stopwatch)
        self.batches = Batches(node.store, self.queue)
        self.strangers = self.queue.account()  # for sockets that have not said hello
        self.draining = False

    async def create(self, settings: Settings) -> str:
        node = self.node
        stored = Stored.new(encode_room(new_room(settings, node.now())))
        try:
            while True:
                code = new_code(node.rng)
                if await node.store.swap(code, None, stored, ROOM_LIFE_MS, announce=False):
                    node.rooms_made += 1
                    return code
        except StoreError as error:
            raise node.store_failed(error) from None

    async def load(self, code: str) -> Room:
        await asyncio.sleep(0)  # A long game is slow to decode, so never two without a pause.
        try:
            stored = await self.node.store.load(code)
        except StoreError as error:
            raise self.node.store_failed(error) from None
        if stored is None:
            raise no_such_room()
        return decode_room(stored.body)

    def driver(self, code: str) -> Driver:
        if code not in self.runners:
            self.runners[code] = Driver(self, code)
        return self.runners[code]

    async def drain(self) -> None:
        """Finish the commands in hand, then send everyone off to reconnect."""
        self.draining = True
        for driver in list(self.runners.values()):
            driver.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while self.runners:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        for driver in list(self.runners.values()):
            driver.exit()

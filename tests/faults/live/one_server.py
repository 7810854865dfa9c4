"""One process on SQLite, killed again and again, behind a bad network."""

import asyncio
import sys
from pathlib import Path

from tests.faults.live.crowd import crowd_at
from tests.faults.live.proxy import Proxy
from tests.support.server import Server

_PLANTED = Path(__file__).parents[1] / "planted.py"


async def kill_one_server(folder, rng, *, tables, times, think_seconds, plant=None):
    planted = {"command": (sys.executable, _PLANTED, plant)}
    with Server(folder, "--room-burst", 0, **(planted if plant else {})) as server:
        async with (
            Proxy(server.port, rng) as proxy,
            crowd_at(proxy.url, tables, think_seconds, rng) as crowd,
        ):
            for _ in range(times):
                await crowd.some_tables_move()
                await asyncio.sleep(rng.uniform(0, think_seconds))
                server.kill()
                await asyncio.to_thread(server.start)
            proxy.rough = False
            verdict = await crowd.finish()
    verdict.notes = {"kills": times, **proxy.counts}
    return verdict

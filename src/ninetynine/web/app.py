"""The routes of the site, and the work that runs beside them."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web

from ninetynine.live.hub import Hub
from ninetynine.live.node import Node
from ninetynine.protocol.messages import MAX_MESSAGE_BYTES
from ninetynine.store.base import Store
from ninetynine.web import api, finished, ops
from ninetynine.web.assets import build_id
from ninetynine.web.config import Config
from ninetynine.web.limits import Limits
from ninetynine.web.pages import add_pages
from ninetynine.web.services import SERVICES, Services
from ninetynine.web.sockets import Sockets


def make_app(config: Config, store: Store) -> web.Application:
    app = web.Application(client_max_size=MAX_MESSAGE_BYTES, middlewares=[api.refusals_as_json])
    site = Services(config, Hub(Node(store, build_id())), Limits(config.room_burst), Sockets())
    app[SERVICES] = site
    app.add_routes(
        [
            web.post("/api/rooms", api.post_room),
            web.post("/api/rules", api.post_rules),
            web.get("/api/rooms/{code}/socket", api.get_socket, allow_head=False),
            web.get("/api/rooms/{code}/record", finished.get_record),
            web.get("/api/rooms/{code}/review", finished.get_review),
            web.get("/healthz", ops.get_health),
        ]
    )
    chores = [site.sockets.keep_beating]
    if config.metrics:
        metrics = ops.Metrics(site)
        app.router.add_get("/metrics", metrics.get)
        chores.append(metrics.keep_sampling_lag)
    add_pages(app)

    async def run_chores(_: web.Application) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(chore()) for chore in chores]
        yield
        for task in tasks:
            task.cancel()

    async def drain(_: web.Application) -> None:
        await site.hub.drain()
        await site.sockets.close_all()

    app.cleanup_ctx.append(run_chores)
    app.on_shutdown.append(drain)
    return app

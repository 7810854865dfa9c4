"""Static files."""

from aiohttp import web

from ninetynine.web.assets import build_id, find_asset
from ninetynine.web.bodies import FOREVER, Body


async def static_file(request: web.Request) -> web.Response:
    body: Body | None = find_asset(request.match_info["name"])
    if body is None:
        raise web.HTTPNotFound
    # While a fleet upgrades, a page may ask for another build's file. It must not keep ours.
    current = request.match_info["build"] == build_id()
    return body.response(request, FOREVER if current else "no-store")

"""Making and finding rooms, over HTTP."""

import asyncio
from collections.abc import Mapping
from functools import partial

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from ninetynine.engine.errors import CodedError
from ninetynine.engine.options import clean_options
from ninetynine.engine.rules import Rules
from ninetynine.live.connection import Connection, Rejection
from ninetynine.protocol.messages import MAX_MESSAGE_BYTES, parse_object
from ninetynine.protocol.rule_sheet import rule_sheet
from ninetynine.rooms.codes import clean_code
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.room import Room
from ninetynine.rooms.settings import Settings
from ninetynine.web.addresses import check_origin, client_address, public_url
from ninetynine.web.services import services

_BODY_SECONDS = 10
_STATUS = {
    "bad_origin": 403,
    "no_such_room": 404,
    "no_such_route": 404,
    "no_game": 404,
    "game_in_progress": 409,
    "newer_format": 409,
    "room_unreadable": 409,
    "too_large": 413,
    "upgrade_required": 426,
    "server_full": 429,
    "too_fast": 429,
    "store_unavailable": 503,
}


def status_of(error: CodedError) -> int:
    return _STATUS.get(error.code, 400)


async def create_room(request: web.Request, settings: Mapping[str, object]) -> str:
    check_origin(request)
    site, address = services(request), client_address(request)
    if len(site.sockets) >= site.config.max_sockets:
        raise Refusal("server_full", "The server is full. Games go on; try a new room soon.")
    chosen = Settings().changed(settings)
    site.limits.new_room(address)
    code = await site.hub.create(chosen)
    site.limits.remember(address, code)
    return code


async def find_room(request: web.Request, typed: str) -> str:
    """The code of the room that `typed` names. Nothing changes."""
    code = clean_code(typed)
    site = services(request)
    async with site.limits.lookup(client_address(request), code):
        if code not in site.hub.runners:
            await site.hub.load(code)
    return code


async def load_room(request: web.Request) -> Room:
    return await services(request).hub.load(await find_room(request, request.match_info["code"]))


async def post_room(request: web.Request) -> web.Response:
    code = await create_room(request, await _read_object(request))
    url = f"{public_url(request)}/r/{code}"
    return json_response({"code": code, "url": url}, status=201)


async def post_rules(request: web.Request) -> web.Response:
    options = clean_options(await _read_object(request))
    return json_response({"options": options, "rules": rule_sheet(Rules.from_options(options))})


async def get_socket(request: web.Request) -> web.Response:
    if request.headers.get("Upgrade", "").lower() != "websocket":
        raise Refusal(
            "upgrade_required",
            "This is a WebSocket, but no Upgrade header arrived. A proxy must pass it on.",
        )
    check_origin(request)
    site = services(request)
    try:
        code = await find_room(request, request.match_info["code"])
    except CodedError as error:
        site.sockets.accept(request, partial(Rejection, error))
    else:
        site.sockets.accept(request, partial(Connection, site.hub, code))
    return web.Response()


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not request.path.startswith("/api/"):
        return await handler(request)
    try:
        return await handler(request)
    except CodedError as error:
        status, code, message = status_of(error), error.code, error.message
    except (web.HTTPNotFound, web.HTTPMethodNotAllowed) as error:
        status, code, message = error.status, "no_such_route", f"{error.reason}."
    response = json_response({"code": code, "message": message}, status)
    if status in (429, 503):
        response.headers["Retry-After"] = "2"
    return response


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


async def read_body(request: web.Request) -> bytes:
    too_large = Refusal("too_large", f"A request body is at most {MAX_MESSAGE_BYTES} bytes.")
    if (request.content_length or 0) > MAX_MESSAGE_BYTES:
        raise too_large
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refusal("bad_message", "The request body did not arrive whole.") from None


async def _read_object(request: web.Request) -> dict[str, object]:
    body = await read_body(request)
    return parse_object(body) if body.strip() else {}

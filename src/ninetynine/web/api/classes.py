"""A teacher's class. Its key travels only in a header, so that no log or history holds it."""

import gzip
from collections.abc import Mapping

from aiohttp import web

from ninetynine.engine.spelling import quote, suggest, whole_number
from ninetynine.live.classes import Classes
from ninetynine.protocol.board import Board, NewClass
from ninetynine.protocol.spreadsheet import results_csv
from ninetynine.rooms.classes import MAX_TABLES, USUAL_TABLES
from ninetynine.rooms.refusal import Refusal
from ninetynine.rooms.settings import Settings
from ninetynine.web.api.json import json_response, read_object
from ninetynine.web.edge.addresses import check_origin, client_address
from ninetynine.web.services import SERVICES, services

_CLASSES = web.AppKey("classes", Classes)


def add_classes(app: web.Application) -> None:
    app[_CLASSES] = Classes(app[SERVICES].hub.node)
    app.add_routes(
        [
            web.post("/api/classes", post_class),
            web.get("/api/classes/{id}", get_board),
            web.delete("/api/classes/{id}", delete_class),
            web.get("/api/classes/{id}/results.csv", get_results),
            web.post("/api/classes/{id}/lessons", post_lesson),
        ]
    )


async def create_class(
    request: web.Request, tables: int, settings: Mapping[str, object]
) -> NewClass:
    check_origin(request)
    site, address = services(request), client_address(request)
    if len(site.sockets) >= site.config.max_sockets:
        raise Refusal("server_full", "The server is full. Games go on; try a new class soon.")
    chosen = Settings().changed(settings)
    site.limits.new_room(address, tables)
    made = await request.app[_CLASSES].create(tables, chosen)
    for code in made.codes:
        site.limits.remember(address, code)
    return made


async def post_class(request: web.Request) -> web.Response:
    body = await _read_fields(request, "tables", "settings")
    tables, settings = whole_number(body.get("tables", USUAL_TABLES)), body.get("settings", {})
    if tables is None or not 1 <= tables <= MAX_TABLES:
        raise Refusal("bad_settings", f"tables is a number from 1 to {MAX_TABLES}.")
    if not isinstance(settings, dict):
        raise Refusal("bad_settings", "settings is an object, as for a room.")
    return json_response(await create_class(request, tables, settings), status=201)


async def get_board(request: web.Request) -> web.Response:
    response = json_response(await _board(request))
    if "gzip" in request.headers.get("Accept-Encoding", "") and isinstance(response.body, bytes):
        # It is polled, and aiohttp's own level of compression would be a quarter of its cost.
        response.body = gzip.compress(response.body, compresslevel=1)
        response.headers["Content-Encoding"] = "gzip"
    return response


async def get_results(request: web.Request) -> web.Response:
    board = await _board(request)
    return web.Response(
        body=results_csv(board.pupils),
        content_type="text/csv",
        charset="utf-8",
        headers={
            "Cache-Control": "no-store",
            "Content-Disposition": f'attachment; filename="99-lesson-{board.lesson}.csv"',
        },
    )


async def table_number(request: web.Request, class_id: str, code: str) -> int | None:
    return await request.app[_CLASSES].table_number(class_id, code)


async def post_lesson(request: web.Request) -> web.Response:
    class_id, key = _credentials(request)
    lesson = _lesson((await _read_fields(request, "lesson")).get("lesson"))
    return json_response(await request.app[_CLASSES].begin_lesson(class_id, key, lesson))


async def delete_class(request: web.Request) -> web.Response:
    await request.app[_CLASSES].delete(*_credentials(request))
    return web.Response(status=204)


async def _board(request: web.Request) -> Board:
    class_id, key = _credentials(request)
    return await request.app[_CLASSES].read(class_id, key, _lesson(request.query.get("lesson")))


def _credentials(request: web.Request) -> tuple[str, str]:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise Refusal("key_required", "Send the class's key as 'Authorization: Bearer KEY'.")
    return request.match_info["id"], key.strip()


def _lesson(typed: object) -> int | None:
    number = whole_number(typed)
    if typed is not None and (number is None or number < 1):
        raise Refusal("bad_message", f"lesson is a number from 1, not {quote(typed)}.")
    return number


async def _read_fields(request: web.Request, *names: str) -> dict[str, object]:
    body = await read_object(request)
    for name in body:
        if name not in names:
            raise Refusal("bad_message", f"{quote(name)} is not a field. {suggest(name, names)}")
    return body

"""Everything that a browser asks for outside /api."""

from aiohttp import web

from ninetynine.web.headers import add_security_headers
from ninetynine.web.pages import files, room


def add_pages(app: web.Application) -> None:
    app.on_response_prepare.append(add_security_headers)
    app.add_routes(
        [
            web.get("/r/{code:.+}", room.room_page),
            web.get("/qr/{code}.svg", room.room_qr),
            web.get("/static/{build}/{name:.+}", files.static_file),
        ]
    )

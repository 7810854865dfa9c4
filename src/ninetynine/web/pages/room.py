"""The invite link. Fetching it changes nothing, since messengers do so for their previews."""

from io import BytesIO

import segno
from aiohttp import web

from ninetynine.i18n import known_language
from ninetynine.rooms.codes import clean_code
from ninetynine.web.api.classes import table_number
from ninetynine.web.edge.addresses import public_url
from ninetynine.web.files.bodies import REVALIDATE, Body
from ninetynine.web.pages.language import INVITED_IN
from ninetynine.web.pages.render import query_of, redirect, render
from ninetynine.web.rooms import find_room, load_room

# The work grows with the address, and a visitor chooses the Host in it.
MAX_QR_BYTES = 120


def invite_url(request: web.Request, code: str) -> str:
    return f"{public_url(request)}/r/{code}"


def qr_code(url: str) -> bytes:
    """An SVG image that scales to its box."""
    image = BytesIO()
    # One fixed mask: trying all eight would hold up the tables.
    segno.make_qr(url, error="m", mask=2).save(
        image, kind="svg", light="#fff", omitsize=True, xmldecl=False, svgclass=None, lineclass=None
    )
    return image.getvalue()


async def room_page(request: web.Request) -> web.Response:
    typed = request.match_info["code"]
    room, code = await load_room(request), clean_code(typed)
    if typed != code:
        return redirect(request, f"r/{code}{query_of(request)}")
    if lang := known_language(room.settings.lang or ""):
        request[INVITED_IN] = lang
    table = await table_number(request, room.class_id, code) if room.class_id else None
    url = invite_url(request, code)
    response = render(request, "room.html", code=code, table=table, invite_url=url)
    response.headers["X-Robots-Tag"] = "noindex"
    return response


async def room_qr(request: web.Request) -> web.Response:
    code = await find_room(request, request.match_info["code"])
    url = invite_url(request, code)
    if len(url.encode()) > MAX_QR_BYTES:
        raise web.HTTPRequestURITooLong(text=f"A QR code holds at most {MAX_QR_BYTES} bytes here.")
    return Body(qr_code(url), "image/svg+xml").response(request, REVALIDATE)

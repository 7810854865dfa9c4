"""The security headers of every response."""

import re

from aiohttp import web

_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_DATA_POLICY = "default-src 'none'; frame-ancestors 'none'"
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Server"] = "ninetynine"
    if response.content_type == "text/html":
        headers["Content-Security-Policy"] = _PAGE_POLICY + _sockets(request.host)
        headers["X-Frame-Options"] = "DENY"
        # Not "no-referrer", under which browsers post our own forms with "Origin: null".
        headers["Referrer-Policy"] = "same-origin"
        headers["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
    elif response.content_type not in ("text/css", "text/javascript"):
        headers["Content-Security-Policy"] = _DATA_POLICY


def _sockets(host: str) -> str:
    """Older Safari does not count the site's own WebSockets as 'self'."""
    return f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""

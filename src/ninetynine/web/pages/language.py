"""Which language a visitor reads."""

import re

from aiohttp import web

from ninetynine.i18n import FALLBACK, known_language, languages

COOKIE = "lang"
_COOKIE_SECONDS = 365 * 24 * 3600
_RANGE = re.compile(r"([A-Za-z0-9-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?")


def language_of(request: web.Request) -> str:
    """The address decides, then an earlier choice, then the browser's setting."""
    first_folder = request.path.split("/")[1]
    return (
        known_language(request.query.get("lang", ""))
        or (first_folder if first_folder in languages() else None)
        or usual_language(request)
    )


def usual_language(request: web.Request) -> str:
    """The language for an address that names none."""
    chosen = known_language(request.cookies.get(COOKIE, ""))
    return chosen or preferred_language(request.headers.get("Accept-Language", ""))


def preferred_language(accept_language: str) -> str:
    weighted = [(float(q or 1), tag) for tag, q in _RANGE.findall(accept_language[:500])]
    for weight, tag in sorted(weighted, key=lambda pair: -pair[0]):
        if weight and (lang := known_language(tag)):
            return lang
    return FALLBACK


def remember_choice(request: web.Request, response: web.Response) -> None:
    if lang := known_language(request.query.get("lang", "")):
        response.set_cookie(COOKIE, lang, max_age=_COOKIE_SECONDS, samesite="Lax")

"""The client's files, served from memory under one hash so that they can be cached for ever.

There is no build step: `static/<hash>/js/x.js` is `static/js/x.js` without its comments and
indentation, and relative imports stay inside the same hash.
"""

import hashlib
import json
import posixpath
import re
from functools import cache, lru_cache
from pathlib import Path

from ninetynine.i18n import catalogue, languages
from ninetynine.web.bodies import Body

STATIC = Path(__file__).parent / "static"
TEMPLATES = Path(__file__).parent / "templates"

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Only comments that open a line, and type casts, are taken out: finding the rest needs a parser.
_COMMENT = re.compile(r"^[ \t]*(?://[^\n]*|/\*.*?\*/)|/\*\* @type [^\n]*?\*/ ?", re.M | re.S)
_STATIC_IMPORT = re.compile(r'^(?:import|export)\b(?:[^";=(]*\bfrom)? "(\.[^"]+)";', re.M)
_STRINGS_PATH = re.compile(r"strings/([\w-]+)/([a-z_-]{1,100})\.js")


def slim(source: str) -> str:
    lines = (line.strip() for line in _COMMENT.sub("", source).splitlines())
    return "\n".join(line for line in lines if line)


@cache
def _files() -> dict[str, Body]:
    files = {}
    for path in sorted(STATIC.rglob("*")):
        if content_type := _TYPES.get(path.suffix):
            data = path.read_bytes()
            if content_type.startswith("text/"):
                data = slim(data.decode()).encode()
            files[path.relative_to(STATIC).as_posix()] = Body(data, content_type, best=True)
    return files


@cache
def build_id() -> str:
    """Changes whenever anything that a page is made of does."""
    digest = hashlib.sha256()
    for name, body in _files().items():
        digest.update(name.encode() + body.data)
    for template in sorted(TEMPLATES.rglob("*.html")):
        digest.update(template.read_bytes())
    for lang in languages():
        digest.update(json.dumps(catalogue(lang).messages).encode())
    return digest.hexdigest()[:10]


def asset_path(name: str) -> str:
    """Where a file is served, from the site's root."""
    return f"static/{build_id()}/{name}"


def find_asset(name: str) -> Body | None:
    if strings := _STRINGS_PATH.fullmatch(name):
        return _strings_module(strings[1], strings[2])
    return _files().get(name)


def strings_name(lang: str, *prefixes: str) -> str:
    return f"strings/{lang}/{'-'.join(prefixes)}.js"


@cache
def imports_of(name: str) -> tuple[str, ...]:
    """Every module that loads with this one, so that a page can ask for them all at once."""
    found = [name]
    for module in found:
        for written in _STATIC_IMPORT.findall(_files()[module].data.decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), written))
            if path not in found:
                found.append(path)
    return tuple(found[1:])


@lru_cache(maxsize=128)
def _strings_module(lang: str, prefixes: str) -> Body | None:
    if lang not in languages():
        return None
    messages = catalogue(lang).under(*prefixes.split("-"))
    table = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    source = f'import {{ addStrings }} from "../../js/i18n.js";\naddStrings({table});'
    return Body(source.encode(), _TYPES[".js"])

"""Fetching the site's pages with no browser, and without following redirects."""

import html
import re
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

from tests.support.player import Player


class Answer(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def text(self):
        return html.unescape(self.body.decode())

    def meta(self, name):
        found = re.search(rf'<meta (?:name|property)="{name}" content="([^"]*)"', self.text)
        return found and found[1]


def fetch(server, path, form=None, **headers):
    """A `form` is posted. Header names are written with underscores."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    try:
        connection.request(
            "GET" if form is None else "POST",
            path,
            None if form is None else urlencode(form),
            {name.replace("_", "-"): value for name, value in headers.items()},
        )
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    finally:
        connection.close()


def settings_at(server, address):
    """The settings of the room that an address leads to."""
    with Player(server, re.search(r"\d{9}", address)[0]) as visitor:
        return visitor.room["settings"]

"""Caching, compression, security headers, and addresses that suit a sub-path."""

import gzip
import re
from urllib.parse import urljoin

import brotli
import pytest

from tests.support.site import fetch

PAGES = ["/", "/hi/", "/en/rules", "/hi/class", "/hi/privacy", "/en/offline", "/no/such/page"]


def script_of(server):
    return "/" + re.search(r'src="\./([^"]+)"', fetch(server, "/").text)[1]


def test_files_are_compressed_as_asked_and_cached_for_ever(server):
    path = script_of(server)
    plain = fetch(server, path)
    assert "immutable" in plain.headers["Cache-Control"]
    assert gzip.decompress(fetch(server, path, Accept_Encoding="gzip, br;q=0").body) == plain.body
    assert brotli.decompress(fetch(server, path, Accept_Encoding="gzip, br").body) == plain.body


def test_a_file_asked_for_under_another_builds_hash_is_not_cached(server):
    answer = fetch(server, re.sub(r"/static/\w+/", "/static/0000000000/", script_of(server)))
    assert (answer.status, answer.headers["Cache-Control"]) == (200, "no-store")


@pytest.mark.parametrize("name", ["../assets.py", "%2e%2e/app.py", "strings/xx/table.js", "js/"])
def test_only_the_clients_own_files_are_served(server, name):
    assert fetch(server, f"/static/0/{name}").status == 404


def test_an_unchanged_page_is_not_sent_again_and_keeps_its_policy(server):
    tag = fetch(server, "/", Accept_Language="hi").headers["ETag"]
    again = fetch(server, "/", Accept_Language="hi", If_None_Match=tag)
    assert (again.status, again.body) == (304, b"")
    assert "Content-Security-Policy" not in again.headers
    assert fetch(server, "/", Accept_Language="en", If_None_Match=tag).status == 200


def test_the_home_page_prefetches_exactly_what_a_room_loads(server):
    room = fetch(server, f"/r/{server.create_room()}").text
    needed = re.findall(r'(?:"stylesheet" href|"module" src)="([^"]+)"', room)
    assert set(re.findall(r'"prefetch" href="([^"]+)"', fetch(server, "/en/").text)) == set(needed)


def test_every_page_has_a_strict_policy(server):
    for path in [*PAGES, f"/r/{server.create_room()}"]:
        headers = fetch(server, path).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*|http", policy)
        assert headers["Referrer-Policy"] == "same-origin"


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/nothing", "/sw.js", "/favicon.ico"])
def test_no_response_may_be_sniffed(server, path):
    assert fetch(server, path).headers["X-Content-Type-Options"] == "nosniff"


def test_every_address_in_a_page_stays_under_a_sub_path_and_leads_somewhere(server):
    seen = set()
    for path in [*PAGES, f"/r/{server.create_room()}"]:
        text = re.sub(r'<link rel="(canonical|alternate)".*', "", fetch(server, path).text)
        for address in re.findall(r' (?:href|src|action|formaction)="([^"#?]+)', text):
            behind_proxy = urljoin(f"/games/99{path}", address)
            assert behind_proxy.startswith("/games/99/"), (path, address)
            seen.add(behind_proxy.removeprefix("/games/99"))
    forms = ("/play", "/join", "/tables")
    broken = [p for p in seen if not p.endswith(forms) and fetch(server, p).status != 200]
    assert len(seen) > 20
    assert broken == []

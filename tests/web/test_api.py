import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.player import Player, finish_game
from tests.support.server import Server, wait_until


@pytest.mark.parametrize("body", [b"", b"{}", b"\xef\xbb\xbf{}", b"{}".ljust(16 * 1024)], ids=len)
def test_a_room_needs_no_settings(server, body):
    status, _, room = server.request("/api/rooms", body, method="POST")
    assert status == 201
    assert re.fullmatch("[0-9]{9}", room["code"])
    assert room["url"] == f"{server.url}/r/{room['code']}"
    with Player(server, room["code"]) as player:
        defaults = {"rules": {}, "bots": [], "bot_delay_ms": 900, "turn_seconds": 0}
        assert defaults.items() <= player.room["settings"].items()


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b"{", 400, "bad_message", "JSON"),
        (b"[]", 400, "bad_message", "object"),
        (b'{"rules":' + b"[" * 8000 + b"]" * 8000 + b"}", 400, "bad_message", "nested"),
        (b"{}".ljust(16 * 1024 + 1), 413, "too_large", "16384"),
        (b"{}".ljust(500_000), 413, "too_large", "16384"),
        ({"bot": []}, 400, "bad_settings", "'bots'"),
        ({"bots": ["easy"] * 7}, 400, "bad_settings", "bots"),
        ({"bot_delay_ms": 5001}, 400, "bad_settings", "bot_delay_ms"),
        ({"turn_seconds": 301}, 400, "bad_settings", "turn_seconds"),
        ({"rules": {"lives": 10}}, 400, "bad_value", "1 to 9"),
        ({"rules": {"hand_size": 8}, "bots": ["easy"] * 6}, 400, "too_many_cards", "42"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_settings_are_refused_with_their_cause(server, body, status, code, cause):
    answered, _, refusal = server.request("/api/rooms", body)
    assert (answered, refusal["code"]) == (status, code)
    assert cause in refusal["message"]


def test_settings_may_touch_their_limits(server):
    for delay, clock in [(0, 5), (5000, 300)]:
        with Player(server, server.create_room(bot_delay_ms=delay, turn_seconds=clock)) as player:
            assert player.room["settings"]["turn_seconds"] == clock


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/api/nothing", 404, "no_such_route"),
        ("/api/rooms", 405, "no_such_route"),
        ("/api/rooms/123456789/record", 404, "no_such_room"),
        ("/api/rooms/123456789/socket", 426, "upgrade_required"),
    ],
)
def test_every_refusal_under_api_is_json(server, path, status, code):
    answered, _, refusal = server.request(path)
    assert (answered, refusal["code"]) == (status, code)


def test_another_site_cannot_make_rooms_through_a_visitor(server):
    assert server.request("/api/rooms", {}, {"Origin": "https://other.example"})[0] == 403
    assert server.request("/api/rooms", {}, {"Origin": server.url})[0] == 201


def test_rules_are_checked_and_laid_out_for_the_page(server):
    answer = server.request("/api/rules", {"King": "TEN"})[2]
    assert (answer["options"], answer["rules"]["changed"]) == ({"king": "ten"}, ["K"])


def test_sixty_pupils_on_one_address_are_all_let_in(own_server):
    with ExitStack() as stack:
        for code in [own_server.create_room() for _ in range(10)]:
            for seat in range(6):
                assert own_server.request(f"/r/{code}")[0] == 200
                assert stack.enter_context(Player(own_server, code)).sit("P").room["you"] == seat


def test_one_address_may_make_300_rooms_at_once_but_not_without_end(own_server):
    answers = [own_server.request("/api/rooms", {}) for _ in range(900)]
    assert {status for status, *_ in answers[:300]} == {201}
    assert "too_fast" in {answer["code"] for *_, answer in answers}
    wait_until(lambda: own_server.request("/api/rooms", {})[0] == 201)


def test_guessing_codes_is_slowed_while_the_same_address_plays_on(own_server):
    code = own_server.create_room()
    with ThreadPoolExecutor(150) as pool:
        routes = [f"/api/rooms/{100_000_000 + number}/record" for number in range(250)]
        guesses = [pool.submit(own_server.request, route) for route in routes]
        wait_until(lambda: any(guess.done() and guess.result()[0] == 429 for guess in guesses))
        with Player(own_server, code).sit("A") as player:
            assert player.room["you"] == 0
    assert {guess.result()[0] for guess in guesses} == {404, 429}


def test_a_full_server_refuses_new_rooms_and_keeps_its_games_going(tmp_path):
    with Server(tmp_path, "--max-sockets", "1") as server:
        code = server.create_room()
        with Player(server, code).sit("A") as one, Player(server, code).sit("B") as other:
            status, headers, refusal = server.request("/api/rooms", {})
            assert (status, refusal["code"], headers["Retry-After"]) == (429, "server_full", "2")
            one.start()
            finish_game(one, other)
        wait_until(lambda: server.request("/api/rooms", {})[0] == 201)

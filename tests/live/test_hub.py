"""Live rooms on a real store, with a clock that the test moves."""

import asyncio
import json
import sqlite3
import time
from itertools import count

import pytest
from msgspec.structs import replace

from ninetynine.live.audience import CROWD, SHOWN_AT_ONCE
from ninetynine.live.connection import Connection
from ninetynine.live.hub import Hub
from ninetynine.live.node import Node
from ninetynine.rooms.codec import encode_room
from ninetynine.rooms.room import ROOM_LIFE_MS
from ninetynine.rooms.settings import Settings
from ninetynine.store.base import Stored
from ninetynine.store.sqlite import SqliteStore


class Clock:
    def __init__(self):
        self.ahead_ms = 0

    def __call__(self):
        return time.time() + self.ahead_ms / 1000


class Visitor:
    def __init__(self, hub, code, name, sits=True):
        self.stalled = False
        self.frames = []
        self.close_code = None
        self.connection = Connection(hub, code, self)
        self.say("hello", token=name * 16)
        if sits:
            self.say("sit", name=name)

    def send(self, text):
        self.frames.append(json.loads(text))

    def close(self, code):
        self.close_code = code
        self.connection.closed()

    def say(self, kind, **fields):
        self.connection.receive(json.dumps({"type": kind, **fields}).encode())

    def last(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), {})


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


async def seated(hub, code, name):
    visitor = Visitor(hub, code, name)
    await until(lambda: visitor.last("room").get("you") is not None)
    return visitor


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def hub(tmp_path, clock):
    store = SqliteStore(tmp_path / "rooms.sqlite3", clock=clock)
    hub = Hub(Node(store, now=lambda: int(clock() * 1000)))
    yield hub
    await hub.drain()
    await store.close()


async def test_a_room_that_everyone_has_left_sleeps_and_holds_no_memory(hub):
    code = await hub.create(Settings())
    visitor = await seated(hub, code, "A")
    visitor.connection.closed()
    await until(lambda: not hub.runners)
    assert not (await hub.load(code)).seats[0].person_present


@pytest.mark.parametrize(("margin_ms", "answer"), [(60_000, "room"), (0, "no_such_room")])
async def test_a_join_at_the_end_of_a_rooms_life_gets_all_of_it_or_none(
    hub, clock, margin_ms, answer
):
    code = await hub.create(Settings())
    clock.ahead_ms = ROOM_LIFE_MS - margin_ms + 1
    visitor = Visitor(hub, code, "A")
    await until(lambda: visitor.frames)
    assert visitor.frames[0].get("code", visitor.frames[0]["type"]) == answer


async def test_a_socket_that_is_left_open_does_not_keep_a_room_for_ever(hub, clock):
    code = await hub.create(Settings())
    visitor = await seated(hub, code, "A")
    clock.ahead_ms = ROOM_LIFE_MS + 1
    hub.runners[code].recheck()
    await until(lambda: visitor.close_code)
    assert visitor.last("error")["code"] == "no_such_room"


async def test_a_stalled_socket_gets_only_the_newest_state_when_it_reads_again(hub):
    code = await hub.create(Settings(bots=("easy",) * 3, bot_delay_ms=0))
    host, slow = await seated(hub, code, "A"), await seated(hub, code, "B")
    slow.say("leave")
    await until(lambda: slow.last("room")["you"] is None)
    slow.stalled, slow.frames = True, []
    host.say("start", game=1)
    host.say("leave")
    await until(lambda: host.last("game").get("over"))
    assert slow.frames == []
    slow.stalled = False
    slow.connection.resume()
    assert [frame["type"] for frame in slow.frames] == ["room", "game"]
    assert slow.last("game")["over"]


async def test_a_sockets_messages_are_answered_in_order(hub):
    visitor = await seated(hub, await hub.create(Settings()), "A")
    visitor.frames = []
    for kind in ("start", "ping", "nonsense", "leave"):
        visitor.say(kind, game=1)
    await until(lambda: len(visitor.frames) == 4)
    answers = [frame.get("code", frame["type"]) for frame in visitor.frames]
    assert answers == ["not_enough_players", "pong", "bad_message", "room"]


async def test_last_words_before_hanging_up_are_carried_out(hub):
    code = await hub.create(Settings())
    visitor = await seated(hub, code, "A")
    visitor.say("react", reaction="clap")
    visitor.say("leave")
    visitor.connection.closed()
    await until(lambda: code not in hub.runners)
    assert (await hub.load(code)).seats == ()


async def test_an_error_or_a_pong_carries_the_ref_of_the_message_that_it_answers(hub):
    visitor = await seated(hub, await hub.create(Settings()), "A")
    visitor.frames = []
    for ref, kind in enumerate(("start", "ping", "nonsense", "hello")):
        visitor.say(kind, game=1, token="t" * 16, ref=ref)
    visitor.say("start", game=1)
    visitor.say("ping", ref=True)
    await until(lambda: len(visitor.frames) == 6)
    assert [frame.get("ref") for frame in visitor.frames] == [0, 1, 2, 3, None, None]


async def solo_game(hub, **settings):
    code = await hub.create(Settings(bots=("easy",) * 3, **settings))
    visitor = await seated(hub, code, "A")
    visitor.say("start", game=1)
    await until(lambda: visitor.last("game"))
    return code, visitor


@pytest.mark.parametrize("restarts", [False, True])
async def test_bots_play_on_when_the_clock_is_set_back_an_hour(hub, clock, restarts):
    code, visitor = await solo_game(hub, bot_delay_ms=20)
    visitor.say("leave")
    await until(lambda: visitor.last("room")["you"] is None)
    if restarts:
        hub.runners[code].stop()
        await until(lambda: not hub.runners)
    clock.ahead_ms = -3_600_000
    turn = visitor.last("game")["turn"]
    watcher = Visitor(hub, code, "B")
    await until(lambda: watcher.last("game").get("turn", 0) > turn + 3)


async def test_a_process_whose_clock_is_days_ahead_leaves_a_room_as_it_was(hub):
    code, store = await hub.create(Settings()), hub.node.store
    before = await store.load(code)
    wild = Hub(Node(store, now=lambda: hub.node.now() + 2 * ROOM_LIFE_MS))
    visitor = Visitor(wild, code, "A")
    await until(lambda: visitor.close_code)
    assert await store.load(code) == before


async def test_a_change_from_outside_and_a_deletion_reach_a_live_room(hub):
    code, store = await hub.create(Settings()), hub.node.store
    visitor = await seated(hub, code, "A")
    changed = replace(await hub.load(code), settings=Settings(hints=True))
    await store.swap(code, (await store.load(code)).stamp, Stored.new(encode_room(changed)), 60_000)
    await until(lambda: visitor.last("room")["settings"]["hints"])
    await store.delete(code)
    await until(lambda: visitor.close_code)
    assert visitor.last("error")["code"] == "no_such_room"


async def test_rooms_people_moves_and_games_are_counted(hub):
    _, visitor = await solo_game(hub, bot_delay_ms=0)
    visitor.say("sit", name="Renamed")
    visitor.say("leave")
    await until(lambda: visitor.last("game")["over"])
    node = hub.node
    assert (node.rooms_made, node.people_seated, node.games_finished) == (1, 1, 1)
    assert node.moves == visitor.last("game")["turn"]


async def test_a_crowded_room_limits_each_token_and_still_lets_its_player_back(hub):
    code = await hub.create(Settings())
    await seated(hub, code, "A")
    crowd = [Visitor(hub, code, name, sits=False) for name in "BC" for _ in range(CROWD // 2)]
    await until(lambda: all(visitor.frames for visitor in crowd))
    assert [each.last("error")["code"] for each in crowd if each.close_code] == ["too_many_sockets"]
    await seated(hub, code, "A")


async def test_a_crowd_is_shown_a_change_in_pieces_and_nobody_is_missed_when_some_leave(hub):
    def shown():
        return sum(bool(each.frames) for each in crowd[1:])

    hub = Hub(Node(hub.node.store, stopwatch=count().__next__))  # Each piece fills a slice.
    host = await seated(hub, code := await hub.create(Settings()), "A")
    crowd = [Visitor(hub, code, "A", sits=False) for _ in range(3 * SHOWN_AT_ONCE)]
    await until(
        lambda: all(each.frames for each in crowd) and not hub.runners[code].runner.requests
    )
    for each in crowd:
        each.frames = []
    host.say("react", reaction="clap")
    while not shown():  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert shown() < SHOWN_AT_ONCE
    crowd[0].connection.closed()
    await until(lambda: shown() == len(crowd) - 1)
    await hub.drain()


async def test_settings_before_hello_are_not_looked_into(hub):
    visitor = await seated(hub, code := await hub.create(Settings()), "A")
    visitor.connection = Connection(hub, code, visitor)
    visitor.say("configure", rules={"lifes": 3}, bots=7, ref=5)
    await until(lambda: visitor.last("error"))
    assert (visitor.last("error")["code"], visitor.last("error")["ref"]) == ("hello_first", 5)


@pytest.mark.parametrize(("commits", "answer"), [(True, "reaction"), (False, "store_unavailable")])
async def test_rooms_that_move_together_share_a_commit_and_show_nothing_before_it(
    hub, commits, answer
):
    def authorize(action, detail, *_):
        if (action, detail) != (sqlite3.SQLITE_TRANSACTION, "COMMIT"):
            return sqlite3.SQLITE_OK
        shown_at_commit.append([frame for visitor in visitors for frame in visitor.frames])
        return sqlite3.SQLITE_OK if commits else sqlite3.SQLITE_DENY

    shown_at_commit = []
    hub = Hub(Node(hub.node.store, stopwatch=lambda: 0))
    codes = [await hub.create(Settings()) for _ in range(25)]
    visitors = [await seated(hub, code, "A") for code in codes]
    hub.node.store._db.set_authorizer(authorize)
    for visitor in visitors:
        visitor.frames = []
        visitor.say("react", reaction="clap")
    await until(lambda: all(visitor.frames for visitor in visitors))
    assert shown_at_commit == [[]]
    assert {each.frames[0].get("code", each.frames[0]["type"]) for each in visitors} == {answer}
    assert {bool((await hub.load(code)).reactions) for code in codes} == {commits}
    await hub.drain()

"""Sample rooms and messages, and what must hold for any room that is accepted."""

import json

from msgspec.structs import replace

from ninetynine.engine.errors import CodedError
from ninetynine.live.audience import Audience
from ninetynine.live.client import Client
from ninetynine.rooms.codec import decode_room, encode_room
from ninetynine.rooms.commands import Claim, Leave, Queue, React, Sit, Start
from ninetynine.rooms.lobby import new_room
from ninetynine.rooms.play import play_by_bot
from ninetynine.rooms.presence import attend
from ninetynine.rooms.settings import Settings
from tests.support.random_rules import random_options
from tests.support.rooms import step

NOW = 1_800_000_000_000
HOST, GUEST, ABSENT, SPECTATOR, LATE = KEYS = [bytes([number]) * 16 for number in range(5)]


def some_settings(rng):
    return {
        "rules": random_options(rng) if rng.random() < 0.7 else {},
        "bots": rng.sample(["easy", "medium", "hard"], rng.randrange(3)),
        "bot_delay_ms": 0,
        "turn_seconds": rng.choice([0, 5]),
        "hints": True,
        "lang": "hi",
        "say_total": rng.random() < 0.3,
    }


def some_rooms(rng):
    """In the lobby, just dealt, in play and finished, under several rule sets."""
    rooms = []
    for _ in range(6):
        settings = some_settings(rng)
        settings["rules"] |= {"lives": 2}
        room = new_room(Settings().changed(settings), NOW)
        if rng.random() < 0.3:
            room = replace(room, class_id="1" * 15, lesson=1)
        room = attend(room, "node", frozenset({HOST, GUEST, SPECTATOR}), NOW, resumed=False)
        for key in (HOST, GUEST, ABSENT):
            room = step(room, key, Sit("आशा"), NOW, rng)
        room = step(step(room, SPECTATOR, Claim(3), NOW, rng), GUEST, React("wow"), NOW, rng)
        rooms += [room, room := step(room, HOST, Start(1), NOW, rng)]
        while room.playing and room.match.game.turn < 150:
            room = play_by_bot(room, room.match, room.match.game.to_play, NOW, rng)
            if room.match.game.turn == 9:
                rooms += [room, step(room, GUEST, Leave(), NOW, rng)]
                rooms.append(room := step(room, LATE, Queue("Meera"), NOW, rng))
        rooms.append(room)
    return rooms


def some_message(rng, game=1, turn=0, move=None):
    move = move or {"card": "TD", "value": -10}
    return rng.choice(
        [
            {"type": "hello", "token": "a-token-of-twenty-ch"},
            {"type": rng.choice(["sit", "queue"]), "name": "Ravi", "face": 3, "ref": 7},
            {"type": "configure", **some_settings(rng)},
            *[{"type": "play", "game": game, "turn": turn, "said": 9, **move}] * 3,
            {"type": "hint", "game": game, "turn": turn},
            {"type": rng.choice(["start", "hurry", "end"]), "game": game + rng.randrange(2)},
            {"type": "start", "game": game + rng.randrange(2), "without": [2, 3]},
            {"type": "remove", "id": 2, "ban": True},
            {"type": "configure", "bots": ["easy"], "bot_numbers": [4], "locked": True},
            {"type": rng.choice(["remove", "hand_over", "claim", "nudge", "let_back"]), "id": 3},
            {"type": "answer_claim", "claim": 1234, "allow": True},
            {"type": "react", "reaction": "clap"},
            {"type": rng.choice(["leave", "ping", "here", "clear_wins"])},
        ]
    )


def assert_usable(room):
    """It can be stored, loaded, and sent to every seat and to a spectator."""
    try:
        assert decode_room(encode_room(room)) == room
        audience = Audience("build")
        for key in KEYS:
            audience.clients.append(client := Client(_Socket()))
            client.key = key
        list(audience.publish(room, NOW))
        for client in audience.clients:
            assert client.socket.kinds == ["room", "game"][: 2 if room.match else 1]
    except CodedError as refusal:
        raise AssertionError("accepted at first, and refused later") from refusal


class _Socket:
    stalled = False

    def __init__(self):
        self.kinds = []

    def send(self, text):
        self.kinds.append(json.loads(text)["type"])

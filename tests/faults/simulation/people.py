"""People, who know only what their sockets tell them. In a storm they misbehave too."""

import asyncio

from ninetynine.engine.presets import PRESETS
from ninetynine.live.connection import key_of
from tests.faults.simulation.clock import now
from tests.faults.simulation.network import Wire

_HOUSE_RULES = [
    {},
    {"lives": 1, "bust_at": 40},
    {"hand_size": 7, "nine": "zero", "king": "ten"},
    {"cards": {"J": "0 skip", "Q": "+1/+9 pick"}, "after_bust": "keep", "bust_at": 60},
    *({"preset": preset} for preset in PRESETS),
]


def some_settings(rng):
    return {
        "rules": rng.choice(_HOUSE_RULES),
        "bots": rng.choices(["easy", "medium", "hard"], [8, 8, 1], k=rng.choice([0, 1, 1, 2, 3])),
        "bot_delay_ms": rng.choice([0, 300, 900, 5000]),
        "turn_seconds": rng.choice([0, 0, 5, 15]),
        "hints": rng.random() < 0.5,
        "say_total": rng.random() < 0.2,
    }


class Person:
    def __init__(self, world, code):
        self.world, self.rng, self.code = world, world.rng, code
        self.token = f"token-{self.rng.getrandbits(80):020x}"
        self.key = key_of(self.token)
        self.wires = []
        self.cut_at = self.away_until = 0
        self.wants_a_seat = self.rng.random() < 0.8
        self._tabs = {}  # what each of their sockets has told them
        self.plays = []
        self._think_until = 0

    @property
    def room(self):
        return self._tabs.get(self.wires[0], {}).get("room")

    @property
    def game(self):
        return self._tabs.get(self.wires[0], {}).get("game")

    async def live(self):
        while True:
            await asyncio.sleep(self.rng.uniform(0.05, 1.5))
            if not self.wires:
                if now() >= self.away_until:
                    self._connect()
            elif self.room and self.world.stormy and self.rng.random() < 0.25:
                self._misbehave()
            elif self.room and now() >= self._think_until:
                self._behave()

    def hear(self, wire, frame):
        if frame["type"] in ("room", "game"):
            self._tabs.setdefault(wire, {})[frame["type"]] = frame
            countdown = frame.get("countdown")
            if countdown and frame["moves"] and self.world.mishap(0.3, "races with the clock"):
                self._think_until = now() + countdown["ms"] / 1000 + 2
                last_moment = countdown["ms"] / 1000 + self.rng.uniform(-0.05, 0.02)
                asyncio.get_running_loop().call_later(last_moment, self._play, frame)

    def _connect(self):
        if self.world.processes:
            self.world.step("connections")
            self.wires.append(wire := Wire(self.world, self.rng.choice(self.world.processes), self))
            wire.say({"type": "hello", "token": self.token})

    def _say(self, kind, **fields):
        if self.wires:
            self.rng.choice(self.wires).say({"type": kind, **fields})

    def _behave(self):
        room, game = self.room, self.game
        playing = game and not game["over"]
        if playing and game["moves"]:
            self._play(game)
        elif room["you"] is None:
            if self.wants_a_seat and not playing and self.rng.random() < 0.3:
                self._say("sit", name=self.rng.choice(["आशा", "Ravi", "Meera"]))
        elif room["you"] == room["host"]:
            for claim in room.get("claims", ()):
                self._say("answer_claim", claim=claim["claim"], allow=self.rng.random() < 0.7)
            if not playing and len(room["seats"]) < 2:
                self._say("configure", bots=["easy"])
            elif not playing and self.rng.random() < 0.3:
                self._say("start", game=game["game"] + 1 if game else 1)

    def _play(self, game):
        move = self.rng.choice(game["moves"])
        play = {name: move.get(name) for name in ("card", "value", "target")}
        play |= {"game": game["game"], "turn": game["turn"]}
        if "total" not in move:
            right = self.world.referee.right_total(self.code, play)
            play["said"] = right + self.world.mishap(0.2, "wrong totals")
        self.plays = [*self.plays[-3:], play]
        self._send_play(play)

    def _send_play(self, play):
        self.world.referee.asked(self, play)
        self._say("play", **play)

    def _misbehave(self):
        rng, wire = self.rng, self.rng.choice(self.wires)
        game = self.game or {"game": 0, "turn": 0, "hand": []}
        place = {"game": game["game"], "turn": game["turn"]}
        someone = rng.choice([0, *(seat["id"] for seat in self.room["seats"] if "id" in seat)])
        match rng.randrange(24):
            case 0 | 1:
                wire.cut(silently=rng.random() < 0.4)
            case 2:
                for each in list(self.wires):
                    each.cut(silently=rng.random() < 0.4)
                self.away_until = now() + rng.choice([3, 19, 21, 61, 200])
            case 3 if len(self.wires) < 3:
                self._connect()
            case 4 if not wire.stalled:
                wire.stall(rng.uniform(0, 15))
            case 5:
                self._think_until = now() + rng.uniform(0, 25)
            case 6 | 7 | 8 if self.plays:
                self._send_play(rng.choice(self.plays))
            case 9 | 10 if game["hand"]:  # out of turn, or for a turn or a game that is gone
                field = rng.choice(list(place))
                place[field] -= rng.randrange(3)
                self._send_play({**place, "card": rng.choice(game["hand"])})
            case 11 if rng.random() < 0.3:
                self._say("leave")
            case 12:
                self._say("sit", name="Ravi")
            case 13:
                self._say("react", reaction="clap")
            case 14 | 15:
                self._say("claim", id=someone)
            case 16:
                self._say("hint", **place)
            case 17:
                self._say("hurry", game=game["game"])
            case 18:
                self._say("start", game=game["game"] + rng.randrange(3))
            case 19:
                self._say(rng.choice(["remove", "hand_over"]), id=someone)
            case 20 | 21:
                settings = some_settings(rng)
                self._say("configure", **dict(rng.sample(list(settings.items()), 2)))
            case _:
                self._say("ping")

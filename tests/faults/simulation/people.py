"""People, who know only what their sockets tell them. In a storm they misbehave too."""

import asyncio

from ninetynine.engine.presets import PRESETS
from ninetynine.live.connection import key_of
from tests.faults.simulation.clock import now
from tests.faults.simulation.network import Wire

_HOUSE_RULES = [
    {},
    {"lives": 1, "bust_at": 40},
    {"hand_size": 8, "lives": 1},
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


def some_people(world, code):
    people = []
    for number in range(world.rng.randint(1, 8)):
        shares = people and world.rng.random() < 0.3
        people.append(Person(world, code, f"P{number}", people[-1].phone if shares else Phone()))
    return people


class Phone:
    """Those who share one lose their sockets together, and are put down together."""

    def __init__(self):
        self.people = []
        self.locked_until = self.unwatched_until = 0

    def lock(self, seconds, *, silently=False):
        self.locked_until = now() + seconds
        for person in self.people:
            for wire in list(person.wires):
                wire.cut(silently=silently)


class Person:
    def __init__(self, world, code, name, phone):
        self.world, self.rng, self.code = world, world.rng, code
        self.name, self.phone = name, phone
        phone.people.append(self)
        self.token = f"token-{self.rng.getrandbits(80):020x}"
        self.key = key_of(self.token)
        self.wires = []
        self.cut_at = self.away_until = 0
        self.wants_a_seat = self.rng.random() < 0.8
        self._tabs = {}  # what each of their sockets has told them
        self.plays = []
        self._think_until = 0
        self._waiting = (None, 0)  # for what, and since when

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
                if now() >= max(self.away_until, self.phone.locked_until):
                    self._connect()
            elif now() < self.phone.unwatched_until:
                continue
            elif self.room and self.world.stormy and self.rng.random() < 0.25:
                self._misbehave()
            elif self.room and now() >= self._think_until:
                self._behave()

    def hear(self, wire, frame):
        if frame["type"] in ("room", "game"):
            self._tabs.setdefault(wire, {})[frame["type"]] = frame
            countdown = frame.get("countdown")
            watching = now() >= self.phone.unwatched_until
            if (
                watching
                and countdown
                and frame["moves"]
                and self.world.mishap(0.3, "races with the clock")
            ):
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
            self.world.referee.said(self, kind)
            self.rng.choice(self.wires).say({"type": kind, **fields})

    def _behave(self):
        room, game = self.room, self.game
        playing, you = game and not game["over"], room["you"]
        own = {} if you is None else room["seats"][you]
        if playing and game["moves"]:
            self._play(game)
        elif own.get("nudged") or own.get("present") is False:
            self._say("here")
        elif you is None and room.get("deserted") and playing:
            self._say("end", game=game["game"])
        elif you is None and not room.get("queued"):
            if self.wants_a_seat and self.rng.random() < 0.3:
                self._say(self.rng.choice(["queue", "queue", "sit"]), name=self.name)
        else:
            self._nudge_if_kept_waiting()
            if you is not None and you == room["host"]:
                self._host(playing)

    def _nudge_if_kept_waiting(self):
        room, game = self.room, self.game or {"game": 0, "turn": 0, "to_play": None}
        number = room["host"] if game["to_play"] is None else game["to_play"]
        if number in (None, room["you"]) or number >= len(room["seats"]):
            return
        seat = room["seats"][number]
        wait = (game["game"], game["turn"], seat.get("id"))
        if wait != self._waiting[0]:
            self._waiting = (wait, now())
        elif now() - self._waiting[1] > 20 and not (seat["bot"] or seat.get("nudged")):
            self._say("nudge", id=seat["id"])

    def _host(self, playing):
        room, rng = self.room, self.rng
        for claim in room.get("claims", ()):
            self._say("answer_claim", claim=claim["claim"], allow=rng.random() < 0.7)
        for banned in room.get("banned", ()):
            if rng.random() < 0.05:
                self._say("let_back", id=banned["id"])
        if not playing and len(room["seats"]) < 2:
            self._say("configure", bots=["easy"])
        elif not playing and rng.random() < 0.3:
            absent = [s["id"] for s in room["seats"] if not s["present"] and rng.random() < 0.7]
            self._say("start", game=self.game["game"] + 1 if self.game else 1, without=absent)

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
        match rng.randrange(30):
            case 0 | 1:
                wire.cut(silently=rng.random() < 0.4)
            case 2:
                self.phone.lock(rng.choice([3, 19, 21, 61, 200]), silently=rng.random() < 0.4)
                self.world.count("shared phones locked" if self.phone.people[1:] else "locks")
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
                self._say(rng.choice(["sit", "queue"]), name=rng.choice(["आशा", self.name]))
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
                self._say(rng.choice(["remove", "hand_over"]), id=someone, ban=rng.random() < 0.7)
            case 20 | 21:
                settings = some_settings(rng)
                self._say("configure", **dict(rng.sample(list(settings.items()), 2)))
            case 22 if rng.random() < 0.5:
                self.phone.unwatched_until = now() + rng.choice([25, 40, 250])
            case 23:
                self._say("nudge", id=someone)
            case 24:
                self._say("end", game=game["game"])
            case 25 if rng.random() < 0.3:
                self._say("clear_wins")
            case 26:
                self._say("configure", locked=rng.random() < 0.2)
            case _:
                self._say("ping")

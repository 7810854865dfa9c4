"""A room under test, with a clock that moves only when it is told to."""

from random import Random

import pytest
from msgspec.structs import replace

from ninetynine import Game, Rules
from ninetynine.engine.errors import CodedError
from ninetynine.rooms.codec import decode_room, encode_room
from ninetynine.rooms.commands import Play, Sit, Start
from ninetynine.rooms.lobby import new_room
from ninetynine.rooms.presence import attend
from ninetynine.rooms.settings import Settings
from ninetynine.rooms.step import step, tick


class Table:
    """Each person is known by a letter, which is also their key and their name."""

    def __init__(self, people="", **settings):
        self.now = 1_000_000
        self.rng = Random(1)
        self.here = set()
        self.room = new_room(Settings().changed(settings), self.now)
        for person in people:
            self.arrive(person)
            self.do(person, Sit(person))

    @property
    def game(self):
        return self.room.match.game

    @property
    def names(self):
        return [seat.name for seat in self.room.seats]

    @property
    def host(self):
        return self.names[self.room.seat_with_id(self.room.host)]

    def do(self, person, command):
        self._store(step(self.room, person.encode(), command, self.now, self.rng))

    def refusal(self, person, command):
        with pytest.raises(CodedError) as refused:
            self.do(person, command)
        return refused.value.code

    def arrive(self, person):
        self.here.add(person)
        self.attend()

    def vanish(self, person):
        self.here.discard(person)
        self.attend()

    def attend(self, node="node", resumed=False):
        keys = frozenset(person.encode() for person in self.here)
        self._store(attend(self.room, node, keys, self.now, resumed=resumed))

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1000
            self.attend()
            self._store(tick(self.room, self.now, self.rng))

    def deal(self, hands, **position):
        """Start the next game from a drawn position: "KS TD 2C 5H | JS JD 9H 3C"."""
        self.do(self.host, Start(self.room.match.number + 1 if self.room.match else 1))
        cards = [hand.split() for hand in hands.split("|")]
        game = Game.setup(Rules.from_options(self.room.settings.rules), cards, **position)
        self._store(replace(self.room, match=replace(self.room.match, game=game)))
        return self

    def move(self, card, **fields):
        return Play(self.room.match.number, self.game.turn, card, **fields)

    def _store(self, room):
        self.room = decode_room(encode_room(room))
        assert self.room == room

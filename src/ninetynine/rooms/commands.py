"""What a person can ask of a room. Commands set and never toggle, so a retry is always safe."""

from typing import Any, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from ninetynine.rooms.settings import Level, Reaction


class Message(Struct, gc=False, tag_field="type"):
    pass


class Sit(Message, tag="sit"):
    """Take a seat, or change the name on one's own."""

    name: str


class Leave(Message, tag="leave"):
    pass


class Configure(Message, tag="configure", forbid_unknown_fields=True):
    rules: dict[str, Any] | UnsetType = UNSET
    bots: list[Level] | UnsetType = UNSET
    bot_delay_ms: int | UnsetType = UNSET
    turn_seconds: int | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    say_total: bool | UnsetType = UNSET


class Start(Message, tag="start"):
    game: int


class Play(Message, tag="play"):
    game: int
    turn: int
    card: str
    value: int | None = None
    target: int | None = None
    said: int | None = None  # the new total, under `say_total`


class AskHint(Message, tag="hint"):
    game: int
    turn: int


class Hurry(Message, tag="hurry"):
    """The bots do not pause until a person moves: for one person alone, or once all are out."""

    game: int


class React(Message, tag="react"):
    reaction: Reaction


class Remove(Message, tag="remove"):
    """The host removes a person. An `id` stays the same when seats move up."""

    id: int


class HandOver(Message, tag="hand_over"):
    """The host makes another person the host."""

    id: int


class Claim(Message, tag="claim"):
    """A spectator asks the host for the seat of a person who is away: "that is me"."""

    id: int


class AnswerClaim(Message, tag="answer_claim"):
    claim: int
    allow: bool


HostCommand: TypeAlias = Configure | Start | Remove | HandOver | AnswerClaim
Command: TypeAlias = Sit | Leave | Play | Hurry | React | Claim | HostCommand

"""What a client may send."""

from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from ninetynine.rooms.settings import Level, Reaction


class _Message(Struct, gc=False, tag_field="type"):
    pass


class Hello(_Message, tag="hello"):
    token: Annotated[str, Meta(min_length=16, max_length=128)]


class Ping(_Message, tag="ping"):
    """Scripts cannot see WebSocket pings, so the page has a beat of its own."""


class Sit(_Message, tag="sit"):
    """Take a seat, or change the name on one's own."""

    name: str


class Leave(_Message, tag="leave"):
    pass


class Configure(_Message, tag="configure", forbid_unknown_fields=True):
    rules: dict[str, Any] | UnsetType = UNSET
    bots: list[Level] | UnsetType = UNSET
    bot_delay_ms: int | UnsetType = UNSET
    turn_seconds: int | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    say_total: bool | UnsetType = UNSET


class Start(_Message, tag="start"):
    game: int


class Play(_Message, tag="play"):
    game: int
    turn: int
    card: str
    value: int | None = None
    target: int | None = None
    said: int | None = None  # the new total, under `say_total`


class AskHint(_Message, tag="hint"):
    game: int
    turn: int


class Hurry(_Message, tag="hurry"):
    """Skip to the end, once only bots are left."""

    game: int


class React(_Message, tag="react"):
    reaction: Reaction


class Remove(_Message, tag="remove"):
    """The host removes a person. An `id` stays the same when seats move up."""

    id: int


class HandOver(_Message, tag="hand_over"):
    """The host makes another person the host."""

    id: int


class Claim(_Message, tag="claim"):
    """A spectator asks the host for the seat of a person who is away: "that is me"."""

    id: int


class AnswerClaim(_Message, tag="answer_claim"):
    claim: int
    allow: bool


ClientMessage: TypeAlias = (
    Hello
    | Ping
    | Sit
    | Leave
    | Configure
    | Start
    | Play
    | AskHint
    | Hurry
    | React
    | Remove
    | HandOver
    | Claim
    | AnswerClaim
)

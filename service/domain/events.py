"""The events that the referee writes in every game. With a ruleset's own events they are the game's whole log."""

from typing import Annotated, Any, Generic, Literal

from msgspec import Meta

from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import By as By
from gamenight.kit.schema import Event, MoveT, NoEvent
from gamenight.kit.schema import MovePlayed as MovePlayed
from service.domain.endings import Result, Status

Audience = Literal["all", "side"] | int


class GameCreated(Event, frozen=True, tag="game_created"):
    """Always the first event."""


class SeatTaken(Event, frozen=True, tag="seat_taken"):
    """A player took a seat or accepted an invitation."""

    seat: int
    name: str


class SeatDeclined(Event, frozen=True, tag="seat_declined"):
    """A player turned an invitation down, which aborts the game."""

    seat: int
    name: str


class GameStarted(Event, frozen=True, tag="game_started"):
    """Every seat is filled, and turn 1 begins."""


class MoveSealed(Event, Generic[MoveT], frozen=True, tag="move_sealed"):
    """A seat submitted in a turn that several play at once. Only that seat sees `move`."""

    seat: int
    move: MoveT | None
    by: By


class MessageSent(Event, frozen=True, tag="message"):
    """Table talk. `text` is null for those it was not meant for."""

    seat: int
    to: Annotated[Audience, Meta(description="`all`, the sender's `side`, or one seat.")]
    text: str | None


class SeatForfeited(Event, frozen=True, tag="seat_forfeited"):
    """A seat gave up or ran out of time. Its side ranks last, and is played by default moves."""

    seat: int
    reason: Literal["resignation", "timeout"]


class GameEnded(Event, frozen=True, tag="game_ended"):
    """Always the last event. Only a `finished` game has a result."""

    status: Status
    result: Result | None


NAMING_EVENTS = SeatTaken | SeatDeclined
PLAIN_EVENTS = GameCreated | SeatTaken | SeatDeclined | GameStarted | MessageSent | SeatForfeited | GameEnded


def log_type(rules: AnyRuleset) -> Any:
    """The union of all that a log of this ruleset can hold."""
    sealed: Any = MoveSealed
    played: Any = MovePlayed
    common = PLAIN_EVENTS | sealed[rules.move_type] | played[rules.move_type]
    return common if rules.event_type is NoEvent else common | rules.event_type

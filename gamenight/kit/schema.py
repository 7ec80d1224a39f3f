"""The shapes that every game shares on the wire. Docstrings and `Meta` descriptions become the API's reference."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from gamenight.kit.errors import Invalid

EPOCH = datetime.fromtimestamp(0, UTC)

Time = Annotated[datetime, Meta(tz=True)]
"""A time in an answer. The zone is what makes its schema a `date-time`."""
Sides = tuple[tuple[int, ...], ...]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's options. Every one has a default."""


class Move(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    """What a seat does in a turn. No two of a game's moves share a `type`."""

    # The SDK's moves have `type_` and `to_dict`. These let a move from `gamenight.engine` stand in for one of them.

    @property
    def type_(self) -> str:
        return str(self.__struct_config__.tag)

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return fields


class Event(Struct, frozen=True, kw_only=True, tag_field="type"):
    """Something that happened in a game. The referee fills in `id`, `turn` and `at`."""

    id: Annotated[int, Meta(description="1, 2, 3 and so on, the same for every viewer.")] = 0
    turn: Annotated[int, Meta(description="The turn during which it happened.")] = 0
    at: Time = EPOCH

    @property
    def type_(self) -> str:
        return str(self.__struct_config__.tag)


class NoEvent(Event, frozen=True, tag="no_event"):
    """Never happens. It is the `event_type` of a game that has no events of its own."""


MoveT = TypeVar("MoveT", bound=Move)
PlayedBy = Literal["seat", "timeout", "forfeit"]
By = Annotated[
    PlayedBy, Meta(description="`seat` chose the move; after a `timeout` or `forfeit` it is the default move.")
]
Fallback = Annotated[
    str,
    Meta(description="Present if a bot failed to choose, so that this was played instead: why, such as `exception`."),
]


class MovePlayed(Event, Generic[MoveT], frozen=True, tag="move_played"):
    """A move was applied, and the game's own events follow. `move` is null while it stays face down."""

    seat: int
    move: MoveT | None
    by: By
    fallback: Fallback | UnsetType = UNSET


class MoveRange(Struct, frozen=True):
    """A field of a listed move that takes any integer from `min` to `max`, whatever its other fields hold."""

    move: Annotated[int, Meta(description="An index into `legal_moves`.")]
    field: str
    min: int
    max: int


class KeyFrame(Struct, frozen=True):
    """Where a moving thing is at one moment. Between two key frames it moves in a straight line."""

    t: Annotated[int, Meta(description="Milliseconds since the shot began.")]
    x: Annotated[int, Meta(description="Millimetres.")]
    y: Annotated[int, Meta(description="Millimetres.")]
    angle: Annotated[int, Meta(description="Tenths of a degree; 0 for a thing whose turning does not matter.")] = 0


class View(Struct, frozen=True, kw_only=True, tag_field="ruleset"):
    """The table as one seat, or a spectator, sees it. A game's view narrows `options` and `legal_moves`."""

    seat: Annotated[int | None, Meta(description="Whose view this is; null for a spectator.")]
    options: Options = Options()
    legal_moves: Annotated[
        Sequence[Move], Meta(description="Each can be sent as it is. Empty unless this seat is to move.")
    ]
    move_ranges: Annotated[
        Sequence[MoveRange], Meta(description="The fields of `legal_moves` that take other values too.")
    ] = ()


class ScoreLine(Struct, frozen=True):
    """One entry of a score sheet."""

    section: Annotated[str, Meta(description="The round or phase that it belongs to.")]
    label: str
    seats: Annotated[tuple[int, ...], Meta(description="Each of these seats gets the points.")]
    points: int
    counts: Annotated[bool, Meta(description="False for a figure outside the totals, such as a tie-break.")] = True


class ScoreSheet(Struct, frozen=True):
    """The itemised score so far. It is public, and a seat's total is the sum of its lines that count."""

    unit: Annotated[str, Meta(description="What the points are, such as `rounds`, `hits` or `tenths`.")]
    lowest_wins: bool
    totals: Annotated[tuple[int, ...], Meta(description="By seat.")]
    lines: tuple[ScoreLine, ...]


def members(union: Any) -> tuple[Any, ...]:
    """The classes in a union, or the one class that stands in its place."""
    return get_args(union) or (union,)


def parse(data: object, kind: Any, field: str) -> Any:
    """Turn decoded JSON into `kind`, or refuse it, naming the place under `field` that is wrong."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        if "got `float`" not in str(error):
            raise misfit(error, field) from None
    try:
        return msgspec.convert(with_integers(data), kind)
    except msgspec.ValidationError as error:
        raise misfit(error, field) from None


def with_integers(data: Any) -> Any:
    """Decoded JSON with each number such as `1000.0` as an `int`, which is what JSON Schema takes it for."""
    if isinstance(data, dict):
        return {key: with_integers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [with_integers(value) for value in data]
    if isinstance(data, float) and data.is_integer() and abs(data) <= 2**53:  # beyond that, floats skip integers
        return int(data)
    return data


def misfit(error: msgspec.ValidationError, field: str = "") -> Invalid:
    """Turn msgspec's error into a refusal whose `field` is the path of the value that is wrong."""
    reason, _, path = str(error).partition(" - at `$")
    named = re.fullmatch(r"Object (?:contains unknown|missing required) field `(.*)`", reason)
    place = field + path.removesuffix("`") + (f".{named[1]}" if named else "")
    return Invalid(place.lstrip(".") or "body", f"{reason}.")

"""The options, moves, events and view of Tobacconist Tobogganists."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit import Event, KeyFrame, Move, Options, View

Phase = Literal["push", "cigarette", "billboard", "over"]
RunOutcome = Literal["off_side", "stuck", "touched", "clean"]

Across = Annotated[int, Meta(description="Millimetres from the left side.")]
Down = Annotated[int, Meta(description="Millimetres down from the summit.")]
Direction = Annotated[int, Meta(description="Tenths of a degree from +x towards +y: 900 is straight down.")]
Speed = Annotated[int, Meta(description="Millimetres a second.")]
Hole = Annotated[int, Meta(description="An index into the view's `holes`.")]
Team = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=7, extra_json_schema={"x-seat": True})], ...], Meta(min_length=1, max_length=4)
]


class TobogganOptions(Options, frozen=True):
    """The options of Tobacconist Tobogganists."""

    steepness: Annotated[int, Meta(ge=7, le=25, description="The mountain's slope in degrees.")] = 12
    shake: Annotated[int, Meta(ge=0, le=300, description="Hand shake and the bearings' drift, in per cent.")] = 100
    teams: Annotated[
        Annotated[tuple[Team, ...], Meta(min_length=2, max_length=8)] | None,
        Meta(description="Lists of seats, of equal size, whose totals are added. By default each seat is alone."),
    ] = None


class TobogganHole(Struct, frozen=True):
    """A hole in which a cigarette can stand."""

    x: Across
    y: Down


class TobogganBillboard(Struct, frozen=True):
    """A billboard, hung between the cigarettes in two holes."""

    first: Hole
    second: Hole


class TobogganShot(Struct, frozen=True):
    """A push as it came out."""

    x: Across
    direction: Direction
    speed: Speed
    drift: Annotated[int, Meta(description="The bearings' sideways pull in mm/s², towards +x.")]


class TobogganRun(Struct, frozen=True):
    """An entry of the score pad, and where the toboggan's centre was when the run ended."""

    seat: int
    outcome: RunOutcome
    lane: Annotated[int | None, Meta(description="0 to 4 from the left, if the foot was reached.")]
    points: int
    x: Across
    y: Down
    angle: Annotated[int, Meta(description="Of the toboggan, in tenths of a degree: 900 is nose down.")]


class TobogganPush(Move, frozen=True, tag="push"):
    """Shove the toboggan from the summit."""

    x: Across
    direction: Direction
    speed: Speed


class TobogganPlaceCigarette(Move, frozen=True, tag="place_cigarette"):
    """Stand a cigarette in an empty hole."""

    hole: Hole


class TobogganPlaceBillboard(Move, frozen=True, tag="place_billboard"):
    """Hang a billboard between the cigarettes in two holes. `first` is the lower index."""

    first: Hole
    second: Hole


class TobogganPlaceNothing(Move, frozen=True, tag="place_nothing"):
    """Do without the obstacle on offer. Doing without a cigarette does not give up the billboard."""


TobogganMove = TobogganPush | TobogganPlaceCigarette | TobogganPlaceBillboard | TobogganPlaceNothing


class TobogganPushed(Event, frozen=True, tag="tobogganists.pushed"):
    """A seat made a run."""

    seat: int
    intent: TobogganPush
    shot: TobogganShot
    path: tuple[KeyFrame, ...]
    cigarettes_touched: Annotated[tuple[int, ...], Meta(description="Their holes, in the order first touched.")]
    billboards_touched: tuple[TobogganBillboard, ...]
    run: TobogganRun


class TobogganCigarettePlaced(Event, frozen=True, tag="tobogganists.cigarette_placed"):
    """A seat stood a cigarette in a hole."""

    seat: int
    hole: Hole


class TobogganBillboardPlaced(Event, frozen=True, tag="tobogganists.billboard_placed"):
    """A seat hung a billboard."""

    seat: int
    billboard: TobogganBillboard


class TobogganEndedEarly(Event, frozen=True, tag="tobogganists.ended_early"):
    """Nobody scored in a whole row of the pad, so the game is over before the eighth."""

    row: Annotated[int, Meta(description="From 1.")]


TobogganEvent = TobogganPushed | TobogganCigarettePlaced | TobogganBillboardPlaced | TobogganEndedEarly


class TobogganView(View, frozen=True, kw_only=True, tag="tobogganists"):
    """The mountain and the score pad. Nothing is hidden."""

    options: TobogganOptions
    legal_moves: Sequence[TobogganMove]
    phase: Annotated[Phase, Meta(description="What `to_play` is asked for.")]
    to_play: Annotated[int | None, Meta(description="Null once the game is over.")]
    row: Annotated[int, Meta(description="The row of the pad that is being filled, 1 to 8.")]
    holes: tuple[TobogganHole, ...]
    cigarettes: Annotated[tuple[int, ...], Meta(description="The holes that hold one, in the order placed.")]
    billboards: tuple[TobogganBillboard, ...]
    cigarettes_left: int
    billboards_left: int
    runs: Annotated[tuple[TobogganRun, ...], Meta(description="The score pad, row by row.")]
    totals: Annotated[tuple[int, ...], Meta(description="Each seat's own points, before teams' are added.")]

"""Downdraft Skiing's options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit import Event, KeyFrame, Move, Options, View

Material = Literal["cotton_wool", "ping_pong", "paper"]
Side = Literal["near", "far"]
Action = Literal["blow", "wait", "touch", "cross"]
Offence = Literal["fall", "touch", "cross"]
Ending = Literal["on_table", "fell", "finished"]

Millimetres = Annotated[int, Meta(description="Millimetres.")]
Speed = Annotated[int, Meta(description="Millimetres a second.")]
Round = Annotated[int, Meta(description="1 to 3.")]
Team = Annotated[int, Meta(description="Team 0 is seats 0 and 1, team 1 is seats 2 and 3, and so on.")]
Angle = Annotated[
    int,
    Meta(
        description="Tenths of a degree: 0 is towards the finish and 900 towards the far side. "
        "0 to 1800 from the near side, -1800 to 0 from the far side."
    ),
]
Strength = Annotated[
    int, Meta(description="The speed in mm/s that the blow would add to a ball of mass 1 at the blower's edge.")
]
Duration = Annotated[int, Meta(description="Milliseconds that the ball runs before the teammate acts.")]


class SkiingOptions(Options, frozen=True):
    """The options of Downdraft Skiing."""

    cans: Annotated[int, Meta(ge=5, le=9, description="Each further can makes the table 400 mm longer.")] = 5
    stagger: Annotated[
        int, Meta(ge=0, le=200, description="Millimetres by which each can stands off the middle, towards its gate.")
    ] = 0
    shake: Annotated[int, Meta(ge=0, le=300, description="Shake and wobble, as a percentage of the usual.")] = 100
    drawn_course: Annotated[
        bool, Meta(description="Our addition: each can's place is drawn by chance, once for the whole game.")
    ] = False


class SkiingBlow(Move, frozen=True, tag="blow"):
    """Blow the ball from your own side: away from it, or along the table."""

    angle: Angle
    strength: Strength
    duration: Duration


class SkiingWait(Move, frozen=True, tag="wait"):
    """Let the ball run."""

    duration: Duration


class SkiingTouch(Move, frozen=True, tag="touch"):
    """A foul, for 1 point: stop the ball dead. It takes 300 ms."""


class SkiingCross(Move, frozen=True, tag="cross"):
    """A foul, for 2 points: leave your side for one blow from your teammate's."""

    angle: Angle
    strength: Strength
    duration: Duration


SkiingMove = SkiingBlow | SkiingWait | SkiingTouch | SkiingCross


class SkiingCan(Struct, frozen=True):
    """A can's centre. Its gate is the gap from it to the `gate` side's edge."""

    x: Millimetres
    y: Millimetres
    gate: Annotated[Side, Meta(description="The near edge is y = 0.")]


class SkiingBall(Struct, frozen=True):
    """The ball's centre and its velocity."""

    x: Millimetres
    y: Millimetres
    vx: Speed = 0
    vy: Speed = 0


class SkiingRun(Struct, frozen=True):
    """One team's run with one ball."""

    round: Round
    team: Team
    material: Material
    status: Literal["running", "finished", "cut_off"] = "running"
    time: Annotated[int, Meta(description="Milliseconds on the clock; 60,000 for a run that was cut off.")] = 0
    moves: int = 0
    gates: Annotated[int, Meta(description="Gates passed, which is also the index in `cans` of the next one.")] = 0
    falls: int = 0
    touches: int = 0
    crossings: int = 0
    points: Annotated[int, Meta(description="Its penalties, or a cut-off's score in their place. No bonus.")] = 0


class SkiingPuff(Struct, frozen=True):
    """A blow's direction and strength."""

    angle: Annotated[int, Meta(description="Tenths of a degree: 0 is towards the finish, 900 towards the far side.")]
    strength: Strength


class SkiingMoment(Struct, frozen=True):
    """When, during a move, the ball passed a can's gate or struck the can."""

    can: Annotated[int, Meta(description="An index into `cans`.")]
    t: Annotated[int, Meta(description="Milliseconds since the move began.")]


class SkiingBallRolled(Event, frozen=True, tag="downdraft-skiing.ball_rolled"):
    """What a move did to the ball. Every move has one."""

    seat: int
    action: Action
    intent: Annotated[SkiingPuff | None, Meta(description="The blow as it was meant; null for `wait` and `touch`.")]
    shot: Annotated[SkiingPuff | None, Meta(description="The blow as it came out.")]
    wobble: Annotated[int, Meta(description="Tenths of a degree by which the blown ball then veered.")]
    path: tuple[KeyFrame, ...]
    gates: Annotated[tuple[SkiingMoment, ...], Meta(description="The gates that it passed, and that count.")]
    hits: Annotated[tuple[SkiingMoment, ...], Meta(description="The cans that it bounced off.")]
    ending: Ending
    ball: Annotated[SkiingBall, Meta(description="After the move. A fallen ball has been put back.")]
    run: Annotated[SkiingRun, Meta(description="After the move.")]


class SkiingPenaltyGiven(Event, frozen=True, tag="downdraft-skiing.penalty_given"):
    """A team was penalised during this seat's move."""

    seat: int
    offence: Offence
    points: int


class SkiingRunEnded(Event, frozen=True, tag="downdraft-skiing.run_ended"):
    """A team finished or was cut off. The next run starts with the ball at rest on the start."""

    run: SkiingRun
    limit: Annotated[
        Literal["time", "moves", "penalties"] | None, Meta(description="What cut the run off; null if it finished.")
    ]


class SkiingRoundEnded(Event, frozen=True, tag="downdraft-skiing.round_ended"):
    """Every team has had its run with this ball."""

    round: Round
    fastest: Annotated[tuple[int, ...], Meta(description="The teams that take -2; none if no team finished.")]


SkiingEvent = SkiingBallRolled | SkiingPenaltyGiven | SkiingRunEnded | SkiingRoundEnded


class SkiingView(View, frozen=True, kw_only=True, tag="downdraft-skiing"):
    """A table of Downdraft Skiing. Nothing is hidden."""

    options: SkiingOptions
    legal_moves: Sequence[SkiingMove]
    teams: Annotated[int, Meta(description="How many. Even seats are on the near side, odd seats on the far side.")]
    length: Annotated[int, Meta(description="Millimetres: x runs from 0 at the start's end to this at the finish's.")]
    width: Annotated[int, Meta(description="Millimetres: y runs from 0 at the near edge to this at the far edge.")]
    cans: Annotated[tuple[SkiingCan, ...], Meta(description="In the order in which their gates are passed.")]
    ball: SkiingBall
    to_play: Annotated[int | None, Meta(description="The seat whose turn it is; null once the game is over.")]
    run: Annotated[SkiingRun, Meta(description="The run in progress, or the last one once the game is over.")]
    earlier_runs: Annotated[tuple[SkiingRun, ...], Meta(description="Every run before `run`, in order.")]
    time_to_beat: Annotated[int | None, Meta(description="The best of this round's earlier runs, in milliseconds.")]

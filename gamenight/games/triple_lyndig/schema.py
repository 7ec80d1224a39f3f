"""Triple Lyndig's options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit import Event, KeyFrame, Move, Options, View

Phase = Literal["start", "commit", "heckle", "flick", "perform", "discard", "over"]
Ring = Literal["average", "excellent", "perfect"]
Role = Literal["skater", "partner"]
ObstacleKind = Literal["octopus", "banana"]
Piece = Literal["puck", "octopus", "banana"]
Edge = Literal["top", "bottom", "left", "right"]
Hitch = Literal["apart", "same_zone", "no_ring"]

CardId = Annotated[str, Meta(max_length=40, description="A card's `id`, as in the ruleset's `data.cards`.")]
Zone = Annotated[int, Meta(description="0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.")]
Team = Annotated[tuple[int, ...], Meta(description="The Skater's seat and, in pairs, the Partner's.")]
X = Annotated[int, Meta(description="Millimetres from the left edge.")]
Y = Annotated[int, Meta(description="Millimetres from the top edge.")]
Direction = Annotated[int, Meta(description="Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).")]
Speed = Annotated[int, Meta(description="Millimetres a second. On clear ice a piece slides speed² / 2000 mm.")]
TeamCards = Annotated[tuple[CardId, ...] | None, Meta(description="Null for all but the team.")]


class LyndigOptions(Options, frozen=True):
    """The options of Triple Lyndig."""

    partners: Annotated[
        Literal["by_seat", "random"],
        Meta(description="Pair the first two seats, the next two and so on, or draw the pairs."),
    ] = "by_seat"
    singles: Annotated[bool, Meta(description="Everyone skates alone, with the Skater deck.")] = False
    programs: Annotated[
        Annotated[tuple[Annotated[int, Meta(ge=2, le=40)], ...], Meta(min_length=1, max_length=4)] | None,
        Meta(description="The flags for each program. By default one program of 20, or of 10 in singles."),
    ] = None
    shake: Annotated[int, Meta(ge=0, le=300, description="Hand shake, as a percentage of the usual.")] = 100


class LyndigStart(Move, frozen=True, tag="start"):
    """The Skater picks the bullseye on which the team starts."""

    zone: Zone


class LyndigCommit(Move, frozen=True, tag="commit"):
    """Lay five of your eight cards face down for this turn. The other three are your reserve."""

    cards: Annotated[tuple[CardId, ...], Meta(max_length=8)]


class LyndigThrowObstacle(Move, frozen=True, tag="throw_obstacle"):
    """A watcher puts an obstacle on the rink's edge and flicks it."""

    obstacle: ObstacleKind
    edge: Edge
    along: Annotated[int, Meta(description="Millimetres: x on the top or bottom edge, y on the left or right.")]
    direction: Direction
    speed: Speed


class LyndigHold(Move, frozen=True, tag="hold"):
    """A watcher throws nothing in this turn."""


class LyndigFlick(Move, frozen=True, tag="flick"):
    """Flick your puck, at the cost of a flag."""

    direction: Direction
    speed: Speed


class LyndigStand(Move, frozen=True, tag="stand"):
    """Leave your puck where it is. You may flick again if your teammate does."""


class LyndigPerform(Move, frozen=True, tag="perform"):
    """Play one of your committed cards."""

    card: CardId


class LyndigRest(Move, frozen=True, tag="rest"):
    """Play no card. The Skater's rest ends the turn; the Partner's leaves one card unanswered."""


class LyndigDiscard(Move, frozen=True, tag="discard"):
    """Discard these cards of your reserve, or none, face down."""

    cards: Annotated[tuple[CardId, ...], Meta(max_length=8)]


LyndigMove = (
    LyndigStart
    | LyndigCommit
    | LyndigThrowObstacle
    | LyndigHold
    | LyndigFlick
    | LyndigStand
    | LyndigPerform
    | LyndigRest
    | LyndigDiscard
)


class LyndigHole(Struct, frozen=True):
    """A hole on a zone's rim."""

    x: X
    y: Y


class LyndigFlag(Struct, frozen=True):
    """A completion flag."""

    zone: Zone
    hole: Annotated[LyndigHole | None, Meta(description="Null if no hole was free: it counts, but is not on the ice.")]


class LyndigObstacle(Struct, frozen=True):
    """An obstacle on the ice, and the seat that threw it."""

    seat: int
    kind: ObstacleKind
    x: X
    y: Y


class LyndigPuck(Struct, frozen=True):
    """A performer's puck."""

    seat: int
    x: X
    y: Y
    zone: Zone
    ring: Annotated[Ring | None, Meta(description="The best ring that it touches.")]
    began_in: Annotated[int, Meta(description="The zone in which it began this turn.")]
    flicks: Annotated[int, Meta(description="How often it has been flicked in this turn.")] = 0
    crossed: Annotated[bool, Meta(description="Its only flick went from corner to far corner: a Triple Lyndig.")] = (
        False
    )


class LyndigHand(Struct, frozen=True):
    """A performer's cards. Only the team sees which they are."""

    seat: int
    role: Role
    face_down: Annotated[int, Meta(description="How many committed cards are still to be played.")]
    held: Annotated[tuple[CardId, ...] | None, Meta(description="The eight drawn, and later the reserve.")]
    committed: TeamCards
    discarded: Annotated[tuple[CardId, ...] | None, Meta(description="Played or discarded since the last shuffle.")]


class LyndigPlay(Struct, frozen=True):
    """A card that was played."""

    seat: int
    card: CardId
    ring: Ring
    points: Annotated[int, Meta(description="What it added. A x3 on a card of 8 adds 16.")]


class LyndigPerformance(Struct, frozen=True):
    """One team's skate of one program."""

    program: Annotated[int, Meta(description="From 1.")]
    team: Team
    flags: Annotated[int, Meta(description="How many flags the team starts with.")]
    turn_points: Annotated[tuple[int, ...], Meta(description="What the cards scored in each turn begun so far.")] = ()
    bonus: Annotated[int | None, Meta(description="For the zone with the fewest flags; null until the end.")] = None


class LyndigStroke(Struct, frozen=True):
    """How a piece is sent on its way."""

    direction: Direction
    speed: Speed


class LyndigPath(Struct, frozen=True):
    """How one piece moved in a shot. `seat` owns it."""

    piece: Piece
    seat: int
    frames: tuple[KeyFrame, ...]
    left_rink: bool


class LyndigPerformanceBegan(Event, frozen=True, tag="triple-lyndig.performance_began"):
    """A team has picked its bullseye on an empty rink, and starts with freshly shuffled decks."""

    program: int
    team: Team
    flags: int


class LyndigTurnBegan(Event, frozen=True, tag="triple-lyndig.turn_began"):
    """A turn of the performance begins, with the pucks here."""

    number: Annotated[int, Meta(description="From 1 in each performance.")]
    pucks: tuple[LyndigPuck, ...]


class LyndigCardsHandled(Event, frozen=True, tag="triple-lyndig.cards_handled"):
    """A performer drew, committed or discarded cards, which only the team sees."""

    seat: int
    team: Team
    how: Literal["drawn", "committed", "discarded"]
    cards: TeamCards


class LyndigShot(Event, frozen=True, tag="triple-lyndig.shot"):
    """A puck or an obstacle was flicked. The first path is its own, and the others are of what it moved."""

    seat: int
    piece: Piece
    intent: LyndigStroke
    shot: Annotated[LyndigStroke, Meta(description="As it came out.")]
    paths: tuple[LyndigPath, ...]


class LyndigPuckFell(Event, frozen=True, tag="triple-lyndig.puck_fell"):
    """A puck left the rink, and came back at `x`, `y`."""

    seat: int
    zone: Zone
    x: X
    y: Y
    free: Annotated[bool, Meta(description="An obstacle knocked it off, so it costs no flags.")]


class LyndigFlagsPlanted(Event, frozen=True, tag="triple-lyndig.flags_planted"):
    """Flags were spent on this seat's puck: one for a flick, three for a fall."""

    seat: int
    flags: tuple[LyndigFlag, ...]
    flags_left: int


class LyndigCardPlayed(Event, frozen=True, tag="triple-lyndig.card_played"):
    """A performer turned up a card and scored it."""

    play: LyndigPlay


class LyndigTurnEnded(Event, frozen=True, tag="triple-lyndig.turn_ended"):
    """The cards are over for this turn, and the obstacles leave the rink."""

    number: int
    points: int
    hitch: Annotated[
        Hitch | None,
        Meta(
            description="Why no card could be played: the pucks were `apart`, one was in the `same_zone` as at the "
            "start of the turn, or the Skater's touched `no_ring`."
        ),
    ]


class LyndigPerformanceEnded(Event, frozen=True, tag="triple-lyndig.performance_ended"):
    """A team is out of flags, and gets its bonus."""

    performance: LyndigPerformance
    zone_flags: Annotated[tuple[int, ...], Meta(description="The flags in each zone.")]


LyndigEvent = (
    LyndigPerformanceBegan
    | LyndigTurnBegan
    | LyndigCardsHandled
    | LyndigShot
    | LyndigPuckFell
    | LyndigFlagsPlanted
    | LyndigCardPlayed
    | LyndigTurnEnded
    | LyndigPerformanceEnded
)


class LyndigView(View, frozen=True, kw_only=True, tag="triple-lyndig"):
    """The rink of Triple Lyndig."""

    options: LyndigOptions
    legal_moves: Sequence[LyndigMove]
    phase: Phase
    to_play: Annotated[int | None, Meta(description="The seat whose move it is.")]
    performances: Annotated[
        tuple[LyndigPerformance, ...], Meta(description="The running order: skated, on the ice and to come.")
    ]
    current: Annotated[int, Meta(description="The index in `performances` of the one on the ice.")]
    flags_left: int
    flags: tuple[LyndigFlag, ...]
    pucks: Annotated[tuple[LyndigPuck, ...], Meta(description="The Skater's first; empty until the team starts.")]
    obstacles: tuple[LyndigObstacle, ...]
    hands: Annotated[tuple[LyndigHand, ...], Meta(description="The performers', the Skater's first.")]
    stands: Annotated[int, Meta(description="How many performers have stood since the last flick.")]
    played: Annotated[tuple[LyndigPlay, ...], Meta(description="This turn's cards, in order.")]

"""Competitive Figure Skating's options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from gamenight.kit import Event, KeyFrame, Move, Options, View

Nationality = Literal["russian", "american", "other"]
Colour = Literal["red", "yellow", "green", "blue"]
Phase = Literal["set_aside", "reveal", "routine", "toss", "over"]

BlockId = Annotated[int, Meta(description="A block's id, 0 to 4.")]
Tenths = Annotated[int, Meta(description="Tenths of a point.")]
TimeLeft = Annotated[int, Meta(description="Milliseconds left of the routine's minute.")]
Cards = Annotated[tuple[Nationality, ...], Meta(description="By seat. The performer's is the skater; the rest judge.")]


class SkatingOptions(Options, frozen=True):
    """The options of Competitive Figure Skating."""

    teams: Annotated[bool, Meta(description="Everyone secretly backs a nation, and the top nation wins.")] = False
    youngest_first: Annotated[
        Annotated[tuple[Annotated[int, Meta(ge=0, le=4, extra_json_schema={"x-seat": True})], ...], Meta(max_length=5)]
        | None,
        Meta(description="Every seat, the youngest player first. By default a later seat is younger."),
    ] = None
    shake: Annotated[int, Meta(ge=0, le=300, description="How much hands shake, in per cent.")] = 100
    drawn_blocks: Annotated[
        bool, Meta(description="Our addition: each block's size and sway are drawn by chance, once for the whole game.")
    ] = False


class SkatingSetAside(Move, frozen=True, tag="set_aside"):
    """With `teams`: put one card face down, and back that nation. All seats do so at once."""

    card: Nationality


class SkatingReveal(Move, frozen=True, tag="reveal"):
    """Play a card for the next performance. All seats do so at once."""

    card: Nationality


class SkatingStandBlock(Move, frozen=True, tag="stand_block"):
    """Stand a block on a free spot of the rink. It takes three seconds."""

    block: BlockId
    spot: Annotated[int, Meta(description="0 to 15, in rows of four from the judges' wall.")]


class SkatingStack(Move, frozen=True, tag="stack"):
    """Put a die on top of a standing block. An aim of 0, 0 is squarely on what lies beneath."""

    block: BlockId
    colour: Colour
    care: Annotated[int, Meta(description="Milliseconds to spend, 500 to 8000. More care means less shake.")]
    x: Annotated[int, Meta(description="Aim to the right, in tenths of a millimetre, -60 to 60.")] = 0
    y: Annotated[int, Meta(description="Aim away from the judges, in tenths of a millimetre, -60 to 60.")] = 0


class SkatingEndRoutine(Move, frozen=True, tag="end_routine"):
    """Stop, and keep what is standing."""


class SkatingToss(Move, frozen=True, tag="toss"):
    """Slide a removed die from your place at the judges' wall towards a point of the rink."""

    x: Annotated[int, Meta(description="Millimetres from the left wall, 0 to 400.")]
    y: Annotated[int, Meta(description="Millimetres from the judges' wall, 40 to 400.")]
    force: Annotated[int, Meta(description="The die's speed in mm/s, 500 to 2000. More force means more shake.")]


class SkatingKeepDie(Move, frozen=True, tag="keep_die"):
    """Do not toss."""


SkatingMove = (
    SkatingSetAside
    | SkatingReveal
    | SkatingStandBlock
    | SkatingStack
    | SkatingEndRoutine
    | SkatingToss
    | SkatingKeepDie
)


class SkatingDie(Struct, frozen=True):
    """A stacked die. `x` and `y` are its centre, in tenths of a millimetre from the centre of its block."""

    colour: Colour
    x: int
    y: int


class SkatingWindow(Struct, frozen=True):
    """Where the next die may land without felling the stack, edges included, in the units of a `stack` move's aim."""

    min_x: int
    max_x: int
    min_y: int
    max_y: int


class SkatingShape(Struct, frozen=True):
    """A block is a square pillar."""

    value: Annotated[int, Meta(description="Its base value, in tenths of a point.")]
    width: Annotated[int, Meta(description="Millimetres.")]
    height: Annotated[int, Meta(description="Millimetres.")]
    sway: Annotated[
        float, Meta(description="Millimetres that it gives under a hand or a blow, for each die of its stack.")
    ]


class SkatingBlock(Struct, frozen=True):
    """A block, and the dice on it."""

    id: int
    value: Annotated[int, Meta(description="Its base value, in tenths of a point.")]
    spot: Annotated[int | None, Meta(description="Null until it is stood on the rink.")]
    dice: Annotated[tuple[SkatingDie, ...], Meta(description="From the bottom up.")]
    worth: Annotated[int, Meta(description="What its dice would score, in tenths of a point.")]
    lean: Annotated[
        int, Meta(description="At the worst level, how far the centre of mass is towards the edge, in per cent.")
    ]
    window: SkatingWindow
    shape: (
        Annotated[SkatingShape, Meta(description="Only with `drawn_blocks`; else see `data.blocks`.")] | UnsetType
    ) = UNSET


class SkatingShot(Struct, frozen=True):
    """A toss as it came out of a shaking hand."""

    angle: Annotated[int, Meta(description="Tenths of a degree, turning from the x axis towards the y axis.")]
    speed: Annotated[int, Meta(description="Millimetres a second.")]


class SkatingHit(Struct, frozen=True):
    """A tossed die struck a block."""

    t: Annotated[int, Meta(description="Milliseconds since the toss began.")]
    speed: Annotated[int, Meta(description="The closing speed, in mm/s.")]
    block: Annotated[SkatingBlock, Meta(description="The block as the blow left it.")]
    shed: Annotated[tuple[Colour, ...], Meta(description="The dice that fell off it, from the bottom up.")]


class SkatingPerformance(Struct, frozen=True):
    """A performance that has been marked. All marks are in tenths of a point."""

    round: int
    performer: int
    cards: Cards
    technical_merit: Annotated[int, Meta(description="At most 60.")]
    excess: Annotated[int, Meta(description="The technical merit above the cap, kept for tie-breaks.")]
    artistic_impression: Annotated[int, Meta(description="At most 60.")]
    amounts: Annotated[tuple[int, ...], Meta(description="By seat: what each judge gave and got. 0 for the performer.")]
    missed: Annotated[tuple[int, ...], Meta(description="The seats whose toss hit no block.")]


class SkatingNation(Struct, frozen=True):
    """With `teams`: the points scored under one nationality's cards."""

    nationality: Nationality
    total: Tenths


class SkatingCardsRevealed(Event, frozen=True, tag="figure-skating.cards_revealed"):
    """The skater and the judges are known, the dice are spilled, and the minute begins."""

    round: int
    performer: int
    cards: Cards


class SkatingBlockStood(Event, frozen=True, tag="figure-skating.block_stood"):
    """The performer stood a block on the rink."""

    seat: int
    block: BlockId
    spot: int
    time_left: TimeLeft


class SkatingDieStacked(Event, frozen=True, tag="figure-skating.die_stacked"):
    """The performer let go of a die. If the stack fell, all its dice have left the rink."""

    seat: int
    intent: SkatingStack
    die: Annotated[SkatingDie, Meta(description="Where it landed.")]
    fallen: Annotated[tuple[SkatingDie, ...], Meta(description="The whole stack if it fell; otherwise empty.")]
    block: Annotated[SkatingBlock, Meta(description="The block afterwards.")]
    time_left: TimeLeft


class SkatingRoutineEnded(Event, frozen=True, tag="figure-skating.routine_ended"):
    """The unused dice left the rink, and the judges may toss."""

    seat: int
    worth: Annotated[int, Meta(description="The best four blocks before any toss and before the cap, in tenths.")]


class SkatingDieTossed(Event, frozen=True, tag="figure-skating.die_tossed"):
    """A judge tossed a die. With no `hits` it costs them 0.5, which the performer gets."""

    seat: int
    intent: SkatingToss
    shot: SkatingShot
    path: tuple[KeyFrame, ...]
    hits: tuple[SkatingHit, ...]


class SkatingMarked(Event, frozen=True, tag="figure-skating.marked"):
    """A performance got its marks."""

    performance: SkatingPerformance


class SkatingOrderFixed(Event, frozen=True, tag="figure-skating.order_fixed"):
    """The first round is over, and the seats will perform in this order in the second."""

    order: tuple[int, ...]


class SkatingTeamsShown(Event, frozen=True, tag="figure-skating.teams_shown"):
    """With `teams`: the game is over, and the cards that were set aside are shown."""

    teams: Annotated[tuple[Nationality, ...], Meta(description="By seat.")]


SkatingEvent = (
    SkatingCardsRevealed
    | SkatingBlockStood
    | SkatingDieStacked
    | SkatingRoutineEnded
    | SkatingDieTossed
    | SkatingMarked
    | SkatingOrderFixed
    | SkatingTeamsShown
)


class SkatingView(View, frozen=True, kw_only=True, tag="figure-skating"):
    """A table of Competitive Figure Skating."""

    options: SkatingOptions
    legal_moves: Sequence[SkatingMove]
    phase: Phase
    round: Annotated[int, Meta(description="1 or 2.")]
    order: Annotated[tuple[int, ...], Meta(description="The seats in the order in which they perform in this round.")]
    performer: Annotated[int, Meta(description="The seat that is performing or is about to; at the end, the last.")]
    hand: Annotated[tuple[Nationality, ...], Meta(description="The cards you can play. Empty for a spectator.")]
    unplayed: Annotated[
        tuple[tuple[Nationality, ...], ...],
        Meta(description="By seat: the cards not yet revealed, a card that was set aside among them."),
    ]
    teams: Annotated[
        tuple[Nationality | None, ...],
        Meta(description="By seat: the card set aside. Until the end you see only your own."),
    ]
    cards: Annotated[tuple[Nationality, ...], Meta(description="By seat, for this performance; empty until revealed.")]
    time_left: TimeLeft
    loose_dice: Annotated[tuple[Colour, ...], Meta(description="The dice lying on the rink, ready to be stacked.")]
    blocks: Annotated[
        tuple[SkatingBlock, ...], Meta(description="By id. They stay as they were marked until the next cards show.")
    ]
    worth: Annotated[int, Meta(description="The best four blocks as they stand, before the cap, in tenths.")]
    to_toss: Annotated[tuple[int, ...], Meta(description="The seats that have yet to decide on a toss, in order.")]
    removed_dice: Annotated[int, Meta(description="How many dice have left the rink and can be tossed.")]
    missed: Annotated[tuple[int, ...], Meta(description="The seats whose toss at this routine hit no block.")]
    performances: Annotated[tuple[SkatingPerformance, ...], Meta(description="Those marked so far, in order.")]
    totals: Annotated[tuple[int, ...], Meta(description="By seat, in tenths of a point.")]
    nations: Annotated[tuple[SkatingNation, ...], Meta(description="Empty without `teams`.")]

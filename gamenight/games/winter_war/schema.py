"""Winter War's options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gamenight.kit import Event, KeyFrame, Move, Options, View

Card = Literal["snowball", "yellow_snowball", "duck", "gather"]
Cause = Literal["snowball", "yellow_snowball", "window"]
Phase = Literal["choose", "interfere", "buddy", "over"]

X = Annotated[int, Meta(description="Millimetres to the right of the middle of the felt.")]
Y = Annotated[int, Meta(description="Millimetres below the middle of the felt. Area 1 is at the top.")]
Target = Annotated[int, Meta(description="The seat to throw at.")]
Short = Annotated[int, Meta(description="How far short of the middle of the target's area to aim: 0 to 200 mm.")]
Path = tuple[KeyFrame, ...]


class WinterWarOptions(Options, frozen=True):
    """The options of Winter War."""

    areas: Annotated[
        Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=6)] | None,
        Meta(description="The area in which each seat sits, 1 to 6 clockwise. By default they are spread evenly."),
    ] = None
    buddy: Annotated[bool, Meta(description="A sole winner of three or more seats may name a buddy.")] = True
    shake: Annotated[int, Meta(ge=0, le=300, description="The scatter of the dice, in per cent of the usual.")] = 100


class WinterWarChoice(Move, frozen=True, kw_only=True):
    """The card for this round. Any card may carry an alliance, which stands until the seat's next card."""

    ally: Annotated[int | None, Meta(description="Another seat, to call your ally. It binds nobody.")] = None
    secret: Annotated[bool, Meta(description="Show the alliance to `ally` alone.")] = False


class WinterWarSnowball(WinterWarChoice, frozen=True, tag="snowball"):
    """Throw a snowball. Your defence is 1d12."""

    target: Target
    short: Short = 100


class WinterWarYellowSnowball(WinterWarChoice, frozen=True, tag="yellow_snowball"):
    """Throw your yellow snowball, which stuns if it hits. Your defence is 1d12."""

    target: Target
    short: Short = 100


class WinterWarDuck(WinterWarChoice, frozen=True, tag="duck"):
    """Duck. Your defence is 2d12."""


class WinterWarGather(WinterWarChoice, frozen=True, tag="gather"):
    """Roll three dice for snowballs from the discard pile. Your defence is 1d12, halved."""


class WinterWarInterfere(Move, frozen=True, tag="interfere"):
    """Roll your d20 at one of the gatherer's dice, at the risk of a window."""

    die: Annotated[int, Meta(description="An index into the view's `dice`.")]


class WinterWarDecline(Move, frozen=True, tag="decline"):
    """Leave the gatherer's dice alone."""


class WinterWarBuddy(Move, frozen=True, tag="buddy"):
    """As the sole winner, bring another seat onto the podium."""

    seat: Annotated[int | None, Meta(description="The buddy, or null for nobody.")] = None


Throwing = WinterWarSnowball | WinterWarYellowSnowball
WinterWarMove = Throwing | WinterWarDuck | WinterWarGather | WinterWarInterfere | WinterWarDecline | WinterWarBuddy


class WinterWarPlayer(Struct, frozen=True):
    """A seat's place, cards and hits. Every card is played face up, so a hand can be counted and is no secret."""

    area: Annotated[int, Meta(description="1 to 6, clockwise.")]
    snowballs: Annotated[int, Meta(description="Plain snowball cards in hand.")]
    yellow_snowballs: int
    ducks: int
    gathers: int
    hits: Annotated[int, Meta(description="Hits taken, broken windows included.")]
    stunned: Annotated[bool, Meta(description="The next defence that this seat rolls is halved.")]


class WinterWarAlliance(Struct, frozen=True):
    """`seat` calls `ally` its ally. Only these two know of a `secret` alliance."""

    seat: int
    ally: int
    secret: bool


class WinterWarPlay(Struct, frozen=True):
    """A seat's revealed card, and the defence that stands against every throw of the round."""

    seat: int
    card: Annotated[Card | None, Meta(description="Null for a seat with no cards left.")]
    target: int | None
    dice: Annotated[tuple[int, ...], Meta(description="The d12s as they fell.")]
    stunned: Annotated[bool, Meta(description="A stun halved this defence.")]
    defence: int


class WinterWarThrow(Struct, frozen=True):
    """A d20 thrown at a seat, and where it stopped."""

    seat: int
    target: int
    yellow: bool
    short: Short
    x: X
    y: Y
    roll: Annotated[int, Meta(description="The d20.")]
    bonus: Annotated[int, Meta(description="2 if the die stopped in the target's area, or else 0.")]
    outcome: Annotated[Literal["hit", "miss", "window"], Meta(description="A `window` is a hit on the thrower.")]


class WinterWarDie(Struct, frozen=True):
    """One of a gatherer's dice."""

    faces: int
    value: int
    x: X
    y: Y
    lies: Annotated[
        Literal["circle", "felt", "window"],
        Meta(description="In the gathering `circle`, void elsewhere on the `felt`, or void through a `window`."),
    ]


class WinterWarHit(Struct, frozen=True):
    """A hit that a seat took."""

    round: int
    seat: int
    cause: Cause
    by: Annotated[int, Meta(description="The thrower; for a window, `seat` itself.")]


class WinterWarCardsRevealed(Event, frozen=True, tag="winter-war.cards_revealed"):
    """The round's cards were turned up together, and every seat rolled its defence."""

    round: int
    plays: Annotated[tuple[WinterWarPlay, ...], Meta(description="By seat.")]
    alliances: Annotated[tuple[WinterWarAlliance, ...], Meta(description="All that stand, as far as you may know.")]


class WinterWarSnowballThrown(Event, frozen=True, tag="winter-war.snowball_thrown"):
    """A seat threw its d20 at its target."""

    seat: int
    throw: WinterWarThrow
    path: Path


class WinterWarGatherDieRolled(Event, frozen=True, tag="winter-war.gather_die_rolled"):
    """A gatherer rolled one of its three dice at the gathering circle."""

    seat: int
    index: Annotated[int, Meta(description="The die's place in the view's `dice`.")]
    die: WinterWarDie
    path: Path


class WinterWarInterfered(Event, frozen=True, tag="winter-war.interfered"):
    """A seat rolled its d20 at one of the gatherer's dice."""

    seat: int
    index: Annotated[int, Meta(description="The place in the view's `dice` of the die that it aimed at.")]
    struck: bool
    die: Annotated[WinterWarDie, Meta(description="That die afterwards.")]
    windows: Annotated[int, Meta(description="How many of the two dice left the felt. Each is a hit on `seat`.")]
    path: Annotated[Path, Meta(description="The d20's.")]
    die_path: Annotated[Path, Meta(description="The struck die's, on the same clock; empty after a miss.")]


class WinterWarSnowballsGathered(Event, frozen=True, tag="winter-war.snowballs_gathered"):
    """A gatherer took a snowball for each odd die in the circle, while the discard pile had any."""

    seat: int
    odd_dice: int
    snowballs: int


class WinterWarRoundEnded(Event, frozen=True, tag="winter-war.round_ended"):
    """The round's hits were tallied."""

    round: int
    taken: Annotated[tuple[WinterWarHit, ...], Meta(description="In this round.")]
    hits: Annotated[tuple[int, ...], Meta(description="By seat, in the whole game.")]


class WinterWarBuddyNamed(Event, frozen=True, tag="winter-war.buddy_named"):
    """The winner brought a buddy onto the podium, or nobody."""

    seat: int
    buddy: int | None


WinterWarEvent = (
    WinterWarCardsRevealed
    | WinterWarSnowballThrown
    | WinterWarGatherDieRolled
    | WinterWarInterfered
    | WinterWarSnowballsGathered
    | WinterWarRoundEnded
    | WinterWarBuddyNamed
)


class WinterWarView(View, frozen=True, kw_only=True, tag="winter-war"):
    """A table of Winter War. The listed cards carry no `ally`, but any of them may."""

    options: WinterWarOptions
    legal_moves: Sequence[WinterWarMove]
    phase: Phase
    round: Annotated[int, Meta(description="From 1.")]
    players: Annotated[tuple[WinterWarPlayer, ...], Meta(description="By seat.")]
    discarded_snowballs: Annotated[int, Meta(description="The plain snowballs that can be gathered.")]
    alliances: Annotated[tuple[WinterWarAlliance, ...], Meta(description="All that stand, as far as you may know.")]
    plays: Annotated[tuple[WinterWarPlay, ...], Meta(description="The cards last revealed, by seat.")]
    throws: Annotated[tuple[WinterWarThrow, ...], Meta(description="The throws that those cards made.")]
    gatherers: Annotated[tuple[int, ...], Meta(description="The seat that is gathering, then those that wait to.")]
    dice: Annotated[tuple[WinterWarDie, ...], Meta(description="The latest gatherer's, until new cards are revealed.")]
    tally: Annotated[tuple[WinterWarHit, ...], Meta(description="Every hit so far, in order.")]
    buddy: Annotated[int | None, Meta(description="Whom the winner brought onto the podium.")]

"""What the seat to play may do in each phase, and why anything else is refused."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.cards import CARDS, COMMITTED, objection
from gamenight.games.triple_lyndig.schema import (
    LyndigCommit,
    LyndigDiscard,
    LyndigFlick,
    LyndigHold,
    LyndigMove,
    LyndigPerform,
    LyndigRest,
    LyndigStand,
    LyndigStart,
    LyndigThrowObstacle,
    ObstacleKind,
    Phase,
)
from gamenight.games.triple_lyndig.state import LyndigState
from gamenight.kit import IllegalMove, Limits, check_limits

HOLD, STAND, REST = LyndigHold(), LyndigStand(), LyndigRest()
OBSTACLES: tuple[ObstacleKind, ...] = ("octopus", "banana")

_SHOT_LIMITS = {"direction": (0, 3599), "speed": (ice.MIN_SPEED, ice.MAX_SPEED)}
_EXPECTED: dict[Phase, tuple[tuple[type, ...], str]] = {
    "start": ((LyndigStart,), "pick the zone to `start` in"),
    "commit": ((LyndigCommit,), "`commit` five cards"),
    "heckle": ((LyndigThrowObstacle, LyndigHold), "`throw_obstacle` or `hold`"),
    "flick": ((LyndigFlick, LyndigStand), "`flick` or `stand`"),
    "perform": ((LyndigPerform, LyndigRest), "`perform` a card or `rest`"),
    "discard": ((LyndigDiscard,), "`discard` any of your reserve"),
}


def legal_moves(state: LyndigState) -> list[LyndigMove]:
    """The listed flicks are aimed at each bullseye in turn, and the listed throws at the middle of the rink."""
    if state.phase == "start":
        return [LyndigStart(zone) for zone in rink.ZONES]
    if state.phase == "heckle":
        return [*_THROWS, HOLD]
    cards, puck = state.cards[state.performer], state.pucks[state.performer]
    if state.phase == "flick":
        flicks: list[LyndigMove] = [LyndigFlick(*ice.aim(puck.x, puck.y, *middle)) for middle in rink.BULLSEYES]
        return [*flicks, STAND] if puck.flicks else flicks
    if state.phase == "commit":
        return [LyndigCommit(five) for five in dict.fromkeys(combinations(cards.held, COMMITTED))]
    if state.phase == "perform":
        return [*(LyndigPerform(id) for id in dict.fromkeys(cards.committed) if not _objection(state, id)), REST]
    subsets = (subset for size in range(len(cards.held) + 1) for subset in combinations(cards.held, size))
    return [LyndigDiscard(subset) for subset in dict.fromkeys(subsets)]


def default_move(state: LyndigState) -> LyndigMove:
    """Do as little as the rules allow. A flick that cannot be declined is aimed at the puck's own bullseye."""
    if state.phase == "heckle":
        return HOLD
    if state.phase == "perform":
        return REST
    if state.phase == "flick":
        puck = state.pucks[state.performer]
        return STAND if puck.flicks else legal_moves(state)[puck.zone]
    return legal_moves(state)[0]


def check(state: LyndigState, move: LyndigMove) -> None:
    kinds, task = _EXPECTED[state.phase]
    if not isinstance(move, kinds):
        raise IllegalMove(f"It is not the time for `{move.__struct_config__.tag}`: you are to {task}.")
    check_limits(move, limits(move))
    match move:
        case LyndigStart() if move.zone not in rink.ZONES:
            raise IllegalMove(f"The zones are 0 to 5, so there is no zone {move.zone}.")
        case LyndigStand() if not state.pucks[state.performer].flicks:
            raise IllegalMove("Each performer must flick once in a turn before standing.")
        case LyndigCommit():
            if len(move.cards) != COMMITTED:
                raise IllegalMove(f"Commit exactly {COMMITTED} cards, not {len(move.cards)}.")
            _require(move.cards, state.cards[state.performer].held, "your hand")
        case LyndigDiscard():
            _require(move.cards, state.cards[state.performer].held, "your reserve")
        case LyndigPerform():
            _require([move.card], state.cards[state.performer].committed, "your committed cards")
            if reason := _objection(state, move.card):
                raise IllegalMove(f"{CARDS[move.card].name} {reason}.")


def limits(move: LyndigMove) -> Limits:
    if isinstance(move, LyndigThrowObstacle):
        return {"along": (0, rink.EDGE_LENGTHS[move.edge]), **_SHOT_LIMITS}
    return _SHOT_LIMITS if isinstance(move, LyndigFlick) else {}


def _objection(state: LyndigState, id: str) -> str | None:
    answering = CARDS[state.played[-1].card] if state.performer else None
    return objection(CARDS[id], state.pucks[state.performer], answering)


def _require(wanted: Sequence[str], mine: Sequence[str], place: str) -> None:
    for id in Counter(wanted) - Counter(mine):
        if id not in CARDS:
            raise IllegalMove(f"There is no card {id!r}. Name a card by its id, such as 'forward_gracefully'.")
        raise IllegalMove(f"{CARDS[id].name}: you name {wanted.count(id)}, and have {mine.count(id)} in {place}.")


_THROWS = [
    LyndigThrowObstacle(
        obstacle, edge, length // 2, *ice.aim(*rink.on_edge(edge, length // 2), rink.LENGTH / 2, rink.WIDTH / 2)
    )
    for obstacle in OBSTACLES
    for edge, length in rink.EDGE_LENGTHS.items()
]

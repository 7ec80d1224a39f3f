"""Where a house bot that is watching throws its obstacle, to hinder the team on the ice."""

from math import hypot

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.bots.flick_estimates import MeetingPlan, Shot, best_plan, open_zones
from gamenight.games.triple_lyndig.moves import HOLD
from gamenight.games.triple_lyndig.schema import Edge, LyndigMove, LyndigPuck, LyndigThrowObstacle, ObstacleKind
from gamenight.games.triple_lyndig.state import LyndigState

_USUAL_HANDS = (
    ("forward_gracefully", "backwards_gracefully", "backflip", "double_axle", "pinpoint_pirouette"),
    ("forward_gracefully", "backwards_gracefully", "backflip", "double_axle", "lift_and_hold"),
)
_LONGEST_OCTOPUS_THROW = 650
"""The fastest throw of the octopus, in mm/s. At greater speeds only the banana is accurate enough."""


def likely_plan(state: LyndigState) -> MeetingPlan | None:
    """What the team would do with an ordinary hand."""
    return best_plan(state, _USUAL_HANDS[: len(state.pucks)], open_zones(state))


def sensible_throw(state: LyndigState) -> LyndigMove:
    """Lay an obstacle in front of the puck that has the better shot."""
    if not (lanes := _lanes(state)):
        return HOLD
    return _lay(state, *max(lanes, key=lambda lane: lane[1].odds[0][0]), 55)


def throws_to_try(state: LyndigState) -> list[LyndigMove]:
    """Throws that stop just in front of a puck, and no throw. A hard throw at a puck would only clear its way."""
    return [*(_lay(state, puck, shot, gap) for puck, shot in _lanes(state) for gap in (42, 55)), HOLD]


def _lay(state: LyndigState, puck: LyndigPuck, shot: Shot, gap: int) -> LyndigMove:
    place = _in_front(puck, shot, gap)
    octopus = throw_to(state, "octopus", *place)
    return octopus if octopus.speed <= _LONGEST_OCTOPUS_THROW else throw_to(state, "banana", *place)


def _lanes(state: LyndigState) -> list[tuple[LyndigPuck, Shot]]:
    plan = likely_plan(state)
    return [(puck, shot) for puck, shot in zip(state.pucks, plan.shots, strict=True) if shot] if plan else []


def _in_front(puck: LyndigPuck, shot: Shot, gap: int) -> tuple[float, float]:
    share = gap / max(hypot(shot.x - puck.x, shot.y - puck.y), 2 * gap)
    return puck.x + share * (shot.x - puck.x), puck.y + share * (shot.y - puck.y)


def throw_to(state: LyndigState, kind: ObstacleKind, x: float, y: float) -> LyndigThrowObstacle:
    """The shortest throw that stops at a point with nothing in its way, if there is one."""
    discs = [disc for disc in state.on_the_ice() if disc[:2] != (x, y)]
    edges: dict[Edge, float] = {"top": x, "bottom": x, "left": y, "right": y}
    starts = sorted(
        (hypot(x - start[0], y - start[1]), start, edge, along)
        for edge, opposite in edges.items()
        for shift in (0, -35, 35, -90, 90)
        for along in [min(max(round(opposite) + shift, 1), rink.EDGE_LENGTHS[edge] - 1)]
        for start in [rink.on_edge(edge, along)]
    )

    def is_open(length: float, start: tuple[int, int]) -> bool:
        dx, dy = x - start[0], y - start[1]
        return not any(
            0 < (disc_x - start[0]) * dx + (disc_y - start[1]) * dy < length**2
            and abs((disc_y - start[1]) * dx - (disc_x - start[0]) * dy) < (radius + rink.RADII[kind] + 4) * length
            for disc_x, disc_y, radius in discs
        )

    _, start, edge, along = next((option for option in starts if is_open(*option[:2])), starts[0])
    return LyndigThrowObstacle(kind, edge, along, *ice.aim(*start, x, y))

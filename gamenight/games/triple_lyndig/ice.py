"""Flicks and throws: intent, hand shake and physics, and the falls and flags that follow."""

from collections.abc import Iterable
from math import hypot, sqrt

from msgspec.structs import replace

from gamenight.games.triple_lyndig import rink
from gamenight.games.triple_lyndig.schema import (
    LyndigFlag,
    LyndigFlagsPlanted,
    LyndigFlick,
    LyndigObstacle,
    LyndigPath,
    LyndigPuck,
    LyndigPuckFell,
    LyndigShot,
    LyndigStroke,
    LyndigThrowObstacle,
    Piece,
)
from gamenight.games.triple_lyndig.state import LyndigState
from gamenight.kit import Chance, Event, physics, put

FRICTION = 1000
"""How quickly every piece slows, in mm/s²."""
MIN_SPEED, MAX_SPEED = 50, 1800
SHAKEN_TOP_SPEED = 2400
"""Shake never takes a shot past this."""
FALL_COST = 3
DIRECTION_SHAKE = (15, 35)
"""The standard deviation of a shot's direction, in tenths of a degree: a base, and an addition for each 1000 mm/s."""
SPEED_SHAKE = (4, 4)
"""The standard deviation of a shot's speed, as a percentage: a base, and an addition for each 1000 mm/s."""
PIECE_SHAKE: dict[Piece, int] = {"puck": 100, "octopus": 100, "banana": 50}
"""Each piece's shake, in per cent. The light banana is easier to place, and the heavy octopus harder to move."""
PIECE_BOUNCE, FLAG_BOUNCE = 0.85, 0.6

_BOUNDS = physics.Bounds(0, 0, rink.LENGTH, rink.WIDTH)
_LONGEST_MS = 4000


def shake_of(piece: Piece, speed: float, percent: int) -> tuple[float, float]:
    """The standard deviations of a shot's direction, in tenths of a degree, and of its speed, in mm/s."""
    scale = percent * PIECE_SHAKE[piece] / 10_000
    return (
        scale * (DIRECTION_SHAKE[0] + DIRECTION_SHAKE[1] * speed / 1000),
        scale * (SPEED_SHAKE[0] + SPEED_SHAKE[1] * speed / 1000) * speed / 100,
    )


def aim(x: float, y: float, to_x: float, to_y: float) -> tuple[int, int]:
    """The direction and speed that slide a piece from one point to another on clear ice."""
    speed = round(sqrt(2 * FRICTION * hypot(to_x - x, to_y - y)))
    return round(physics.direction(to_x - x, to_y - y)) % 3600, min(max(speed, MIN_SPEED), MAX_SPEED)


def moved_to(puck: LyndigPuck, x: int, y: int) -> LyndigPuck:
    if x == puck.x and y == puck.y:
        return puck
    zone = rink.zone_at(x, y)
    return replace(puck, x=x, y=y, zone=zone, ring=rink.ring_at(x, y), crossed=puck.crossed and zone == puck.zone)


def throw(state: LyndigState, move: LyndigThrowObstacle, chance: Chance, events: list[Event]) -> LyndigState:
    """Throw an obstacle. A puck that it knocks off comes back, and costs no flags."""
    x, y = rink.free_spot(move.edge, move.along, rink.RADII[move.obstacle], state.on_the_ice())
    state = replace(state, obstacles=(*state.obstacles, LyndigObstacle(state.to_play, move.obstacle, x, y)))
    motion = _shoot(state, len(state.pucks) + len(state.obstacles) - 1, move, chance, events)
    return _settle(state, motion, (), events)


def flick(state: LyndigState, move: LyndigFlick, chance: Chance, events: list[Event]) -> LyndigState:
    """Flick a puck. That uses a flag, or three if the puck falls, and three more if it knocks a teammate off."""
    mine, before = state.performer, state.pucks[state.performer]
    motion = _shoot(state, mine, move, chance, events)
    bumped = any((touch.body, touch.other_body) == (0, 1) for touch in motion.touches) and len(state.pucks) == 2
    answerable = (mine, 1 - mine) if bumped else (mine,)
    state = _settle(state, motion, answerable, events)
    after = state.pucks[mine]
    crossed = not before.flicks and not motion.tracks[mine].left_by and rink.is_crossing(before.zone, after.zone)
    state = replace(state, pucks=put(state.pucks, mine, replace(after, flicks=before.flicks + 1, crossed=crossed)))
    for index in answerable:
        track = motion.tracks[index]
        if track.left_by or index == mine:
            state = _plant(state, state.pucks[index].seat, track, FALL_COST if track.left_by else 1, events)
    return state


def _shoot(
    state: LyndigState, shooter: int, move: LyndigFlick | LyndigThrowObstacle, chance: Chance, events: list[Event]
) -> physics.Motion:
    """Simulate a shot. `shooter` and the motion's tracks are numbered through the pucks and then the obstacles."""
    pieces: list[tuple[Piece, LyndigPuck | LyndigObstacle]] = [("puck", puck) for puck in state.pucks]
    pieces += [(obstacle.kind, obstacle) for obstacle in state.obstacles]
    piece = pieces[shooter][0]
    direction_shake, speed_shake = shake_of(piece, move.speed, state.options.shake)
    direction = round(move.direction + chance.shake(direction_shake)) % 3600
    speed = min(max(round(move.speed + chance.shake(speed_shake)), 0), SHAKEN_TOP_SPEED)
    bodies = []
    for index, (kind, thing) in enumerate(pieces):
        vx, vy = physics.velocity(speed, direction) if index == shooter else (0.0, 0.0)
        radius = rink.RADII[kind]
        bodies.append(physics.Body(thing.x, thing.y, radius, vx, vy, radius**2, PIECE_BOUNCE, FRICTION))
    holes = [flag.hole for flag in state.flags if flag.hole]
    flags = [physics.Obstacle(hole.x, hole.y, rink.FLAG_RADIUS, bounce=FLAG_BOUNCE) for hole in holes]
    motion = physics.simulate(bodies, flags, _BOUNDS, _LONGEST_MS)
    others = [index for index, track in enumerate(motion.tracks) if track.moved and index != shooter]
    paths = tuple(
        LyndigPath(pieces[n][0], pieces[n][1].seat, motion.tracks[n].path(), motion.tracks[n].left_by is not None)
        for n in (shooter, *others)
    )
    intent, shot = LyndigStroke(move.direction, move.speed), LyndigStroke(direction, speed)
    events.append(LyndigShot(state.to_play, piece, intent, shot, paths))
    return motion


def _settle(state: LyndigState, motion: physics.Motion, answerable: Iterable[int], events: list[Event]) -> LyndigState:
    """Put every piece where it stopped. A fallen obstacle is gone, and a fallen puck comes back where it left."""
    puck_tracks, obstacle_tracks = motion.tracks[: len(state.pucks)], motion.tracks[len(state.pucks) :]
    state = replace(
        state,
        pucks=tuple(moved_to(puck, track.x, track.y) for puck, track in zip(state.pucks, puck_tracks, strict=True)),
        obstacles=tuple(
            replace(obstacle, x=track.x, y=track.y)
            for obstacle, track in zip(state.obstacles, obstacle_tracks, strict=True)
            if not track.left_by
        ),
    )
    for index, track in enumerate(puck_tracks):
        if edge := track.left_by:
            puck = state.pucks[index]
            along = track.x if edge in ("top", "bottom") else track.y
            x, y = rink.free_spot(edge, along, rink.RADII["puck"], state.on_the_ice(but=puck))
            state = replace(state, pucks=put(state.pucks, index, replace(moved_to(puck, x, y), crossed=False)))
            events.append(LyndigPuckFell(puck.seat, puck.zone, x, y, free=index not in answerable))
    return state


def _plant(state: LyndigState, seat: int, at: physics.Track, count: int, events: list[Event]) -> LyndigState:
    before = len(state.flags)
    for _ in range(min(count, state.flags_left)):
        flag = LyndigFlag(rink.zone_at(at.x, at.y), rink.nearest_free_hole(at.x, at.y, state.on_the_ice()))
        state = replace(state, flags=(*state.flags, flag))
    if planted := state.flags[before:]:
        events.append(LyndigFlagsPlanted(seat, planted, state.flags_left))
    return state

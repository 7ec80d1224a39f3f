"""The toss: a judge's die slides over the ice, bounces off walls and blocks, and shakes each block that it hits."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from msgspec.structs import replace

from gamenight.games.figure_skating.rink import DIE, RINK, SPOTS, judges_place, shape_of
from gamenight.games.figure_skating.routine import with_block
from gamenight.games.figure_skating.schema import (
    SkatingBlock,
    SkatingDieTossed,
    SkatingHit,
    SkatingShot,
    SkatingToss,
)
from gamenight.games.figure_skating.stacks import jolted
from gamenight.games.figure_skating.state import SkatingState
from gamenight.kit import Chance, Event
from gamenight.kit.physics import Body, Bounds, Obstacle, Track, direction, simulate, velocity

LIMITS = {"x": (0, RINK), "y": (40, RINK), "force": (500, 2000)}
USUAL_FORCE = 1500
TOP_SPEED = 3000
ANGLE_SHAKE_PER_FORCE = 0.035
SPEED_SHAKE = 0.08
FRICTION = 900
WALL_BOUNCE = 0.25
BLOCK_BOUNCE = 0.3

DATA = {
    "angle_shake_per_force": ANGLE_SHAKE_PER_FORCE,
    "speed_shake": SPEED_SHAKE,
    "top_speed": TOP_SPEED,
    "friction": FRICTION,
    "wall_bounce": WALL_BOUNCE,
    "block_bounce": BLOCK_BOUNCE,
}


@lru_cache(maxsize=256)
def _square(x: float, y: float, half: float, bounce: float) -> tuple[Obstacle, ...]:
    corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
    return tuple(Obstacle(*corners[side], 0, corners[side - 1], bounce) for side in range(4))


_WALLS = _square(RINK / 2, RINK / 2, RINK / 2, WALL_BOUNCE)


def standing(blocks: Sequence[SkatingBlock]) -> list[tuple[SkatingBlock, int, int]]:
    """Each block that is on the rink, with the position of its centre."""
    return [(block, *SPOTS[block.spot]) for block in blocks if block.spot is not None]


def tosses_on_offer(blocks: Sequence[SkatingBlock]) -> list[SkatingToss]:
    """The listed tosses: one at each block, or one at the middle of an empty rink."""
    points = [(x, y) for _, x, y in standing(blocks)] or [(RINK // 2, RINK // 2)]
    return [SkatingToss(x, y, USUAL_FORCE) for x, y in points]


def angle_shake(force: int, shake: int) -> float:
    """The standard deviation of a toss's direction, in tenths of a degree."""
    return ANGLE_SHAKE_PER_FORCE * force * shake / 100


def bearing(place: tuple[int, int], x: float, y: float) -> float:
    """The direction from a judge's place to a point, in tenths of a degree."""
    return direction(x - place[0], y - place[1])


def toss(state: SkatingState, move: SkatingToss, chance: Chance, events: list[Event]) -> SkatingState:
    judge, shake = state.to_toss[0], state.options.shake
    place = judges_place(state.seats, state.performer, judge)
    angle = bearing(place, move.x, move.y) + chance.shake(angle_shake(move.force, shake))
    speed = move.force * (1 + chance.shake(SPEED_SHAKE * shake / 100))
    shot = SkatingShot(round(angle), max(0, min(TOP_SPEED, round(speed))))
    track, hits, blocks = slide(state.blocks, place, shot)
    events.append(SkatingDieTossed(judge, move, shot, track.path(), hits))
    missed = state.missed if hits else (*state.missed, judge)
    return replace(state, blocks=blocks, removed_dice=state.removed_dice - 1, missed=missed)


def slide(
    blocks: tuple[SkatingBlock, ...], place: tuple[int, int], shot: SkatingShot
) -> tuple[Track, tuple[SkatingHit, ...], tuple[SkatingBlock, ...]]:
    """The die's way until it stops, each blow that it dealt, and the blocks afterwards."""
    targets = standing(blocks)
    faces = [face for block, x, y in targets for face in _square(x, y, shape_of(block).width / 2, BLOCK_BOUNCE)]
    die = Body(*place, DIE / 2, *velocity(shot.speed, shot.angle), bounce=1, friction=FRICTION)
    motion = simulate([die], [*faces, *_WALLS], Bounds(0, 0, RINK, RINK), max_ms=4000)
    track, hits = motion.tracks[0], []
    # Count a blow once. At a block's corner, the physics reports a touch on each of two faces.
    struck = dict.fromkeys((t, face // 4) for t, _, _, face in motion.touches if face is not None and face < len(faces))
    for t, target in struck:
        block, x, y = targets[target]
        before = blocks[block.id]
        blow = _blow(track, t, x, y, shape_of(block).width / 2)
        after = jolted(before, *blow)
        shed = tuple(die.colour for die in before.dice[len(after.dice) :])
        hits.append(SkatingHit(t, round(hypot(*blow)), after, shed))
        blocks = with_block(blocks, after)
    return track, tuple(hits), blocks


def _blow(track: Track, t: int, x: int, y: int, half: float) -> tuple[float, float]:
    """The part of the die's velocity that goes into the block at `x`, `y`: all if head on, little if glancing."""
    samples = track.samples
    index = next((index for index, sample in enumerate(samples) if sample[0] >= t), len(samples) - 1)
    (t0, x0, y0, _), (t1, x1, y1, _) = samples[index - 1], samples[index]
    into_x, into_y = max(x - half, min(x + half, x1)) - x1, max(y - half, min(y + half, y1)) - y1
    closing = max(0.0, (x1 - x0) * into_x + (y1 - y0) * into_y) * 1000 / (t1 - t0) / (into_x**2 + into_y**2)
    return closing * into_x, closing * into_y

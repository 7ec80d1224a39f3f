"""From a blow to where the ball ends up: shake, breath, physics, and the gates passed on the way."""

from math import hypot

from msgspec import Struct

from gamenight.games.downdraft_skiing.course import (
    BALL_RADIUS,
    CAN_RADIUS,
    STRENGTH_SHAKE,
    TOP_SPEED,
    WIDTH,
    Course,
    Make,
    angle_shake,
    away_from,
    reach,
)
from gamenight.games.downdraft_skiing.schema import Ending, Side, SkiingBall, SkiingMoment, SkiingPuff
from gamenight.kit import Chance, KeyFrame
from gamenight.kit.physics import Body, Bounds, Obstacle, Track, direction, simulate, velocity


class Roll(Struct, frozen=True):
    path: tuple[KeyFrame, ...]
    """Its last frame's time is how long the ball was left to run, or when it left the table."""
    gates: tuple[SkiingMoment, ...]
    hits: tuple[SkiingMoment, ...]
    ending: Ending
    ball: SkiingBall


def shaken(intent: SkiingPuff, make: Make, shake: int, chance: Chance) -> tuple[SkiingPuff, int]:
    """The blow as it comes out, and the ball's wobble. `shake` is the option, a percentage."""
    scale = shake / 100
    angle = intent.angle + chance.shake(angle_shake(intent.strength) * scale)
    strength = intent.strength + chance.shake(STRENGTH_SHAKE * intent.strength * scale)
    return SkiingPuff(round(angle), max(0, round(strength))), round(chance.shake(make.wobble * scale))


def blow_on(ball: SkiingBall, make: Make, side: Side, shot: SkiingPuff, wobble: int) -> SkiingBall:
    """The ball after a blow, which adds to the velocity that it had."""
    dx, dy = velocity(shot.strength * reach(side, ball.y) / make.mass, shot.angle)
    vx, vy = ball.vx + dx, ball.vy + dy
    vx, vy = velocity(min(hypot(vx, vy), TOP_SPEED), direction(vx, vy) + wobble)
    return SkiingBall(ball.x, ball.y, round(vx), round(vy))


def roll(course: Course, make: Make, ball: SkiingBall, gates: int, duration: int) -> Roll:
    """Let the ball run for `duration` ms, or until its centre goes over an edge. `gates` are already passed."""
    if not (ball.vx or ball.vy):
        return Roll((KeyFrame(0, ball.x, ball.y), KeyFrame(duration, ball.x, ball.y)), (), (), "on_table", ball)
    body = Body(ball.x, ball.y, BALL_RADIUS, ball.vx, ball.vy, make.mass, make.bounce, make.friction, make.drag)
    cans = [Obstacle(can.x, can.y, CAN_RADIUS) for can in course.cans]
    motion = simulate([body], cans, Bounds(0, 0, course.length, WIDTH), duration)
    [track] = motion.tracks
    path, passed = track.path(), _gates_passed(course, track, gates)
    hits = tuple(SkiingMoment(touch.obstacle, touch.t) for touch in motion.touches if touch.obstacle is not None)
    if track.left_by is None:
        at_rest = (KeyFrame(duration, track.x, track.y),) if path[-1].t < duration else ()
        return Roll(path + at_rest, passed, hits, "on_table", SkiingBall(track.x, track.y, track.vx, track.vy))
    if gates + len(passed) == len(course.cans):
        return Roll(path, passed, hits, "finished", SkiingBall(track.x, track.y))
    return Roll(path, passed, hits, "fell", SkiingBall(_put_back(track.x, course.length), _put_back(track.y, WIDTH)))


def _gates_passed(course: Course, track: Track, gates: int) -> tuple[SkiingMoment, ...]:
    """The gates passed on this track. A gate counts only in its order, and only towards the finish."""
    passed: list[SkiingMoment] = []
    for index, can in enumerate(course.cans[gates:], gates):
        since = passed[-1].t if passed else 0
        # Put the line half a millimetre early, so that a ball whose position is rounded onto the line has crossed it.
        times = [
            crossing.t
            for crossing in track.crossings(can.x - 0.5)
            if crossing.forward and crossing.t >= since and (can.y - crossing.y) * away_from(can.gate) > 0
        ]
        if not times:
            break
        passed.append(SkiingMoment(index, times[0]))
    return tuple(passed)


def _put_back(place: int, size: int) -> int:
    return min(max(place, BALL_RADIUS), size - BALL_RADIUS)

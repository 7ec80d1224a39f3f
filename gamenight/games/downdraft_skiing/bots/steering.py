"""How a player picks a line: the point to make for, and the blow that gets there. Nothing here runs the physics."""

from math import cos, exp, hypot, inf, log, sin, sqrt

from msgspec import Struct

from gamenight.games.downdraft_skiing.course import (
    BALL_RADIUS,
    CAN_RADIUS,
    DURATIONS,
    MAKES,
    RADIANS,
    STRENGTHS,
    WIDTH,
    Course,
    Make,
    angle_towards,
    away_from,
    reach,
)
from gamenight.games.downdraft_skiing.rules import SkiingState
from gamenight.games.downdraft_skiing.schema import (
    Side,
    SkiingBall,
    SkiingBlow,
    SkiingCan,
    SkiingOptions,
    SkiingTouch,
    SkiingWait,
)

Point = tuple[float, float]

BEAT = DURATIONS[0] / 1000
"""The seconds before a teammate can act."""
BERTH = CAN_RADIUS + BALL_RADIUS + 15
"""A line that passes nearer than this to a can's centre is blocked."""


class Style(Struct, frozen=True):
    """How boldly to ski."""

    pace: float
    """The mean speed to aim for, in mm/s."""
    clearance: float
    """How far from a can's centre to take its gate."""
    effort: float
    """The hardest blow to risk between gates."""

    def pace_on(self, options: SkiingOptions) -> float:
        """The pace on this course. It is lower where gates are narrow, since they leave less room to turn."""
        return self.pace * (1 - options.stagger / WIDTH)


def steer(state: SkiingState, side: Side, style: Style) -> SkiingBlow | SkiingWait | SkiingTouch:
    """What to do from this side. A ball that no blow can keep on the table is stopped by hand, which saves 2 s."""
    course, make, ball = state.course, MAKES[state.run.material], state.ball
    power = reach(side, ball.y) / make.mass
    if state.run.gates == len(course.cans):
        return _dash(course, make, ball, side, power)
    target, gate = waypoint(course, ball, state.run.gates, style.clearance)
    pace = style.pace_on(state.options)
    dx, dy, seconds = _change_for(make, ball, target, pace, style.effort * power)
    if dy * away_from(side) < 0:
        dx, dy, seconds = _change_while_waiting(make, ball, target, pace), 0, BEAT
    elif gate == side:
        # The turn at this gate is mine too, so my teammate's move has to fit in before it.
        seconds = max(BEAT, seconds - BEAT)
    angle, strength = angle_towards(side, dx, dy), min(style.effort, hypot(dx, dy) / power)
    if _time_to_edge(course, make, ball, *_blown(ball, angle, strength * power)) < BEAT:
        return SkiingTouch()
    if strength < STRENGTHS[0]:
        return SkiingWait(_duration(seconds))
    return SkiingBlow(angle, round(strength), _duration(seconds))


def waypoint(course: Course, ball: SkiingBall, gates: int, clearance: float) -> tuple[Point, Side | None]:
    """The point to make for, and the side of the gate that it lies in; None for a point on the way to one."""
    can = course.cans[gates]
    target = gate_point(can, clearance)
    if ball.x >= can.x:
        return _round_cans(course, ball, (can.x - 1.5 * clearance, target[1]), clearance), None
    if gates + 1 < len(course.cans):
        following = course.cans[gates + 1]
        beyond = gate_point(following, clearance)
        y_at_can = ball.y + (beyond[1] - ball.y) * (can.x - ball.x) / (beyond[0] - ball.x)
        if (can.y - y_at_can) * away_from(can.gate) > 0.8 * clearance:
            return beyond, following.gate
    if can.x - ball.x < clearance and (can.y - ball.y) * away_from(can.gate) > BERTH:
        # The gate is as good as passed, and braking for it would be a waste.
        return (can.x + 200, target[1]), can.gate
    detour = _round_cans(course, ball, target, clearance)
    return detour, can.gate if detour == target else None


def gate_point(can: SkiingCan, clearance: float) -> Point:
    """A little past the gate's line, so that a ball which falls short of it has still passed."""
    gap = can.y if can.gate == "near" else WIDTH - can.y
    return can.x + 20, can.y - away_from(can.gate) * min(clearance, 0.4 * gap)


def _round_cans(course: Course, ball: SkiingBall, target: Point, clearance: float) -> Point:
    """The target, or a point beside the nearest can that is in the way, on the side that the line favours."""
    distance = hypot(target[0] - ball.x, target[1] - ball.y) or 1
    ux, uy = (target[0] - ball.x) / distance, (target[1] - ball.y) / distance
    for can in course.cans if ux > 0 else reversed(course.cans):
        along = (can.x - ball.x) * ux + (can.y - ball.y) * uy
        left = (can.y - ball.y) * ux - (can.x - ball.x) * uy
        if 0 < along < distance and abs(left) < BERTH:
            # A gate is passed on its own side, and approached round the front of its can.
            hand = away_from(can.gate) if ball.x < can.x < target[0] else 1 if left > 0 else -1
            return can.x + hand * uy * clearance, can.y - hand * ux * clearance
    return target


def _change_for(make: Make, ball: SkiingBall, target: Point, pace: float, most: float) -> tuple[float, float, float]:
    """The change of velocity that heads the ball for the target, and the seconds to let it run."""
    distance = hypot(target[0] - ball.x, target[1] - ball.y) or 1
    ux, uy = (target[0] - ball.x) / distance, (target[1] - ball.y) / distance
    along, across = ball.vx * ux + ball.vy * uy, ball.vx * uy - ball.vy * ux
    spare = sqrt(max(0, most**2 - across**2))
    speed = max(0, min(_launch_speed(make, distance, max(BEAT, distance / pace)), along + spare))
    seconds = _time_to_cover(make, speed, distance)
    if abs(across) > most or seconds > 2 * max(BEAT, distance / pace):
        seconds = BEAT
    return speed * ux - ball.vx, speed * uy - ball.vy, seconds


def _change_while_waiting(make: Make, ball: SkiingBall, target: Point, pace: float) -> float:
    """The change of speed along the table when only my teammate can turn the ball. It leaves them room to turn."""
    speed = hypot(ball.vx, ball.vy) or 1
    y = ball.y + ball.vy / speed * _distance_in(make, speed, BEAT)
    gap = target[0] - ball.x
    ahead = 1 if gap > 0 else -1
    step = min(abs(gap) - min(300, 1.5 * max(0, abs(target[1] - y) - 30)), pace * BEAT)
    return ahead * _launch_speed(make, max(0, step), BEAT) - ball.vx


def _dash(course: Course, make: Make, ball: SkiingBall, side: Side, power: float) -> SkiingBlow:
    """The blow after the last gate: full strength, towards whichever edge the ball reaches soonest."""
    angles = [away_from(side) * angle for angle in (0, 300, 600, 900)]
    times = [_time_to_edge(course, make, ball, *_blown(ball, angle, STRENGTHS[1] * power)) for angle in angles]
    soonest = min(times)
    return SkiingBlow(angles[times.index(soonest)], STRENGTHS[1], _duration(min(1.2 * soonest, 2 * BEAT)))


def _blown(ball: SkiingBall, angle: int, speed: float) -> Point:
    return ball.vx + speed * cos(angle * RADIANS), ball.vy + speed * sin(angle * RADIANS)


def _duration(seconds: float) -> int:
    return min(max(round(1000 * seconds), DURATIONS[0]), DURATIONS[1])


# A free ball goes straight, and its speed v obeys dv/dt = -drag * v - friction.


def _time_to_stop(make: Make, speed: float) -> float:
    return log(1 + speed * make.drag / make.friction) / make.drag


def _distance_in(make: Make, speed: float, seconds: float) -> float:
    seconds, floor = min(seconds, _time_to_stop(make, speed)), make.friction / make.drag
    return (speed + floor) * (1 - exp(-make.drag * seconds)) / make.drag - floor * seconds


def _launch_speed(make: Make, distance: float, seconds: float) -> float:
    floor = make.friction / make.drag
    return (distance + floor * seconds) * make.drag / (1 - exp(-make.drag * seconds)) - floor


def _time_to_cover(make: Make, speed: float, distance: float) -> float:
    """The seconds that a free ball needs for this distance, by Newton's method. Infinite if it stops short."""
    if _distance_in(make, speed, inf) <= distance + 1:
        return inf
    seconds, floor = 0.0, make.friction / make.drag
    for _ in range(4):
        seconds += (distance - _distance_in(make, speed, seconds)) / (
            (speed + floor) * exp(-make.drag * seconds) - floor
        )
    return seconds


def _time_to_edge(course: Course, make: Make, ball: SkiingBall, vx: float, vy: float) -> float:
    speed = hypot(vx, vy)
    if not speed:
        return inf
    to_end = ((course.length if vx > 0 else 0) - ball.x) / vx if vx else inf
    to_side = ((WIDTH if vy > 0 else 0) - ball.y) / vy if vy else inf
    return _time_to_cover(make, speed, speed * min(to_end, to_side))

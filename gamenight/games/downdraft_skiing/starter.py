"""A bot for Downdraft Skiing. The rules are in docs/games/downdraft-skiing.md, and how to run it in docs/bots.md."""

import math

from gamenight_client import Context
from gamenight_client.models import SkiingBlow, SkiingView, SkiingWait

RULESET = "downdraft-skiing"

SPEED = 350
"""How fast the ball should travel, in mm/s."""
CLEARANCE = 200
"""How far to the side of a can to pass, in mm."""


def choose(view: SkiingView, context: Context) -> SkiingBlow | SkiingWait:
    """Called for each seat of your team in turn. `context` has the latest `events` and a `memory`."""
    ball = view.ball
    x, y = next_point(view)
    distance = math.hypot(x - ball.x, y - ball.y) or 1
    # Blow by the difference between the velocity that we want and the ball's. Try allowing for view.run.material.
    push_x, push_y = SPEED * (x - ball.x) / distance - ball.vx, SPEED * (y - ball.y) / distance - ball.vy
    # Each seat can only blow away from its own side. move_ranges has the limits of each of legal_moves.
    limits = {span.field: span for span in view.move_ranges if isinstance(view.legal_moves[span.move], SkiingBlow)}
    angle = round(10 * math.degrees(math.atan2(push_y, push_x)))
    if not limits["angle"].min_ <= angle <= limits["angle"].max_:
        return SkiingWait(duration=300)  # this one is for your teammate
    strength = min(max(round(2 * math.hypot(push_x, push_y)), limits["strength"].min_), limits["strength"].max_)
    return SkiingBlow(angle=angle, strength=strength, duration=300)


def next_point(view: SkiingView) -> tuple[int, int]:
    """Into the next gate, or back in front of it if it was missed, or after the last one off the end."""
    if view.run.gates == len(view.cans):
        return view.length + 500, view.ball.y
    can = view.cans[view.run.gates]
    y = can.y + (CLEARANCE if can.gate == "far" else -CLEARANCE)
    in_line = view.ball.x < can.x and abs(view.ball.y - y) < CLEARANCE * 0.6
    return can.x + (100 if in_line else -120), y

"""How `expert` tosses. It slides a fan of dice with the real physics, so rebounds and glancing blows all count."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import exp, sqrt, tanh

from gamenight.games.figure_skating import marks, toss
from gamenight.games.figure_skating.rink import RINK, judges_place
from gamenight.games.figure_skating.rules import KEEP_DIE
from gamenight.games.figure_skating.schema import SkatingMove, SkatingShot, SkatingToss, SkatingView
from gamenight.games.figure_skating.state import ROUNDS
from gamenight.kit.physics import velocity

FORCES = (1200, 1600, 2000)
FAN_STEP = 12
"""Tenths of a degree between two dice of the fan, or more where the shake is great."""
FAN_LIMITS = (100, 1700)
"""The directions in which a judge can aim at the rink."""
SPEED_STEPS = (0.0, -1.22, 1.22)
"""Neighbours in the fan take turns at these standard deviations of speed, which have the right mean and variance."""
USUAL_MARKS = 90
"""What a routine that is still to come is expected to score, in tenths."""
MARKS_SPREAD = 15
"""By how much it may well differ, with the judges' amounts."""


def best_toss(view: SkatingView, me: int) -> SkatingMove:
    """The toss that most improves my chances against each rival, if any does."""
    place, to_beat = judges_place(len(view.order), view.performer, me), _standing(view, me, view.worth, view.missed)
    if _standing(view, me, 0, view.missed) <= to_beat:
        return KEEP_DIE
    value, angle, force = max(aim for force in FORCES for aim in _aims(view, me, place, force))
    return _toss_towards(place, angle, force) if value > to_beat else KEEP_DIE


def _aims(view: SkatingView, me: int, place: tuple[int, int], force: int) -> Iterator[tuple[float, int, int]]:
    """Each aim at or near the stacks with this force: my expected standing after it, its angle, and the force."""
    shake = view.options.shake
    sigma = max(toss.angle_shake(force, shake), FAN_STEP / 2)
    bearings = [toss.bearing(place, x, y) for block, x, y in toss.standing(view.blocks) if block.dice]
    first, last = max(min(bearings) - 100, FAN_LIMITS[0]), min(max(bearings) + 100, FAN_LIMITS[1])
    fan, spacing = {}, max(FAN_STEP, round(sigma / 5))
    for angle, step in zip(range(round(first - 2 * sigma), round(last + 2 * sigma), spacing), cycle(SPEED_STEPS)):
        speed = min(round(force * (1 + step * toss.SPEED_SHAKE * shake / 100)), toss.TOP_SPEED)
        _, hits, blocks = toss.slide(view.blocks, place, SkatingShot(angle, speed))
        fan[angle] = _standing(view, me, marks.routine_worth(blocks), view.missed if hits else (*view.missed, me))
    for aim in (angle for angle in fan if first <= angle <= last):
        weights = [exp(-(((angle - aim) / sigma) ** 2) / 2) for angle in fan]
        yield (
            sum(weight * value for weight, value in zip(weights, fan.values(), strict=True)) / sum(weights),
            aim,
            force,
        )


def _standing(view: SkatingView, me: int, worth: int, missed: Sequence[int]) -> float:
    """How well placed I am if the routine is marked at this worth: from -1 to 1 for each rival."""
    marked = (*view.performances, marks.mark(view.round, view.performer, view.cards, worth, tuple(missed)))
    totals = [sum(points) for points in zip(*map(marks.points_in, marked), strict=True)]
    to_come = [ROUNDS - sum(each.performer == seat for each in marked) for seat in range(len(totals))]
    standing = 0.0
    for rival in set(view.order) - {me}:
        lead = totals[me] - totals[rival] + USUAL_MARKS * (to_come[me] - to_come[rival])
        # Never quite certain, so that a judge whose place is settled still prefers more points.
        standing += tanh(lead / (4 + MARKS_SPREAD * sqrt(to_come[me] + to_come[rival]))) + lead / 1000
    return standing


def _toss_towards(place: tuple[int, int], angle: int, force: int) -> SkatingToss:
    """The toss at the furthest point of the rink in this direction, where rounding the point matters least."""
    (x, y), (dx, dy) = place, velocity(1, angle)
    distance = min((RINK - y) / dy, (RINK - x if dx > 0 else x) / max(abs(dx), 1e-9))
    return SkatingToss(round(x + dx * distance), max(round(y + dy * distance), toss.LIMITS["y"][0]), force)

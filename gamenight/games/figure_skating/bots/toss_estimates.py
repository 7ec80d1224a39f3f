"""Estimates of what a toss would do, from straight lines and a guess at rebounds. No physics is run."""

from collections.abc import Sequence
from math import atan, degrees, hypot, sqrt
from typing import NamedTuple

from gamenight.games.figure_skating import toss
from gamenight.games.figure_skating.marks import CAP, MISSED_TOSS, routine_worth
from gamenight.games.figure_skating.rink import DIE, judges_place, shape_of
from gamenight.games.figure_skating.routine import with_block
from gamenight.games.figure_skating.schema import SkatingBlock, SkatingToss, SkatingView
from gamenight.games.figure_skating.stacks import jolted
from gamenight.kit import shake_between

LUCKY_REBOUND = {1100: 0.0, 1500: 0.1, 2000: 0.3}
"""For each force that is considered: how often a die that passes every block meets one on its way back."""
FAIR_HIT = 0.8
"""The share of a die's speed that usually goes into a block."""


class Threat(NamedTuple):
    """A toss, with what it should cost the performer and what that is worth to its thrower, in tenths."""

    toss: SkatingToss
    harm: float
    merit: float


def straight_tosses(view: SkatingView, blocks: tuple[SkatingBlock, ...], judge: int) -> list[Threat]:
    """A judge's tosses at each stack that a hit would harm, the best first.

    Harm sets one rival back, but a miss costs the thrower 0.5 against every rival, so it weighs more at a bigger table.
    """
    seats = len(view.order)
    place = judges_place(seats, view.performer, judge)
    targets = sorted(toss.standing(blocks), key=lambda target: hypot(target[1] - place[0], target[2] - place[1]))
    seen, threats = _in_sight(place, targets), []
    for force, rebound in LUCKY_REBOUND.items():
        damage = {block.id: _damage(blocks, block, x - place[0], y - place[1], force) for block, x, y in targets}
        sigma = toss.angle_shake(force, view.options.shake)
        for x, y in [(x, y) for block, x, y in targets if damage[block.id]]:
            aim = toss.bearing(place, x, y)
            hits = [(shake_between(low - aim, high - aim, sigma), id) for low, high, id in seen]
            penalty = MISSED_TOSS * (1 - sum(chance for chance, _ in hits)) * (1 - rebound)
            harm = sum(chance * damage[id] for chance, id in hits) - penalty
            threats.append(Threat(SkatingToss(x, y, force), harm, harm - penalty * (seats - 1)))
    return sorted(threats, key=lambda threat: -threat.merit)


def likely_harm(view: SkatingView, blocks: tuple[SkatingBlock, ...]) -> float:
    """What the judges should take off these blocks, if each makes their best straight toss where that pays."""
    judges = [seat for seat in view.order if seat != view.performer]
    return sum(best.harm for judge in judges for best in straight_tosses(view, blocks, judge)[:1] if best.merit > 0)


def _in_sight(
    place: tuple[int, int], nearest_first: Sequence[tuple[SkatingBlock, int, int]]
) -> list[tuple[float, float, int]]:
    """For each block that is not wholly shielded, the least and greatest bearing that hit it first, and its id."""
    seen: list[tuple[float, float, int]] = []
    for block, x, y in nearest_first:
        reach = shape_of(block).width * 0.6 + DIE / 2
        middle, half = toss.bearing(place, x, y), 10 * degrees(atan(reach / hypot(x - place[0], y - place[1])))
        low, high = middle - half, middle + half
        for shield_low, shield_high, _ in sorted(seen):
            if shield_low <= low < shield_high:
                low = shield_high
            elif low < shield_low < high:
                high = shield_low
        if low < high:
            seen.append((low, high, block.id))
    return seen


def _damage(blocks: tuple[SkatingBlock, ...], block: SkatingBlock, x: int, y: int, force: int) -> int:
    """The technical merit lost to a fair hit on a block that is `x`, `y` away."""
    distance = hypot(x, y)
    share = FAIR_HIT * sqrt(max(0, force**2 - 2 * toss.FRICTION * distance)) / distance
    after = with_block(blocks, jolted(block, x * share, y * share))
    return min(CAP, routine_worth(blocks)) - min(CAP, routine_worth(after))

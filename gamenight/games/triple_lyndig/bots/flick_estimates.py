"""Where a flick is likely to end, and how many points a position is likely to bring.

These are estimates from the published shake, with no simulation. A shot that would hit anything counts as a miss.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, hypot, pi, radians, sqrt
from typing import NamedTuple

from gamenight.games.triple_lyndig import ice, rink
from gamenight.games.triple_lyndig.bots.card_values import Hand, Odds, Stance, expected_points, stance_of
from gamenight.games.triple_lyndig.performance import BONUS_PER_FLAG
from gamenight.games.triple_lyndig.schema import LyndigPuck
from gamenight.games.triple_lyndig.state import LyndigState
from gamenight.kit import put, shake_between

Offset = tuple[int, int]
"""From a bullseye's centre: millimetres further along the shot, and to one side of it."""

PLAIN_AIMS: Sequence[Offset] = ((0, 0), (0, -28), (0, 28), (0, -70), (0, 70))
FINE_AIMS: Sequence[Offset] = [
    (further, aside) for further in (0, -25) for aside in (0, -12, 12, -24, 24, -38, 38, -55, 55, -75, 75, -100, 100)
]

TURN_WORTH = {1: 18.0, 2: 38.0}
"""What a further turn is worth, by the size of the team."""
_PUCK = rink.RADII["puck"]
_SQUARE = sqrt(pi) / 2
"""A ring is approximated by the square of the same area. Half its side is this share of the ring's radius."""


class Shot(NamedTuple):
    """A point to aim at, and the odds of each ring."""

    x: float
    y: float
    odds: Odds


class MeetingPlan(NamedTuple):
    """A zone to meet in, with a shot for each puck that is to be flicked there, and the points that it promises."""

    worth: float
    zone: int
    shots: Sequence[Shot | None]


def open_zones(state: LyndigState) -> list[int]:
    return [zone for zone in rink.ZONES if all(puck.began_in != zone for puck in state.pucks)]


def meeting_zones(state: LyndigState) -> list[int]:
    """The zones that the performer to play may head for: the teammate's, once that has flicked onto a ring there.

    Another zone may promise more if the teammate follows, but a person cannot know that plan, and will stand.
    """
    zones, teammate = open_zones(state), state.pucks[state.performer - 1]
    leads = len(state.pucks) == 2 and teammate.flicks and teammate.ring and teammate.zone in zones
    return [teammate.zone] if leads else zones


def shots_at(state: LyndigState, puck: LyndigPuck, zone: int, aims: Sequence[Offset]) -> list[Shot]:
    """One shot for each aim, the most likely to reach a good ring first."""
    middle_x, middle_y = rink.BULLSEYES[zone]
    distance = max(hypot(middle_x - puck.x, middle_y - puck.y), 1.0)
    ahead_x, ahead_y = (middle_x - puck.x) / distance, (middle_y - puck.y) / distance
    speed = sqrt(2 * ice.FRICTION * distance)
    direction_shake, speed_shake = ice.shake_of("puck", speed, state.options.shake)
    fan, long = radians(direction_shake / 10), 2 * distance * speed_shake / speed
    in_the_way = []
    for x, y, radius in state.on_the_ice(but=puck):
        along, aside = (x - puck.x) * ahead_x + (y - puck.y) * ahead_y, (y - puck.y) * ahead_x - (x - puck.x) * ahead_y
        if 0 < along < distance + 60 and abs(aside) < 50 + 150 * along / distance:
            in_the_way.append((along, aside, radius + _PUCK))
    crossed = not puck.flicks and rink.is_crossing(puck.zone, zone)
    shots = []
    for further, side in aims:
        clear = 1.0
        for along, aside, reach in in_the_way:
            # What lies near the end of the slide is met slowly, if at all, and does less harm.
            harm = min(1.0, max(0.0, (distance + further - along + reach) / 120))
            clear *= 1 - harm * _within(reach, aside - side * along / distance, fan * along)
        odds, inner = [], 0.0
        for ring, radius in reversed(rink.RING_RADII.items()):
            half = (radius + _PUCK) * _SQUARE
            chance = _within(half, further, long) * _within(half, side, fan * distance)
            odds.append((clear * (chance - inner), Stance(zone, ring, crossed)))
            inner = chance
        to_x, to_y = middle_x + further * ahead_x - side * ahead_y, middle_y + further * ahead_y + side * ahead_x
        shots.append(Shot(to_x, to_y, odds))
    return sorted(shots, key=lambda shot: -(4 * shot.odds[0][0] + 2 * shot.odds[1][0] + shot.odds[2][0]))


def plans(
    state: LyndigState, hands: Sequence[Hand], zones: Sequence[int], aims: Sequence[Offset]
) -> Iterator[MeetingPlan]:
    """Every way to meet in these zones with at most one more flick each, and the plan of giving the turn up."""
    counts, size, left = rink.flags_by_zone(state.flags), len(state.pucks), state.flags_left
    owed = sum(not puck.flicks for puck in state.pucks)
    if not owed or not left:
        yield MeetingPlan(flags_worth(counts, left, size), -1, (None,) * size)
    for zone in zones:
        choices: list[list[Shot | None]] = []
        for puck in state.pucks:
            may_stay = puck.zone == zone and (puck.flicks or not left)
            may_flick = left and not (may_stay and puck.ring == "perfect")
            ways: list[Shot | None] = [None] if may_stay else []
            if may_flick:
                ways += shots_at(state, puck, zone, aims)[:1]
            choices.append(ways)
        for shots in product(*choices):
            flicks = sum(shot is not None for shot in shots)
            if flicks <= left:
                odds = [
                    shot.odds if shot else [(1.0, stance_of(puck))]
                    for shot, puck in zip(shots, state.pucks, strict=True)
                ]
                after = put(counts, zone, counts[zone] + flicks)
                yield MeetingPlan(expected_points(hands, odds) + flags_worth(after, left - flicks, size), zone, shots)


def best_plan(
    state: LyndigState, hands: Sequence[Hand], zones: Sequence[int], aims: Sequence[Offset] = PLAIN_AIMS
) -> MeetingPlan | None:
    return max(plans(state, hands, zones, aims), key=lambda plan: plan.worth, default=None)


@lru_cache(maxsize=1024)
def flags_worth(counts: tuple[int, ...], left: int, size: int) -> float:
    """The points to expect from the flags left: the turns that they pay for, and the bonus that they may reach."""
    if left < size:
        return BONUS_PER_FLAG * min(counts)
    # A flag left over cannot pay for a whole turn, but counts in part, since it pays for a second try in another.
    worth = TURN_WORTH[size] * (left // size + 0.4 * (left % size)) + BONUS_PER_FLAG * min(counts)
    for level in range(min(counts) + 1, min(counts) + 4):
        visits = sum(ceil((level - count) / size) for count in counts if count < level)
        if visits * size <= left:
            worth += BONUS_PER_FLAG * (1 - visits * size / (left + 3))
    return worth


def _within(half: float, offset: float, sigma: float) -> float:
    """The chance that Gaussian noise about `offset` stays within `half` of zero."""
    return shake_between(-half - offset, half - offset, max(sigma, 0.5))

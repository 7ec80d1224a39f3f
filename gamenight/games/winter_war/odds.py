"""The probabilities of hits and windows, for the house bots and the terminal."""

from functools import cache, lru_cache
from itertools import product
from math import comb, dist, hypot, sqrt
from statistics import NormalDist, fmean

from gamenight.games.winter_war import felt, fight
from gamenight.games.winter_war.schema import Card, WinterWarDie
from gamenight.kit import shake_between

_SLICES = [NormalDist().inv_cdf((slice + 0.5) / 200) for slice in range(100, 200)]


@cache
def hit_chance(card: Card | None, stunned: bool, bonus: int) -> float:
    """The probability that a die which stays on the felt hits a seat that plays this card."""
    defences = [fight.defence(card, dice, stunned) for dice in product(range(1, 13), repeat=fight.defence_dice(card))]
    return fmean(fight.is_hit(roll, bonus, defence) for defence in defences for roll in range(1, 21))


def _stops_within(radius: float, off_centre: float, sigma: float) -> float:
    """The chance that a die stops in a ring whose middle is `off_centre` from the aim."""
    if not sigma:
        return float(off_centre <= radius)
    chords = [sqrt(max(0, radius**2 - (aside * sigma) ** 2)) for aside in _SLICES]
    return fmean(shake_between(-half - off_centre, half - off_centre, sigma) for half in chords)


@lru_cache(maxsize=4096)
def landing(areas_apart: int, short: int, shake: int) -> tuple[float, float]:
    """The chances that a throw stops in the target's area, and that it leaves the felt."""
    start, mark = felt.AREAS[1], felt.AREAS[1 + areas_apart]
    aim, sigma = felt.beyond(start, mark, -short), felt.scatter(dist(start, mark), shake)
    return _stops_within(felt.AREA_RADIUS, short, sigma), 1 - _stops_within(felt.FELT_RADIUS, hypot(*aim), sigma)


@lru_cache(maxsize=4096)
def best_short(areas_apart: int, card: Card | None, stunned: bool, rivals: int, shake: int) -> int:
    """How far short to aim. A hit gains on one rival, and a window loses to them all."""
    plain, with_bonus = (hit_chance(card, stunned, bonus) for bonus in (0, fight.AREA_BONUS))

    def gain(short: int) -> float:
        in_area, window = landing(areas_apart, short, shake)
        return in_area * with_bonus + (1 - in_area - window) * plain - window * rivals

    return max(range(0, felt.MAX_SHORT + 1, 20), key=gain)


@lru_cache(maxsize=4096)
def best_throw(areas_apart: int, card: Card | None, stunned: bool, rivals: int, shake: int) -> tuple[float, float]:
    """The chances of a hit and of a window, for a throw at the `best_short`."""
    in_area, window = landing(areas_apart, best_short(areas_apart, card, stunned, rivals, shake), shake)
    plain, with_bonus = (hit_chance(card, stunned, bonus) for bonus in (0, fight.AREA_BONUS))
    return in_area * with_bonus + (1 - in_area - window) * plain, window


@cache
def gathering(shake: int) -> tuple[list[float], float]:
    """The chances that a gather rolls no odd die into the circle, one, and so on, and the windows that it breaks."""
    dice, sigma = len(fight.GATHERING_DICE), felt.scatter(dist(felt.AREAS[1], felt.MIDDLE), shake)
    odd = _stops_within(felt.CIRCLE_RADIUS, 0, sigma) / 2
    chances = [comb(dice, count) * odd**count * (1 - odd) ** (dice - count) for count in range(dice + 1)]
    return chances, dice * (1 - _stops_within(felt.FELT_RADIUS, 0, sigma))


def areas_apart(area: int, other: int) -> int:
    return min((area - other) % 6, (other - area) % 6)


def interference(area: int, die: WinterWarDie, shake: int) -> tuple[float, float, float]:
    """The approximate chances of striking this die, of a struck die staying in the circle, and of a window."""
    start, lay = felt.AREAS[area], (die.x, die.y)
    sigma = felt.scatter(dist(start, lay), shake)
    strikes = shake_between(-felt.STRIKE_WITHIN, felt.STRIKE_WITHIN, sigma)
    stays = _falls_short(felt.KNOCK, _room(start, lay, felt.CIRCLE_RADIUS))
    return strikes, stays, 1 - _falls_short(felt.RUN_ON, _room(start, lay, felt.FELT_RADIUS))


def _room(start: felt.Point, through: felt.Point, radius: int) -> float:
    """How far a line from `start` runs on past `through` before it is this far from the middle."""
    ahead = (through[0] * (through[0] - start[0]) + through[1] * (through[1] - start[1])) / dist(start, through)
    return sqrt(max(0, radius**2 - hypot(*through) ** 2 + ahead**2)) - ahead


def _falls_short(span: tuple[int, int], room: float) -> float:
    return min(1, max(0, (room - span[0]) / (span[1] - span[0])))

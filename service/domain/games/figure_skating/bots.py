"""The house bot `greedy`, which takes one decision at a time."""

from collections.abc import Iterator, Sequence
from math import atan, degrees, hypot, sqrt

from service.domain.chance import Chance
from service.domain.games.figure_skating import odds, toss
from service.domain.games.figure_skating.marks import AMOUNTS, CAP, MISSED_TOSS, routine_worth
from service.domain.games.figure_skating.rink import DIE, SHAPES, judges_place
from service.domain.games.figure_skating.routine import STAND_TIME, free_spots, with_block
from service.domain.games.figure_skating.rules import END_ROUTINE, KEEP_DIE
from service.domain.games.figure_skating.stacks import jolted
from service.domain.games.figure_skating.wire import (
    Colour,
    Nationality,
    SkatingBlock,
    SkatingMove,
    SkatingReveal,
    SkatingSetAside,
    SkatingStandBlock,
    SkatingToss,
    SkatingView,
)

FORCES = (900, 1400, 2000)
FAR_SPOTS_FIRST = (13, 14, 12, 15, 9, 10, 8, 11)
LUCKY_REBOUND = 0.3
"""How often a die that passes every block meets one on its way back."""


def greedy(view: SkatingView, rng: Chance) -> SkatingMove:
    """Flatters the likely skater, builds what pays best for its time, and tosses when the odds favour it."""
    assert view.seat is not None, "a spectator has no move"
    if view.phase == "set_aside":
        return SkatingSetAside(rng.choice(view.hand))
    if view.phase == "reveal":
        return SkatingReveal(best_card(view, view.seat, rng))
    if view.phase == "toss":
        return KEEP_DIE if skates_for_me(view) else best_toss(view, view.seat)
    return END_ROUTINE if view.options.teams and not skates_for_me(view) else _build(view)


def skates_for_me(view: SkatingView) -> bool:
    """Whether this routine's points go to the nation that the viewer backs."""
    return view.seat is not None and view.cards[view.performer] == view.teams[view.seat]


def best_card(view: SkatingView, me: int, rng: Chance) -> Nationality:
    """The best amount against the cards that the others may hold. My own nation's cards are kept for my routines."""
    team = view.teams[me]
    routines_to_come = 2 - sum(performance.performer == me for performance in view.performances)

    def merit(card: Nationality) -> float:
        if me == view.performer:
            judges = [judge for seat, cards in enumerate(view.unplayed) if seat != me for judge in cards]
            return CAP * (card == team) + sum(AMOUNTS[card][judge] for judge in judges) / len(judges)
        skaters = view.unplayed[view.performer]
        needed = card == team and view.hand.count(card) <= routines_to_come
        return sum(AMOUNTS[skater][card] for skater in skaters) / len(skaters) - CAP * needed

    return max(rng.shuffled(dict.fromkeys(view.hand)), key=merit)


def _build(view: SkatingView) -> SkatingMove:
    plans = [(*plan, block) for block in view.blocks for plan in _plans(view, block)] if view.worth < CAP else []
    rate, colour, care, block = max(plans, key=lambda plan: plan[0], default=(0.0, "red", 0, view.blocks[0]))
    if rate <= 0:
        return END_ROUTINE
    if block.spot is None:
        free = free_spots(view.blocks)
        return SkatingStandBlock(block.id, next(spot for spot in FAR_SPOTS_FIRST if spot in free))
    return odds.aimed(block, colour, care)


def _plans(view: SkatingView, block: SkatingBlock) -> Iterator[tuple[float, Colour, int]]:
    """Ways to add dice to a block with even care: the expected gain a millisecond, the first colour, and the care."""
    shake, height, (first, second) = view.options.shake, len(block.dice), odds.runs_of(block)
    lower, upper = odds.run_colours(block, view.loose_dice)
    most_first, most_second = first + view.loose_dice.count(lower) * (not second), second + view.loose_dice.count(upper)
    others = sorted(other.worth for other in view.blocks if other is not block)
    if_it_falls, setting_up = sum(others), STAND_TIME * (block.spot is None)
    for care in odds.CARES:
        stays = odds.next_die_stays(block, care, shake)
        most_dice = min(most_first + most_second, height + (view.time_left - setting_up) // care)
        for dice in range(height + 1, most_dice + 1):
            run = min(most_first, max(first, 1, dice // 2, dice - most_second))
            if_it_stays = min(CAP, sum(others[1:]) + max(others[0], odds.runs_worth(block.value, run, dice - run)))
            gain = stays * if_it_stays + (1 - stays) * if_it_falls - view.worth
            yield gain / (setting_up + care * (dice - height)), lower if run > first else upper, care
            stays *= odds.later_die_stays(block.id, dice, care, shake)
            if stays < 0.2:
                break


def best_toss(view: SkatingView, me: int) -> SkatingMove:
    merit, move = max(weighed_tosses(view, me), key=lambda weighed: weighed[0], default=(0, KEEP_DIE))
    return move if merit > 0 else KEEP_DIE


def weighed_tosses(view: SkatingView, me: int) -> Iterator[tuple[float, SkatingToss]]:
    """Straight tosses at each stack, with what they should gain on the performer.

    A miss gives the performer 0.5 and costs me 0.5 against every rival, so it weighs more at a bigger table.
    """
    seats = len(view.order)
    place = judges_place(seats, view.performer, me)
    targets = sorted(toss.standing(view.blocks), key=lambda target: hypot(target[1] - place[0], target[2] - place[1]))
    seen = _in_sight(place, targets)
    for force in FORCES:
        damage = {block.id: _damage(view, block, x - place[0], y - place[1], force) for block, x, y in targets}
        sigma = toss.angle_shake(force, view.options.shake)
        for x, y in [(x, y) for block, x, y in targets if damage[block.id]]:
            aim = toss.bearing(place, x, y)
            hits = [(odds.normal_mass(low - aim, high - aim, sigma), id) for low, high, id in seen]
            miss = (1 - sum(chance for chance, _ in hits)) * (1 - LUCKY_REBOUND)
            yield sum(chance * damage[id] for chance, id in hits) - miss * MISSED_TOSS * seats, SkatingToss(x, y, force)


def _in_sight(
    place: tuple[int, int], nearest_first: Sequence[tuple[SkatingBlock, int, int]]
) -> list[tuple[float, float, int]]:
    """For each block that is not wholly shielded, the least and greatest bearing that hit it first, and its id."""
    seen: list[tuple[float, float, int]] = []
    for block, x, y in nearest_first:
        reach = SHAPES[block.id].width * 0.6 + DIE / 2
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


def _damage(view: SkatingView, block: SkatingBlock, x: int, y: int, force: int) -> int:
    """The technical merit lost to a fair hit on a block that is `x`, `y` away."""
    distance = hypot(x, y)
    share = 0.8 * sqrt(max(0, force**2 - 2 * toss.FRICTION * distance)) / distance
    after = with_block(view.blocks, jolted(block, x * share, y * share))
    return min(CAP, view.worth) - min(CAP, routine_worth(after))

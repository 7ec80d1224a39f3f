"""The house bot `greedy`, which takes one decision at a time."""

from collections.abc import Iterator, Sequence

from gamenight.games.figure_skating import odds
from gamenight.games.figure_skating.bots.toss_estimates import straight_tosses
from gamenight.games.figure_skating.marks import AMOUNTS, CAP
from gamenight.games.figure_skating.rink import shape_of
from gamenight.games.figure_skating.routine import STAND_TIME
from gamenight.games.figure_skating.rules import END_ROUTINE, KEEP_DIE
from gamenight.games.figure_skating.schema import (
    Colour,
    Nationality,
    SkatingBlock,
    SkatingMove,
    SkatingReveal,
    SkatingSetAside,
    SkatingView,
)
from gamenight.games.figure_skating.state import SkatingState
from gamenight.kit import Chance

WHIM = 2.0
"""Up to this many tenths of noise are added to each card's merit, so that rivals cannot predict the choice."""
WORST_ODDS = 0.5
"""The bot stacks a die only if it is at least this likely to stay on."""


def greedy(view: SkatingView, rng: Chance) -> SkatingMove:
    """Plays the best card on average, builds what pays best for its time, and tosses when the odds favour it."""
    assert view.seat is not None, "a spectator has no move"
    if view.phase == "set_aside":
        return SkatingSetAside(rng.choice(view.hand))
    if view.phase == "reveal":
        return SkatingReveal(best_card(view, view.seat, view.hand, rng))
    if view.phase == "toss":
        return KEEP_DIE if skates_for_me(view) else best_toss(view, view.seat)
    return END_ROUTINE if view.options.teams and not skates_for_me(view) else _build(view)


def skates_for_me(view: SkatingView) -> bool:
    """Whether this routine's points go to the nation that the viewer backs."""
    return view.seat is not None and view.cards[view.performer] == view.teams[view.seat]


def best_card(table: SkatingView | SkatingState, me: int, hand: Sequence[Nationality], rng: Chance) -> Nationality:
    """The card that scores best against those that others may hold. My nation's cards are kept for my routines."""
    team = table.teams[me] if table.teams else None
    routines_to_come = 2 - sum(performance.performer == me for performance in table.performances)

    def merit(card: Nationality) -> float:
        if me == table.performer:
            judges = [judge for seat, cards in enumerate(table.unplayed) if seat != me for judge in cards]
            return (CAP if card == team else 0) + sum(AMOUNTS[card][judge] for judge in judges) / len(judges)
        skaters = table.unplayed[table.performer]
        needed = card == team and hand.count(card) <= routines_to_come
        return sum(AMOUNTS[skater][card] for skater in skaters) / len(skaters) - (CAP if needed else 0)

    return max(dict.fromkeys(hand), key=lambda card: merit(card) + WHIM * rng.uniform())


def _build(view: SkatingView) -> SkatingMove:
    plans = [(*plan, block) for block in view.blocks for plan in _plans(view, block)] if view.worth < CAP else []
    rate, colour, care, block = max(plans, key=lambda plan: plan[0], default=(0.0, "red", 0, view.blocks[0]))
    if rate <= 0:
        return END_ROUTINE
    if block.spot is None:
        return odds.stood_far(view.blocks, block.id)
    return odds.aimed(block, colour, care)


def _plans(view: SkatingView, block: SkatingBlock) -> Iterator[tuple[float, Colour, int]]:
    """Ways to add dice to a block with even care: the expected gain a millisecond, the first colour, and the care."""
    shake, height, (first, second) = view.options.shake, len(block.dice), odds.runs_of(block)
    lower, upper = odds.run_colours(block, view.loose_dice)
    most_first = first if second else first + view.loose_dice.count(lower)
    most_second = second + view.loose_dice.count(upper)
    others = sorted(other.worth for other in view.blocks if other is not block)
    if_it_falls = sum(others)
    setting_up = STAND_TIME if block.spot is None else 0
    for care in odds.CARES:
        if (stays := odds.next_die_stays(block, care, shake)) < WORST_ODDS:
            continue
        most_dice = min(most_first + most_second, height + (view.time_left - setting_up) // care)
        for dice in range(height + 1, most_dice + 1):
            run = min(most_first, max(first, 1, dice // 2, dice - most_second))
            if_it_stays = min(CAP, sum(others[1:]) + max(others[0], odds.runs_worth(block.value, run, dice - run)))
            gain = stays * if_it_stays + (1 - stays) * if_it_falls - view.worth
            yield gain / (setting_up + care * (dice - height)), lower if run > first else upper, care
            stays *= odds.later_die_stays(shape_of(block), dice, care, shake)
            if stays < WORST_ODDS / 2:
                break


def best_toss(view: SkatingView, me: int) -> SkatingMove:
    chances = straight_tosses(view, view.blocks, me)
    return chances[0].toss if chances and chances[0].merit > 0 else KEEP_DIE

"""The house bot `search`. It tries its cards and tosses in imagined games, plans its routine, and shields it."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.games.figure_skating.bots.greedy_bot import best_card, greedy, skates_for_me
from gamenight.games.figure_skating.bots.routine_plan import CHEAPEST_BLOCK, planned_move
from gamenight.games.figure_skating.bots.toss_estimates import likely_harm, straight_tosses
from gamenight.games.figure_skating.routine import STAND_TIME, free_spots, with_block
from gamenight.games.figure_skating.rules import KEEP_DIE, FigureSkating
from gamenight.games.figure_skating.schema import (
    SkatingMove,
    SkatingReveal,
    SkatingStandBlock,
    SkatingToss,
    SkatingView,
)
from gamenight.games.figure_skating.state import SkatingState
from gamenight.games.figure_skating.toss import LIMITS
from gamenight.kit import Chance, Search

CARD_TURNS = 4000
"""The budget for choosing a card, in imagined turns."""
TOSS_TRIALS = 100
WORTH_A_SHIELD = 1.5
"""The least harm, in tenths, that a shield must prevent."""

_RULES = FigureSkating()


def search(view: SkatingView, rng: Chance) -> SkatingMove:
    assert view.seat is not None, "a spectator has no move"
    seats = len(view.order)
    if view.phase == "reveal" and not (view.options.teams and view.performer == view.seat):
        turns_left = (2 * seats - len(view.performances)) * (seats + 1)
        return _CARDS.best(view, view.legal_moves, rng, min(150, CARD_TURNS // turns_left))
    if view.phase == "toss" and view.worth and not skates_for_me(view):
        return _TOSSES.best(view, [KEEP_DIE, *_sampled_tosses(view, view.seat, rng)], rng, TOSS_TRIALS)
    if view.phase == "routine" and (skates_for_me(view) or not view.options.teams):
        return planned_move(view) or _best_shield(view) or greedy(view, rng)
    return greedy(view, rng)


def _sampled_tosses(view: SkatingView, me: int, rng: Chance) -> Iterator[SkatingToss]:
    """The best few straight tosses, and one beside the best, which may get round a shield."""
    tosses = [threat.toss for threat in straight_tosses(view, view.blocks, me)[:2]]
    yield from tosses
    for straight in tosses[:1]:
        yield replace(straight, x=straight.x + rng.choice((-20, 20)), force=LIMITS["force"][1])


def _best_shield(view: SkatingView) -> SkatingMove | None:
    """A cheap block, stood where it spoils the judges' tosses most."""
    spare = next((block for block in view.blocks[:CHEAPEST_BLOCK] if block.spot is None), None)
    if spare is None or view.time_left < STAND_TIME:
        return None
    harm, spot = min(
        (likely_harm(view, with_block(view.blocks, replace(spare, spot=spot))), spot)
        for spot in free_spots(view.blocks)
    )
    return SkatingStandBlock(spare.id, spot) if harm < likely_harm(view, view.blocks) - WORTH_A_SHIELD else None


def _cards_only(state: SkatingState, seat: int, rng: Chance) -> SkatingMove:
    """Play cards as `greedy` does, and neither build nor toss."""
    if state.phase == "reveal":
        return SkatingReveal(best_card(state, seat, state.hand(seat), rng))
    return _RULES.default_move(state, seat)


def _lead(state: SkatingState, seat: int) -> float:
    """Over the average rival, or with teams over the average rival nation."""
    totals = list(state.nation_totals().values()) if state.teams else state.totals()
    mine = state.nation_totals()[state.teams[seat]] if state.teams else totals[seat]
    return mine - (sum(totals) - mine) / (len(totals) - 1)


_CARDS = Search(_RULES, _cards_only, lambda first, state, turns: False, _lead)
_TOSSES = Search(_RULES, _cards_only, lambda first, state, turns: state.phase != "toss", _lead)

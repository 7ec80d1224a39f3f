"""The house bot `expert`. Its routine, its tosses and its cards each have a module of their own."""

from gamenight.games.figure_skating.bots.expert_toss import best_toss
from gamenight.games.figure_skating.bots.greedy_bot import skates_for_me
from gamenight.games.figure_skating.bots.search_bot import search
from gamenight.games.figure_skating.schema import SkatingMove, SkatingReveal, SkatingView
from gamenight.kit import Chance


def expert(view: SkatingView, rng: Chance) -> SkatingMove:
    """With teams, points belong to nations, so it plans its own nation's routines and is otherwise `search`."""
    # Imported here, so that loading the game does not load numpy.
    from gamenight.games.figure_skating.bots import expert_cards, expert_routine

    assert view.seat is not None, "a spectator has no move"
    if view.options.teams and not (view.phase == "routine" and skates_for_me(view)):
        return search(view, rng)
    if view.phase == "routine":
        return expert_routine.best_move(view)
    if view.phase == "toss":
        return best_toss(view, view.seat)
    return SkatingReveal(expert_cards.best_card(view, view.seat))

"""A bot for Triple Lyndig. The rules are in docs/games/triple-lyndig.md, and how to run it in docs/bots.md."""

from gamenight_client import Context
from gamenight_client.models import LyndigFlick, LyndigHold, LyndigStand, LyndigView

RULESET = "triple-lyndig"

TOUR = [0, 1, 2, 5, 4, 3]
"""The zones in a ring round the rink. The zone with the fewest flags earns a bonus, so visit them all."""


def choose(view: LyndigView, context: Context) -> object:
    """Called for each seat of your team. `context` has the latest `events`, your `seconds_left` and a `memory`."""
    if view.phase == "flick":
        return flick(view)
    if view.phase == "heckle":
        return LyndigHold()  # try throwing an obstacle into the performers' way
    # Every entry of legal_moves can be sent as it is. When performing, the first is a card if any can be played.
    # Try committing the five cards that are worth most, and that your teammate can answer: see view.hands.
    return view.legal_moves[0]


def flick(view: LyndigView) -> LyndigFlick | LyndigStand:
    """Cards score only if both pucks are on the rings of a new zone, so both head for the next one of the tour."""
    puck = next(puck for puck in view.pucks if puck.seat == view.seat)
    goal = TOUR[(TOUR.index(view.pucks[0].began_in) + 1) % len(TOUR)]
    if puck.flicks and puck.zone == goal and puck.ring:
        return LyndigStand()  # another flick might reach a better ring, at the cost of a flag
    # The listed flicks are aimed at each zone's bullseye in turn. Any direction and speed in view.move_ranges will do.
    return [move for move in view.legal_moves if isinstance(move, LyndigFlick)][goal]

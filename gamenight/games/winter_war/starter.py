"""A bot for Winter War. The rules are in docs/games/winter-war.md, and how to run it in docs/bots.md."""

from gamenight_client import Context
from gamenight_client.models import WinterWarDecline, WinterWarSnowball, WinterWarView, WinterWarYellowSnowball

RULESET = "winter-war"


def choose(view: WinterWarView, context: Context) -> object:
    """Called on each of your turns. `context` has the latest `events`, your `seconds_left` and a `memory`."""
    if view.phase == "interfere":
        return WinterWarDecline()  # a d20 thrown at a gatherer's odd die might spoil it, or break a window
    throws = [move for move in view.legal_moves if isinstance(move, WinterWarSnowball | WinterWarYellowSnowball)]
    if not throws:
        return view.legal_moves[0]  # every entry of legal_moves can be sent as it is
    # Throw at whoever has taken fewest hits. Try ducking while your rivals still hold snowballs.
    throw = min(throws, key=lambda move: view.players[move.target].hits)
    # Aiming at the middle of the area (0) earns +2 more often, and breaks more windows. See view.move_ranges.
    throw.short = 100
    return throw

"""A bot for the Tobogganists. The rules are in docs/games/tobogganists.md, and how to run it in docs/bots.md."""

from gamenight_client import Context
from gamenight_client.models import TobogganPlaceCigarette, TobogganPush, TobogganView

RULESET = "tobogganists"

MIDDLE = 300
STRAIGHT_DOWN = 900


def choose(view: TobogganView, context: Context) -> object:
    """Called on each of your turns. `context` has the latest `events`, your `seconds_left` and a `memory`."""
    if view.phase == "push":
        # Try other directions and speeds too: view.move_ranges has their limits.
        x = max(range(100, 501, 10), key=lambda x: promise(x, view))
        return TobogganPush(x=x, direction=STRAIGHT_DOWN, speed=700)
    cigarettes = [move for move in view.legal_moves if isinstance(move, TobogganPlaceCigarette)]
    if cigarettes:
        # An obstacle is in your way as much as in your rivals'. Try placing them only when you are ahead.
        return min(cigarettes, key=lambda move: abs(view.holes[move.hole].x - MIDDLE))
    return view.legal_moves[0]  # every entry of legal_moves can be sent as it is


def promise(x: int, view: TobogganView) -> float:
    """A clean run scores double, and the middle lanes score most. This takes no notice of billboards."""
    room = min((abs(view.holes[hole].x - x) for hole in view.cigarettes), default=MIDDLE)
    return min(room, 60) - abs(x - MIDDLE) / 4

"""Triple Lyndig's house bots."""

from service.domain.chance import Chance
from service.domain.games.triple_lyndig.wire import LyndigMove, LyndigView


def greedy(view: LyndigView, rng: Chance) -> LyndigMove:
    """The next bullseye round the rink, and every card that can be played."""
    if view.phase == "flick":
        puck = next(puck for puck in view.pucks if puck.seat == view.seat)
        return view.legal_moves[-1 if puck.flicks else (1, 2, 5, 0, 3, 4)[view.pucks[0].began_in]]
    return view.legal_moves[0]

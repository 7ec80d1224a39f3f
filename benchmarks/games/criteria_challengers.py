"""Short bots that try to beat Criteria's `expert`. `python -m benchmarks.games.criteria challengers` plays them."""

import random
from itertools import islice
from typing import Any

from gamenight import engine

PASS = {"type": "pass"}


def counter(view: Any, context: Any) -> Any:
    """Infers the rival's hand from its passes, and plays the card that leaves me most replies and the rival fewest."""
    events = context.memory.setdefault("events", [])
    events += [event for event in context.events if event.type_ != "move_played"]
    plays = [move for move in view.legal_moves if move.type_ == "play"]
    if len(plays) < 2:
        return view.legal_moves[0]
    rivals = [world.view(1 - view.seat).hand for world in islice(engine.worlds(view, events=events), 20)]

    def merit(play: Any) -> float:
        card = _card(view, play)
        if card.kind == "reset":
            return -2
        criteria = {*view.criteria, card.headline}
        mine = sum(criteria <= set(other.meets) for other in view.hand if other is not card)
        theirs = [sum(criteria <= set(other.meets) for other in hand) for hand in rivals]
        return float(mine + (mine > 0) + (4 * theirs.count(0) - sum(theirs)) / len(theirs))

    return max(plays, key=merit)


def bluffer(view: Any) -> Any:
    """Gives up some rounds that look lost anyway, so that its passes mislead."""
    is_last_card = len(view.legal_moves) == 2 and 0 < len(view.criteria) < 3
    return PASS if is_last_card and random.random() < 0.5 else engine.house_move("greedy", view)


def hoarder(view: Any) -> Any:
    """Never leads by choice, keeps its RESETs while it is behind, and spends them to run the pile down once ahead."""
    if not view.table and not view.must_play:
        return PASS
    resets = [move for move in view.legal_moves if move.type_ == "play" and _card(view, move).kind == "reset"]
    is_ahead = view.rounds_won[view.seat] > view.rounds_won[1 - view.seat]
    return resets[0] if resets and is_ahead else engine.house_move("greedy", view)


def _card(view: Any, play: Any) -> Any:
    return next(card for card in view.hand if card.id == play.card)

"""A bot for any of the games that searches with `gamenight.engine`: flat Monte Carlo over imagined worlds.

gamenight arena criteria examples/search_bot.py random
gamenight bot run examples/search_bot.py --ruleset criteria --against greedy
"""

import random
from itertools import islice
from typing import Any

from gamenight import engine

WORLDS = 8
CANDIDATES = 7
TURNS_AHEAD = 8


def choose(view: Any) -> Any:
    moves = random.sample(view.legal_moves, min(CANDIDATES, len(view.legal_moves)))
    if len(moves) == 1:
        return moves[0]
    # Each world fits the view, with the hidden cards guessed. Every move is tried in the same worlds.
    worlds = list(islice(engine.worlds(view), WORLDS))
    return max(moves, key=lambda move: sum(lead(play_on(world.after(move, view.seat)), view.seat) for world in worlds))


def play_on(game: engine.Game) -> engine.Game:
    """A few more moves, each seat's chosen by the house bot `greedy` from that seat's own view."""
    for _ in range(TURNS_AHEAD):
        if not game.over:
            game = game.after(engine.house_move("greedy", game.view(game.to_move[0]), seed=0))
    return game


def lead(game: engine.Game, seat: int) -> float:
    """How far this seat's score is ahead of the table's average."""
    score = game.score
    ahead = score.totals[seat] - sum(score.totals) / len(score.totals)
    return -ahead if score.lowest_wins else ahead

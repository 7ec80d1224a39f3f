"""The figures on Criteria's page that `gamenight arena` does not give: how simple ways of playing fare.

.venv/bin/python benchmarks/games/criteria.py [DEALS]
"""

import random
import sys
from statistics import fmean

from gamenight import engine
from gamenight.arena.statistics import Tally


def greedy(view):
    return engine.house_move("greedy", view, seed=0)


def anything(view):
    return random.choice(view.legal_moves)


def any_card(view):
    return random.choice([move for move in view.legal_moves if hasattr(move, "card")] or view.legal_moves)


def always_pass(view):
    return view.legal_moves[-1]


def play(bots, seed, options=None):
    game = engine.start("criteria", len(bots), options, seed)
    while not game.over:
        seat = game.to_move[0]
        game = game.after(bots[seat](game.view(seat)))
    return game


def duel(one, other, deals):
    tally = Tally()
    for deal in range(deals):
        first, second = play([one, other], deal).outcome.ranks, play([other, one], deal).outcome.ranks
        tally.add(0.5 + (first[1] - first[0] + second[0] - second[1]) / 4)
    low, high = tally.interval()
    print(f"{one.__name__} against {other.__name__}: {tally.score:.3f} ({low:.3f} to {high:.3f})")


def main(deals=1000):
    random.seed(0)
    for one, other in (any_card, anything), (greedy, any_card), (greedy, always_pass):
        duel(one, other, deals)
    for seats in (2, 3, 4, 6, 10):
        games = [play([greedy] * seats, deal) for deal in range(deals)]
        winners = [game.outcome.winners for game in games]
        shares = [seats * fmean((seat in won) / len(won) for won in winners) for seat in range(seats)]
        print(
            f"{seats} greedy seats: {fmean(game.turn - 1 for game in games):.0f} moves,"
            f" {fmean(sum(game.outcome.scores) for game in games):.1f} rounds won,"
            f" {fmean(len(won) > 1 for won in winners):.0%} ties; wins over a fair share:",
            *(f"{share:.2f}" for share in shares),
        )
    for difficulty in (2, 4, 6):
        won = fmean(len(play([greedy], deal, {"difficulty": difficulty}).outcome.winners) for deal in range(deals))
        print(f"greedy alone at difficulty {difficulty}: wins {won:.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""The figures on Downdraft Skiing's page: `python -m benchmarks.games.downdraft_skiing [PART...]`."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import median, quantiles
from typing import Any

from msgspec.structs import replace

from gamenight import engine

Bot = Callable[[Any, str], Any]
ROUGH = {"stagger": 150, "shake": 200}


def house(name: str) -> Bot:
    return lambda view, seed: engine.house_move(name, view, seed)


def turns(teams: Sequence[Bot], seed: int, options: object = None) -> Iterator[tuple[engine.Game, float]]:
    """The game after each move, and the CPU seconds that applying the move took."""
    game = engine.start("downdraft-skiing", 2 * len(teams), options, seed)
    while not game.over:
        [seat] = game.to_move
        move = teams[seat // 2](game.view(seat), f"{seed}/{game.turn}")
        began = time.process_time()
        game = game.after(move)
        yield game, time.process_time() - began


def winning_teams(teams: Sequence[Bot], seed: int) -> set[int]:
    *_, (game, _) = turns(teams, seed)
    assert game.outcome
    return {seat // 2 for seat in game.outcome.winners}


def seats() -> None:
    for teams, games in (2, 600), (4, 600):
        wins = Counter(team for seed in range(games) for team in winning_teams([house("greedy")] * teams, seed))
        shares = ", ".join(f"{teams * wins[team] / games:.2f}" for team in range(teams))
        print(f"{teams} greedy teams, {games} games: wins as a multiple of a fair share: {shares}")


def fixed() -> None:
    bots: dict[str, Bot] = {
        "wait": lambda view, _: replace(view.legal_moves[1], duration=3000),
        "touch": lambda view, _: view.legal_moves[2],
        "cross": lambda view, _: view.legal_moves[3],
        "the listed blow": lambda view, _: view.legal_moves[0],
        "the listed blow at full strength": lambda view, _: replace(view.legal_moves[0], strength=2400, duration=300),
    }
    for name, bot in bots.items():
        wins = sum(0 in winning_teams([bot, house("greedy")], seed) for seed in range(30))
        print(f"Always {name}: wins {wins} of 30 against greedy")


def fouls() -> None:
    """`search` weighs both fouls at every move, so its choices show how often one is best."""
    for options, games in ({}, 20), (ROUGH, 8):
        moves: Counter[str] = Counter()
        for seed in range(games):
            for game, _ in turns([house("greedy"), house("search")], seed, options):
                rolled: Any = game.events[0]
                if rolled.run.team == 1:
                    moves.update(["moves", rolled.action, rolled.ending])
        print(f"search, running after greedy, {games} games with options {options}: {dict(moves)}")


def runs() -> None:
    ended = [list(turns([house("greedy")], seed))[-1][0].view(None) for seed in range(200)]
    for same_ball in zip(*[(*view.earlier_runs, view.run) for view in ended], strict=True):
        times, moves = median(run.time for run in same_ball), median(run.moves for run in same_ball)
        print(f"greedy's median run of 200 with {same_ball[0].material}: {times / 1000:.1f} s, {moves:.0f} moves")


def speed() -> None:
    for name in "random", "greedy":
        costs = [cost for seed in range(40) for _, cost in turns([house(name)] * 2, seed, {"cans": 9})]
        middle, worst = 1000 * median(costs), 1000 * quantiles(costs, n=100)[98]
        print(f"Applying {len(costs)} {name} moves with nine cans: median {middle:.2f} ms, p99 {worst:.2f} ms of CPU")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (seats, fixed, fouls, runs, speed)}
    for name in sys.argv[1:] or parts:
        parts[name]()

"""The figures on the page of Tobacconist Tobogganists: `python -m benchmarks.games.tobogganists [PART...]`."""

import sys
from collections import Counter
from collections.abc import Mapping
from statistics import mean
from typing import Any

from gamenight import engine

OUTCOMES = ("clean", "touched", "stuck", "off_side")
FIXED_PUSHES = {
    "gently down the middle": {"x": 300, "direction": 900, "speed": 100},
    "down the middle": {"x": 300, "direction": 900, "speed": 700},
    "down the middle at full speed": {"x": 300, "direction": 900, "speed": 1500},
    "inwards from the left at full speed": {"x": 30, "direction": 600, "speed": 1500},
}


def play(seats: int, seed: int, habit: Mapping[str, object] | None = None, seat: int = 0) -> engine.Game:
    """A game between `greedy` bots, of which one seat may have a fixed move for some phases."""
    game = engine.start("tobogganists", seats, None, seed)
    while not game.over:
        view = game.view(game.to_move[0])
        fixed_move = (habit or {}).get(view.phase) if view.seat == seat else None
        game = game.after(fixed_move or engine.house_move("greedy", view, seed))
    return game


def share(game: engine.Game, seat: int) -> float:
    assert game.outcome
    return (seat in game.outcome.winners) / len(game.outcome.winners)


def rows() -> None:
    for seats, count in (2, 600), (4, 200), (8, 100):
        games = [play(seats, seed) for seed in range(count)]
        pads: list[Any] = [game.view(None).runs for game in games]
        early = mean(len(pad) < 8 * seats for pad in pads)
        wins = ", ".join(f"{seats * mean(share(game, seat) for game in games):.2f}" for seat in range(seats))
        print(f"{seats} seats, {count} games: {early:.0%} end early; wins as a multiple of a fair share: {wins}")
        for row in range(8) if seats == 2 else ():
            runs = [run for pad in pads for run in pad[row * seats : (row + 1) * seats]]
            outcomes = Counter(run.outcome for run in runs)
            shares = ", ".join(f"{outcome} {outcomes[outcome] / len(runs):.0%}" for outcome in OUTCOMES)
            print(f"  run {row + 1}: {shares}; {mean(run.points for run in runs):.1f} points")


def fixed() -> None:
    habits: dict[str, Mapping[str, object]] = {
        f"push {name}": {"push": {"type": "push", **push}} for name, push in FIXED_PUSHES.items()
    }
    habits["place nothing"] = {phase: {"type": "place_nothing"} for phase in ("cigarette", "billboard")}
    for name, habit in habits.items():
        score = mean(share(play(2, seed, habit, seat), seat) for seed in range(40) for seat in (0, 1))
        print(f"Always {name}: {score:.2f} against greedy in 80 games")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rows, fixed)}
    for name in sys.argv[1:] or parts:
        parts[name]()

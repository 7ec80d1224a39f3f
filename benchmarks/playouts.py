"""Random playouts: Criteria through `gamenight.engine`, beside OpenSpiel's Crazy Eights and RLCard's Uno.

    .venv/bin/python benchmarks/playouts.py

All have two seats and the same Python loop: deal, then list the legal moves, pick one with `random.choice` and apply
it, until the game is over. Each runs in a process of its own, in turn, for several rounds; rates are by CPU time.
The peers are installed once, into a virtual environment in the user's cache.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
import venv
from collections.abc import Callable
from pathlib import Path

PEERS = ["open_spiel==2.0.2", "rlcard==1.2.0"]
Playout = Callable[[], tuple[int, int]]
"""Plays one game, and gives its players' moves and its chance moves."""


def engine_move_by_move() -> Playout:
    from gamenight import engine

    def play() -> tuple[int, int]:
        game = engine.start("criteria")
        while not game.over:
            game = game.after(random.choice(game.legal_moves()))
        return game.turn - 1, 0

    return play


def engine_playout() -> Playout:
    from gamenight import engine

    return lambda: (engine.start("criteria").playout().turn - 1, 0)


def open_spiel(weighted: bool = False) -> Playout:
    """Its own examples draw a chance node by the weights of `chance_outcomes`, as any game in general needs.

    Here every card is as likely as any other, so `legal_actions` serves too, and is quicker.
    """
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": 2})

    def play() -> tuple[int, int]:
        state, moves, draws = game.new_initial_state(), 0, 0
        while not state.is_terminal():
            if state.is_chance_node():
                draws += 1
            else:
                moves += 1
            state.apply_action(random.choice(state.legal_actions()))
        return moves, draws

    def play_by_weights() -> tuple[int, int]:
        state, moves, draws = game.new_initial_state(), 0, 0
        while not state.is_terminal():
            if state.is_chance_node():
                draws += 1
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                moves += 1
                state.apply_action(random.choice(state.legal_actions()))
        return moves, draws

    return play_by_weights if weighted else play


def rlcard() -> Playout:
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=2)  # the bare game: RLCard's environment also encodes every observation

    def play() -> tuple[int, int]:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(random.choice(state["legal_actions"]))
            moves += 1
        return moves, 0

    return play


OURS = {"Criteria, legal_moves and after": engine_move_by_move, "Criteria, playout": engine_playout}
THEIRS: dict[str, Callable[[], Playout]] = {
    "OpenSpiel, chance by weights": lambda: open_spiel(weighted=True),
    "OpenSpiel, chance unweighted": open_spiel,
    "RLCard Uno": rlcard,
}


def measure(name: str, seconds: float) -> tuple[float, float]:
    play, moves, draws = (OURS | THEIRS)[name](), 0, 0
    random.seed(0)
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(20):
            played, drawn = play()
            moves, draws = moves + played, draws + drawn
    return moves / spent, (moves + draws) / spent


def python_with_peers() -> Path:
    from platformdirs import user_cache_path

    home = user_cache_path("gamenight") / f"playout-peers-{sys.implementation.cache_tag}"
    python, receipt = home / "bin" / "python", home / "installed"
    if not receipt.exists() or receipt.read_text() != " ".join(PEERS):
        print(f"Installing {' and '.join(PEERS)} into {home}", file=sys.stderr)
        venv.create(home, with_pip=True, clear=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *PEERS], check=True)
        receipt.write_text(" ".join(PEERS))
    return python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1, help="of CPU, for each engine in each round")
    parser.add_argument("--only", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.only:
        print(json.dumps(measure(arguments.only, arguments.seconds)))
        return
    pythons = dict.fromkeys(OURS, Path(sys.executable)) | dict.fromkeys(THEIRS, python_with_peers())
    rates: dict[str, list[list[float]]] = {name: [] for name in pythons}
    for _ in range(arguments.rounds):
        for name, python in pythons.items():
            command = [str(python), __file__, "--only", name, "--seconds", str(arguments.seconds)]
            rates[name].append(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))
    print(f"{'Moves a second':34}{'median':>9}{'least':>9}{'most':>9}  median with chance nodes")
    for name, runs in rates.items():
        moves, steps = zip(*runs, strict=True)
        with_chance = f"  {statistics.median(steps):,.0f}" if steps != moves else ""
        print(f"{name:34}{statistics.median(moves):9,.0f}{min(moves):9,.0f}{max(moves):9,.0f}{with_chance}")


if __name__ == "__main__":
    main()

"""The dexterity games' speed through `gamenight.engine`, beside an earlier commit: by default, release 1.

    .venv/bin/python benchmarks/physics.py [RULESET...] [--against COMMIT] [--rounds 15]

Both versions do the same seeded work at the usual table, in processes of their own, by turns, with new games in each
round. Rates are medians by CPU time, and so are the ratios, which are taken within each round. The exit status is 1 if
the versions' events differ.

- Shots tried: `Game.simulate`, under `outcomes_only` if the version has it. At each shot of `greedy`'s games we try
  several like it, with each continuous field moved by up to a tenth of its range.
- Random moves: whole games by `legal_moves`, `random.choice` and `after`, with all their key frames.
"""

import argparse
import gc
import hashlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

from msgspec.structs import replace

from gamenight import engine

RELEASE_1 = "6eacb0d"
ROOT = Path(__file__).resolve().parent.parent
RULESETS = ["tobogganists", "triple-lyndig", "downdraft-skiing", "figure-skating"]
POSITIONS, TRIES, MOVES = 25, 6, 300
"""The least work of one round. Rounds are short, so that both versions meet the same load on the machine."""


def plan_shots(ruleset: str) -> list[tuple[int, list[tuple[Any, list[Any]]]]]:
    """Games by `greedy`: each one's seed, and for each turn its move and the shots to try instead.

    Both versions get this one plan, so that a change to `greedy` does not change the work.
    """
    plan, positions = [], 0
    while positions < POSITIONS:
        seed, turns = random.getrandbits(32), []
        game = engine.start(ruleset, seed=seed)
        while not game.over:
            move = engine.house_move("greedy", game.view(game.to_move[0]))
            listed = next((n for n, other in enumerate(game.legal_moves()) if same_kind(move, other)), None)
            ranges = [limits for limits in game.move_ranges() if limits.move == listed]
            game = game.after(move)
            is_shot = any(hasattr(event, "path") or hasattr(event, "paths") for event in game.events)
            turns.append((move, [varied(move, ranges) for _ in range(TRIES)] if is_shot and ranges else []))
            positions += bool(turns[-1][1])
        plan.append((seed, turns))
    return plan


def same_kind(move: Any, other: Any) -> bool:
    """Whether two moves differ in nothing but their numbers."""
    fields = ((getattr(move, name), getattr(other, name)) for name in move.__struct_fields__)
    return type(move) is type(other) and all(mine == theirs or isinstance(mine, int) for mine, theirs in fields)


def varied(move: Any, ranges: list[Any]) -> Any:
    for limits in ranges:
        value = getattr(move, limits.field) + round(random.uniform(-0.1, 0.1) * (limits.max - limits.min))
        move = replace(move, **{limits.field: min(max(value, limits.min), limits.max)})
    return move


def only_path_ends(data: Any) -> Any:
    """This JSON, with only the ends of each list of key frames."""
    if not isinstance(data, dict):
        return [only_path_ends(item) for item in data] if isinstance(data, list) else data
    return {
        key: [item[0], item[-1]] if key in ("path", "frames") else only_path_ends(item) for key, item in data.items()
    }


def try_shots(ruleset: str, plan: list[Any]) -> tuple[float, object]:
    shots = []
    for seed, turns in plan:
        game = engine.start(ruleset, seed=seed)
        for move, tries in turns:
            shots += [(game, game.rules.parse_move(shot)) for shot in tries]
            game = game.after(move)
    began = time.process_time()
    with getattr(engine, "outcomes_only", nullcontext)():
        events = [game.simulate(shot).events for game, shot in shots]
    return len(shots) / (time.process_time() - began), only_path_ends(engine.to_json(events))


def play_games(ruleset: str, seed: int) -> tuple[float, object]:
    random.seed(seed)
    events: list[object] = []
    began = time.process_time()
    while len(events) < MOVES:
        game = engine.start(ruleset)
        while not game.over:
            game = game.after(random.choice(game.legal_moves()))
            events.append(game.events)
    return len(events) / (time.process_time() - began), engine.to_json(events)


TASKS: dict[str, Callable[[str, Any], tuple[float, object]]] = {"Shots tried": try_shots, "Random moves": play_games}


def serve() -> None:
    """Do the round that each line of input names, and print its rate and a hash of its events."""
    for line in sys.stdin:
        task, ruleset, work = json.loads(line)
        gc.collect()
        rate, events = TASKS[task](ruleset, work)
        print(json.dumps([rate, hashlib.sha256(json.dumps(events).encode()).hexdigest()]), flush=True)


@contextmanager
def worker(checkout: Path | str) -> Iterator[Callable[..., Any]]:
    """A function that has a round done by the code in this folder."""
    command, env = [sys.executable, __file__, "--serve"], os.environ | {"PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(*request: object) -> Any:
            assert process.stdout
            print(json.dumps(engine.to_json(request)), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rulesets", nargs="*", metavar="RULESET", default=RULESETS, help="by default, all four")
    parser.add_argument("--against", default=RELEASE_1, metavar="COMMIT")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := set(args.rulesets) - set(RULESETS):
        parser.error(f"{', '.join(sorted(unknown))}: the games with physics are {', '.join(RULESETS)}")
    if args.rounds < 1:
        parser.error("there must be at least one round")
    if args.serve:
        serve()
        return 0
    files = subprocess.run(["git", "archive", args.against], cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if files.returncode:
        parser.error(f"git does not have the commit {args.against}")
    print(f"| A second | Ruleset | {args.against} | Now | Ratio | Events |\n|---|---|--:|--:|--:|---|")
    all_same = True
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=files.stdout, check=True)
        with worker(folder) as earlier, worker(ROOT) as current:
            for task, ruleset in product(TASKS, args.rulesets):
                random.seed(0)
                works = [plan_shots(ruleset) if TASKS[task] is try_shots else n for n in range(args.rounds)]
                rounds = [(*earlier(task, ruleset, work), *current(task, ruleset, work)) for work in works]
                then, old_hashes, now, new_hashes = zip(*rounds, strict=True)
                ratio = median(new / old for old, new in zip(then, now, strict=True))
                all_same &= old_hashes == new_hashes
                figures = f"{median(then):,.0f} | {median(now):,.0f} | {ratio:.1f}"
                verdict = "same" if old_hashes == new_hashes else "DIFFERENT"
                print(f"| {task} | `{ruleset}` | {figures} | {verdict} |", flush=True)
    return 0 if all_same else 1


if __name__ == "__main__":
    sys.exit(main())

"""How honest the arena's intervals are: a bot plays itself under many seeds, and 95 % of them should hold 0.5.

.venv/bin/python -m benchmarks.intervals
"""

import argparse

from gamenight import arena

TABLES = [("criteria", "random", 2), ("criteria", "random", 3)]
"""Only a bot that draws lots will do: one that does not scores exactly 0.5 against itself in every deal."""


def holds_even(ruleset: str, bot: str, seats: int, seed: int, games: int) -> bool:
    """Whether it does in `gamenight arena RULESET BOT BOT --seats SEATS --seed SEED --games GAMES`."""
    first = arena.compare(ruleset, [bot, bot], seats=seats, seed=seed, games=games).bots[0]
    return first.low <= 0.5 <= first.high


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=400)
    parser.add_argument("--games", type=int, default=60, help="in each run")
    asked = parser.parse_args()
    for ruleset, bot, seats in TABLES:
        held = sum(holds_even(ruleset, bot, seats, seed, asked.games) for seed in range(asked.runs))
        print(f"{ruleset}, {bot}, {seats} seats: {held} of {asked.runs} hold 0.5 ({held / asked.runs:.1%})", flush=True)


if __name__ == "__main__":
    main()

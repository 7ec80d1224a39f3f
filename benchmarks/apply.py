"""The time that applying a move takes, in every registered ruleset.

    .venv/bin/python benchmarks/apply.py [RULESET...] [--moves 1000] [--seats largest]

Seeded games are played by `random` and by `greedy`, with the default options. Only the ruleset's `apply` is timed, by
this process's CPU clock. The exit status is 1 if a 99th percentile is 5 ms or more.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import median, quantiles

from gamenight.kit import AnyRuleset, Bot
from gamenight.kit.chance import Chance, seed_from
from service.domain.errors import Invalid
from service.domain.games import HOUSE_BOTS, RULESETS, find_ruleset

LIMIT_MS = 5


def costs(rules: AnyRuleset, seats: int, bot: Bot) -> Iterator[float]:
    """The milliseconds of each turn, game after game."""
    for game in count():
        seed = seed_from("apply", game)
        state, turn = rules.setup(seats, rules.options_type(), Chance(seed, "setup")), 1
        while to_move := rules.to_move(state):
            whims, chance = Chance(seed, "bots", turn), Chance(seed, "rules", turn)
            moves = {seat: bot(rules.view(state, seat), whims) for seat in to_move}
            began = time.process_time()
            state, _ = rules.apply(state, moves, chance)
            yield 1000 * (time.process_time() - began)
            turn += 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rulesets", nargs="*", metavar="RULESET", help="by default, all")
    parser.add_argument("--moves", type=int, default=1000, help="for each ruleset and bot")
    parser.add_argument("--seats", choices=["usual", "largest"], default="usual")
    args = parser.parse_args()
    if args.moves < 100:
        parser.error("a 99th percentile needs at least 100 moves")
    try:
        chosen = [find_ruleset(name) for name in args.rulesets or RULESETS]
    except Invalid as refusal:
        parser.error(refusal.detail)
    print("| Ruleset | Seats | Bot | Median, ms | 99th percentile, ms |\n|---|--:|---|--:|--:|")
    worst = 0.0
    for rules in chosen:
        seats = rules.usual_seats if args.seats == "usual" else rules.max_seats
        for name in ("random", "greedy"):
            times = list(islice(costs(rules, seats, HOUSE_BOTS[rules.id][name]), args.moves))
            slow = quantiles(times, n=100)[98]
            worst = max(worst, slow)
            print(f"| `{rules.id}` | {seats} | `{name}` | {median(times):.3f} | {slow:.3f} |", flush=True)
    return int(worst >= LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())

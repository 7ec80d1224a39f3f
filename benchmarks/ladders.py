"""How fast a ladder finds the true order, and how honest its intervals are, in simulation.

.venv/bin/python -m benchmarks.ladders
"""

import argparse
from collections import defaultdict
from itertools import combinations
from statistics import mean, median

from openskill.models import PlackettLuce

from service.domain.ladders import entries
from tests.ladders.simulation import Simulation, kendall_tau

BOTS = 40
TARGETS = {2000: 0.88, 8000: 0.94}
"""Kendall's τ after this many games."""


def ladder(seed: int, sides: int, figures: dict[str, list[float]]) -> None:
    """The ladder as a server runs it. If it rests before the games are used up, the rest are its final games."""
    simulation = Simulation(seed, entrants_per_table=sides, final_games_per_entrant=max(TARGETS))
    bots, book = simulation.field(BOTS), simulation.book
    for games in TARGETS:
        simulation.play(games)
        if book.ladder.games < games:
            entries.close(book)
            simulation.play(games)
        ratings = [book.contenders[bot].rating for bot in bots]
        figures[f"τ of the ladder, {games:,} games"].append(kendall_tau(ratings, [simulation.truth[n] for n in bots]))
        figures[f"intervals that hold the truth, {games:,} games"].append(mean(map(simulation.holds_truth, bots)))


def round_robin(seed: int, figures: dict[str, list[float]]) -> None:
    """The same bots in rounds of all pairs, each round shuffled, ordered by OpenSkill's `ordinal`."""
    simulation, model = Simulation(seed), PlackettLuce()
    bots = simulation.field(BOTS)
    ratings = {bot: model.rating() for bot in bots}
    pairs: list[list[int]] = []
    while len(pairs) < max(TARGETS):
        pairs += simulation.rng.permutation(list(combinations(bots, 2))).tolist()
    for games, (one, other) in enumerate(pairs, 1):
        ranks = simulation.seat_ranks([one, other])
        [ratings[one]], [ratings[other]] = model.rate([[ratings[one]], [ratings[other]]], ranks=ranks)
        if games in TARGETS:
            tau = kendall_tau([ratings[bot].ordinal() for bot in bots], [simulation.truth[bot] for bot in bots])
            figures[f"τ of a round robin with OpenSkill, {games:,} games"].append(tau)


def games_to_place(seed: int) -> list[int]:
    """On a ladder that has come to rest, some bots each upload a version that differs by about 100 Elo."""
    simulation = Simulation(seed)
    bots = simulation.field(BOTS)
    simulation.play()
    games = []
    for n, bot in enumerate(bots[:4]):
        version = simulation.upload(f"bot{n}", simulation.truth[bot] + simulation.rng.normal(0, 100))
        games.append(simulation.place(version).games)
        simulation.play()
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=40)
    parser.add_argument("--sides", type=int, default=2, help="at a table; the comparisons are made only for 2")
    asked = parser.parse_args()
    figures: dict[str, list[float]] = defaultdict(list)
    placings = []
    for seed in range(asked.seeds):
        ladder(seed, asked.sides, figures)
        if asked.sides == 2:
            round_robin(seed, figures)
            placings += games_to_place(seed) if seed % 4 == 0 else []
    for name, values in sorted(figures.items()):
        print(f"{name:<56}{mean(values):.3f}")
    if placings:
        print(f"{'games to place a new version, median (most)':<56}{median(placings):.0f} ({max(placings)})")


if __name__ == "__main__":
    main()

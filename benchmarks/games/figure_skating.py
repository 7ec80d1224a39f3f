"""The figures on Competitive Figure Skating's page: `python -m benchmarks.games.figure_skating [PART...]`."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, quantiles
from typing import Any

from msgspec.structs import replace

from gamenight import engine
from service.domain.games.figure_skating.wire import SkatingDieTossed, SkatingStack, SkatingToss

Bot = Callable[[Any, str], Any]


def house(name: str) -> Bot:
    return lambda view, seed: engine.house_move(name, view, seed)


greedy = house("greedy")


def turns(bots: Sequence[Bot], seed: int) -> Iterator[tuple[engine.Game, Any, engine.Game]]:
    """The game before each move, the move, and the game after it."""
    game = engine.start("figure-skating", len(bots), seed=seed)
    while not game.over:
        seat = game.to_move[0]
        move = bots[seat](game.view(seat), f"{seed}/{game.turn}/{seat}")
        before, game = game, game.after(move)
        yield before, move, game


def seats() -> None:
    games = 300
    for count in 3, 4, 5:
        wins, merits, tosses = Counter[int](), [], Counter[str]()
        for seed in range(games):
            for _, _, game in turns([greedy] * count, seed):
                tosses.update("hit" if e.hits else "miss" for e in game.events if isinstance(e, SkatingDieTossed))
            assert game.outcome
            wins.update(game.outcome.winners)
            merits += [performance.technical_merit for performance in game.view(None).performances]
        shares = ", ".join(f"{count * wins[seat] / wins.total():.2f}" for seat in range(count))
        print(
            f"{count} greedy seats, {games} games: wins as a multiple of a fair share {shares}; "
            f"technical merit {mean(merits) / 10:.1f}, capped in {merits.count(60) / len(merits):.0%}; "
            f"judges toss {tosses.total() / len(merits) / (count - 1):.0%} of the time, "
            f"and {tosses['miss'] / tosses.total():.0%} of tosses miss"
        )


def tosses() -> None:
    """Each judge's toss at the dearest stack, thrown 30 times. It pays if it improves their lead over the average."""
    for count in 3, 5:
        gains = []
        for game, _, _ in (turn for seed in range(6 if count == 3 else 2) for turn in turns([greedy] * count, seed)):
            judge = game.to_move[0]
            if (view := game.view(judge)).phase == "toss" and view.worth:
                standing = [block for block in view.blocks if block.spot is not None]
                toss = view.legal_moves[standing.index(max(standing, key=lambda block: block.worth))]
                thrown = [_lead(game.reseeded(luck).after(toss), judge) for luck in range(30)]
                gains.append(mean(thrown) - _lead(game, judge))
        print(f"{count} seats: a toss pays in {sum(gain > 0 for gain in gains)} of {len(gains)} decisions")


def _lead(game: engine.Game, seat: int) -> float:
    """Once the routine is marked, if nobody else tosses."""
    while game.view(None).phase == "toss":
        game = game.after({"type": "keep_die"})
    return game.score.totals[seat] - mean(total for other, total in enumerate(game.score.totals) if other != seat)


def fixed() -> None:
    """Each habit replaces one of greedy's decisions, and plays against two greedy seats."""

    def care(ms: int) -> Callable[[Any, Any], Any]:
        return lambda view, move: replace(move, care=min(ms, view.time_left)) if type(move) is SkatingStack else move

    def hardest(view: Any, move: Any) -> Any:
        return replace(view.legal_moves[-2], force=2000) if view.phase == "toss" else move

    habits: dict[str, Callable[[Any, Any], Any]] = {
        "ends its routine at once": lambda view, move: view.legal_moves[-1] if view.phase == "routine" else move,
        "always takes the least care": care(500),
        "always takes 3 s of care": care(3000),
        "always takes full care": care(8000),
        "never aims against the lean": lambda _, move: replace(move, x=0, y=0) if type(move) is SkatingStack else move,
        "never tosses": lambda view, move: view.legal_moves[-1] if type(move) is SkatingToss else move,
        "always tosses at full force": hardest,
    }
    for name, habit in habits.items():
        shares = [_share_beaten(habit, seed) for seed in range(90)]
        print(f"A seat that {name} scores {mean(shares):.2f} in {len(shares)} games")


def _share_beaten(habit: Callable[[Any, Any], Any], seed: int) -> float:
    me, bots = seed % 3, [greedy] * 3
    bots[me] = lambda view, luck: habit(view, greedy(view, luck))
    *_, (_, _, game) = turns(bots, seed)
    assert game.outcome
    ranks = game.outcome.ranks
    return (sum(rank > ranks[me] for rank in ranks) + (ranks.count(ranks[me]) - 1) / 2) / 2


def speed() -> None:
    for name in "greedy", "random":
        times = [_cpu_ms(game, move) for seed in range(20) for game, move, _ in turns([house(name)] * 5, seed)]
        print(f"{name}: {len(times)} moves, 99 % applied within {quantiles(times, n=100)[-1]:.1f} ms of CPU")


def _cpu_ms(game: engine.Game, move: Any) -> float:
    began = time.process_time()
    game.after(move)
    return 1000 * (time.process_time() - began)


PARTS = {part.__name__: part for part in (seats, tosses, fixed, speed)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()

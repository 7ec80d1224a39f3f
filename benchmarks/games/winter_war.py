"""The figures on Winter War's page, other than the ladder: `python -m benchmarks.games.winter_war [GAMES]`."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, quantiles, stdev
from typing import Any

from msgspec.structs import replace

from gamenight import engine

Bot = Callable[[Any, str], Any]


def greedy(view: Any, seed: str) -> Any:
    return engine.house_move("greedy", view, seed)


def at_random(view: Any, seed: str) -> Any:
    return engine.house_move("random", view, seed)


def tag(thing: Any) -> str:
    return str(thing.__struct_config__.tag).removeprefix("winter-war.")


def always(kind: str) -> Bot:
    """Greedy, except that it plays this kind of move whenever it may."""

    def bot(view: Any, seed: str) -> Any:
        moves = [move for move in view.legal_moves if tag(move) == kind]
        if kind == "interfere":
            moves.sort(key=lambda move: view.dice[move.die].value % 2 == 0)
        return moves[0] if moves else greedy(view, seed)

    return bot


def aiming(short: int) -> Bot:
    def bot(view: Any, seed: str) -> Any:
        move = greedy(view, seed)
        return replace(move, short=short) if hasattr(move, "short") else move

    return bot


def moves_of(bots: Sequence[Bot], deal: int) -> Iterator[tuple[engine.Game, Any, engine.Game]]:
    game = engine.start("winter-war", len(bots), seed=deal)
    while not game.over:
        seat = game.to_move[0]
        move = bots[seat](game.view(seat), f"{deal}/{game.turn}/{seat}")
        yield game, move, (game := game.after(move))


def ranks_of(bots: Sequence[Bot], deal: int) -> Sequence[int]:
    *_, (_, _, end) = moves_of(bots, deal)
    assert end.outcome
    return end.outcome.ranks


def against_greedy(bot: Bot, games: int) -> str:
    """Each deal is played from both seats, and the 95 % interval is over deals."""
    scores = []
    for deal in range(games // 2):
        first, second = ranks_of([bot, greedy], deal), ranks_of([greedy, bot], deal)
        scores.append((first[1] - first[0] + second[0] - second[1] + 2) / 4)
    return f"{fmean(scores):.2f} ± {1.96 * stdev(scores) / len(scores) ** 0.5:.2f}"


def greedy_table(seats: int, games: int) -> None:
    firsts, seen = [0.0] * seats, Counter[str]()
    for deal in range(games):
        for before, move, after in moves_of([greedy] * seats, deal):
            seen[tag(move)] += 1
            if getattr(move, "ally", None) is not None:
                seen["secret ally" if move.secret else "open ally"] += 1
            if tag(move) in ("interfere", "decline") and any(die.value % 2 for die in before.view(None).dice):
                seen["facing an odd die"] += 1
            seen.update(outcome for event in after.events for outcome in outcomes_of(event))
        assert after.outcome
        for seat, rank in enumerate(after.outcome.ranks):
            firsts[seat] += (rank == 1) / after.outcome.ranks.count(1)
    print(f"{seats} seats: wins as a multiple of a fair share:", *(f"{won * seats / games:.2f}" for won in firsts))
    print(f"  interferes with {seen['interfere'] / seen['facing an odd die']:.0%} of gathers that show an odd die")
    print("  a game:", ", ".join(f"{name} {count / games:.2f}" for name, count in sorted(seen.items())))


def outcomes_of(event: Any) -> list[str]:
    match tag(event):
        case "snowball_thrown":
            return [f"throw {event.throw.outcome}", *["throw +2"] * bool(event.throw.bonus)]
        case "gather_die_rolled":
            return ["void die"] * (event.die.lies != "circle")
        case "interfered":
            knocked_out = event.die.lies != "circle"
            return ["struck"] * event.struck + ["knocked out"] * knocked_out + ["d20 window"] * event.windows
    return []


def time_to_apply(games: int) -> str:
    took = []
    for deal in range(games):
        for before, move, _ in moves_of([at_random] * 6, deal):
            if len(before.to_move) == 1:
                began = time.process_time()
                before.after(move)
                took.append(time.process_time() - began)
    return f"{quantiles(took, n=100)[98] * 1000:.2f} ms of CPU at the 99th percentile"


def main(games: int) -> None:
    for seats in range(2, 7):
        greedy_table(seats, games)
    habits = {f"always {kind}": always(kind) for kind in ("snowball", "duck", "gather", "interfere", "decline")}
    for name, bot in (habits | {f"always {short} mm short": aiming(short) for short in (0, 200)}).items():
        print(f"{name}, against greedy with two seats: {against_greedy(bot, games)}")
    print("A turn of six random seats:", time_to_apply(games // 10))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)

"""The figures on the page of Tobacconist Tobogganists, other than the ladder."""

from collections import Counter
from statistics import mean
from typing import Any

from benchmarks.games.tables import Habit, fair_shares, greedy, listed, main, play, ranks, try_habits
from gamenight import engine

RULESET = "tobogganists"
OUTCOMES = ("clean", "touched", "stuck", "off_side")


def seats() -> None:
    for count, deals in (2, 600), (4, 200), (8, 100):
        games = [play(RULESET, [greedy] * count, deal) for deal in range(deals)]
        pads = [game.view(None).runs for game in games]
        early, wins = mean(len(pad) < 8 * count for pad in pads), fair_shares([ranks(game) for game in games])
        print(f"{count} greedy seats, {deals} games: {early:.0%} end early; wins as a multiple of a fair share: {wins}")
        for row in range(8) if count == 2 else ():
            runs = [run for pad in pads for run in pad[row * count : (row + 1) * count]]
            outcomes = Counter(run.outcome for run in runs)
            shares = ", ".join(f"{outcome} {outcomes[outcome] / len(runs):.0%}" for outcome in OUTCOMES)
            print(f"  run {row + 1}: {shares}; {mean(run.points for run in runs):.1f} points")


def contest_table() -> None:
    games = [play(RULESET, [greedy] * 4, deal, {"teams": [[0, 3], [1, 2]]}) for deal in range(300)]
    wins = fair_shares([ranks(game)[:2] for game in games])
    print(f"Seats 0 and 3 against 1 and 2, {len(games)} games: wins as a multiple of a fair share: {wins}")


def habits() -> None:
    def pushing(x: int, direction: int, speed: int) -> Habit:
        push = {"type": "push", "x": x, "direction": direction, "speed": speed}
        return lambda view, usual: push if view.phase == "push" else None

    tried: dict[str, Habit] = {
        "Always gently down the middle": pushing(300, 900, 100),
        "Always down the middle": pushing(300, 900, 700),
        "Always down the middle at full speed": pushing(300, 900, 1500),
        "Always inwards from the left at full speed": pushing(30, 600, 1500),
        "Never placing": lambda view, usual: listed(view, "place_nothing"),
    }
    try_habits(RULESET, tried, deals=60)


def challengers() -> None:
    """Short bots that try to beat `expert`. Each plays as `expert` does where it has no idea of its own."""

    def from_a_corner(view: Any, usual: Any) -> Any:
        pushes = [(x, 900 + side * slant, 1500) for x, side in ((30, -1), (570, 1)) for slant in range(100, 451, 50)]
        return _best_on_the_real_slope(view, pushes, tries=20) if view.phase == "push" else None

    def refining(view: Any, usual: Any) -> Any:
        if view.phase != "push":
            return None
        steps = (0, 0), (-25, 0), (25, 0), (0, -35), (0, 35)
        pushes = [(usual.x + across, usual.direction + turn, usual.speed) for across, turn in steps]
        return _best_on_the_real_slope(view, [it for it in pushes if 30 <= it[0] <= 570 and 450 <= it[1] <= 1350], 80)

    tried: dict[str, Habit] = {
        "The best of 16 hard pushes from the corners": from_a_corner,
        "Refining the push on the real physics": refining,
        "Placing only in the first seat": lambda view, usual: listed(view, "place_nothing") if view.seat else None,
        "Placing as greedy does": lambda view, usual: None if view.phase == "push" else greedy(view, ""),
    }
    try_habits(RULESET, tried, deals=12, rival="expert")


def _best_on_the_real_slope(view: Any, pushes: list[tuple[int, int, int]], tries: int) -> Any:
    worlds = [engine.imagine(view, seed=f"try {n}") for n in range(tries)]
    moves = [{"type": "push", "x": x, "direction": direction, "speed": speed} for x, direction, speed in pushes]
    with engine.outcomes_only():
        return max(moves, key=lambda move: sum(world.after(move).events[0].run.points for world in worlds))


if __name__ == "__main__":
    main(__doc__, seats, contest_table, habits, challengers)

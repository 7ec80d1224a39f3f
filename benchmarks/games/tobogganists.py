"""The figures on the page of Tobacconist Tobogganists, other than the ladder."""

from collections import Counter
from statistics import mean

from benchmarks.games.tables import Habit, fair_shares, greedy, listed, main, play, ranks, try_habits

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


if __name__ == "__main__":
    main(__doc__, seats, habits)

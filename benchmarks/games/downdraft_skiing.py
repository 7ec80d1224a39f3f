"""The figures on Downdraft Skiing's page, other than the ladder."""

from collections import Counter
from statistics import median

from msgspec.structs import replace

from benchmarks.games.skiing_challengers import bolder, policy_alone, safer, tiny_net
from benchmarks.games.tables import (
    Habit,
    challenge,
    fair_shares,
    greedy,
    house,
    listed,
    main,
    play,
    ranks,
    steps,
    try_habits,
)

RULESET = "downdraft-skiing"
CONTEST = {"drawn_course": True}


def seats() -> None:
    games = 600
    for teams in 2, 4:
        wins = fair_shares([ranks(play(RULESET, [greedy] * 2 * teams, deal))[::2] for deal in range(games)])
        print(f"{teams} greedy teams, {games} games: wins as a multiple of a fair share: {wins}")


def habits() -> None:
    tried: dict[str, Habit] = {
        "Always wait": lambda view, usual: replace(listed(view, "wait"), duration=3000),
        "Always touch": lambda view, usual: listed(view, "touch"),
        "Always cross": lambda view, usual: listed(view, "cross"),
        "Always the listed blow": lambda view, usual: listed(view, "blow"),
        "Always that at full strength": lambda view, usual: replace(listed(view, "blow"), strength=2400, duration=300),
    }
    try_habits(RULESET, tried, deals=15)


def fouls() -> None:
    """`search` weighs both fouls at every move, so its choices show how often one is best."""
    for options, games in ({}, 20), ({"stagger": 150, "shake": 200}, 8):
        seen = Counter[str]()
        for deal in range(games):
            for step in steps(RULESET, [greedy, greedy, house("search"), house("search")], deal, options):
                if (rolled := step.after.events[0]).run.team == 1:
                    seen.update(["moves", rolled.action, rolled.ending])
        print(f"search, running after greedy, {games} games with options {options}: {dict(seen)}")


def runs() -> None:
    ended = [play(RULESET, [greedy] * 2, deal).view(None) for deal in range(200)]
    for same_ball in zip(*[(*view.earlier_runs, view.run) for view in ended], strict=True):
        times, moves = median(run.time for run in same_ball), median(run.moves for run in same_ball)
        print(f"greedy's median run of 200 with {same_ball[0].material}: {times / 1000:.1f} s, {moves:.0f} moves")


def contest() -> None:
    """Games between `expert` teams at the contest table: whether the seats are fair, and what happens."""
    games, results, seen, ended = 200, [], Counter[str](), []
    for deal in range(games):
        for _, _, game in steps(RULESET, [house("expert")] * 4, deal, CONTEST):
            rolled = game.events[0]
            seen.update(["moves", rolled.action, rolled.ending, *("hit" for _ in rolled.hits)])
        results.append(ranks(game)[::2])
        ended += [*game.view(None).earlier_runs, game.view(None).run]
    print(f"2 expert teams, {games} games: wins as a multiple of a fair share: {fair_shares(results)}\n  {dict(seen)}")
    for round in 1, 2, 3:
        print(f"  round {round}: median {median(run.time for run in ended if run.round == round) / 1000:.1f} s")


def challengers() -> None:
    """The short bots of `skiing_challengers` against `expert`, on the usual course and on drawn ones."""
    for bot in tiny_net, policy_alone:
        challenge(RULESET, bot, 100)
    for bot in tiny_net, policy_alone, bolder, safer:
        challenge(RULESET, bot, 100, CONTEST)


if __name__ == "__main__":
    main(__doc__, seats, habits, fouls, runs, contest, challengers)

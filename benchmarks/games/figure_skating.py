"""The figures on Competitive Figure Skating's page, other than the ladder."""

from collections import Counter
from statistics import mean
from typing import Any

from msgspec.structs import replace

from benchmarks.games import skating_challengers
from benchmarks.games.tables import (
    Habit,
    challenge,
    fair_shares,
    greedy,
    house,
    listed,
    main,
    ranks,
    steps,
    tag,
    try_habits,
)
from gamenight import engine

RULESET = "figure-skating"
CONTEST = {"drawn_blocks": True}


def seats() -> None:
    for count in 3, 4, 5:
        _describe("greedy", count, {}, games=300)


def contest() -> None:
    _describe("expert", 3, CONTEST, games=150)


def _describe(bot: str, count: int, options: object, games: int) -> None:
    results, merits, seen = [], [], Counter[str]()
    for deal in range(games):
        for _, move, game in steps(RULESET, [house(bot)] * count, deal, options):
            seen.update([tag(move), *(outcome for event in game.events for outcome in _outcomes(event))])
        results.append(ranks(game))
        merits += [performance.technical_merit for performance in game.view(None).performances]
    print(
        f"{count} {bot} seats, {games} games: wins as a multiple of a fair share: {fair_shares(results)}\n"
        f"  technical merit {mean(merits) / 10:.1f}, capped in {merits.count(60) / len(merits):.0%}; "
        f"judges toss {seen['toss'] / (seen['toss'] + seen['keep_die']):.0%} of the time, "
        f"and {seen['toss missed'] / seen['toss']:.0%} of tosses miss"
    )
    print("  a game:", ", ".join(f"{name} {times / games:.2f}" for name, times in sorted(seen.items())))


def _outcomes(event: Any) -> list[str]:
    match tag(event):
        case "block_stood":
            return [f"block {event.block}"]
        case "die_stacked":
            return ["stack fell"] if event.fallen else []
        case "die_tossed":
            return [
                "toss shed dice" if any(hit.shed for hit in event.hits) else "toss hit" if event.hits else "toss missed"
            ]
    return []


def tosses() -> None:
    """Each judge's toss at the dearest stack, thrown 30 times. It pays if it improves their lead over the average."""
    for count, deals in (3, 12), (5, 4):
        gains = []
        for game, _, _ in (step for deal in range(deals) for step in steps(RULESET, [greedy] * count, deal)):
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


def habits() -> None:
    def care(ms: int) -> Habit:
        return lambda view, usual: replace(usual, care=min(ms, view.time_left)) if tag(usual) == "stack" else None

    tried: dict[str, Habit] = {
        "Ending the routine at once": lambda view, usual: listed(view, "end_routine"),
        "Always the least care": care(500),
        "Always 3 s of care": care(3000),
        "Always full care": care(8000),
        "Never aiming against the lean": lambda _, usual: replace(usual, x=0, y=0) if tag(usual) == "stack" else None,
        "Never tossing": lambda view, usual: listed(view, "keep_die"),
        "Always tossing at full force": lambda view, _: (
            replace(view.legal_moves[-2], force=2000) if view.phase == "toss" else None
        ),
    }
    try_habits(RULESET, tried, deals=40)


def challengers() -> None:
    """The short bots of `skating_challengers` against `expert`, at the contest table."""
    for bot in skating_challengers.ALL:
        challenge(RULESET, bot, 60, CONTEST)


if __name__ == "__main__":
    main(__doc__, seats, tosses, habits, contest, challengers)

"""An arena's results, for people."""

import io
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.arena.bots import show_parameters
from gamenight.arena.comparison import Comparison, Score, Standing
from gamenight.arena.statistics import ELO_LIMIT
from service.domain.games import RULESETS

_NO_DEAL = Text("No deal was finished.")


def report(result: Comparison) -> Iterator[RenderableType]:
    if not result.deals:
        yield _NO_DEAL
        return
    yield Text(
        f"{_heading(result)}: {result.games:,} games on {_counted(result.deals, 'deal')}, "
        f"{result.moves:,} moves in {result.seconds:.1f} s"
    )
    bots = sorted(result.bots, key=lambda bot: -bot.score)
    yield from ("", _standings("Bot", [(bot.name, bot) for bot in bots]), "")
    if len(bots) > 2:
        yield from (_cross_table(bots), "")
    if result.seats > 1:
        yield Text("First places by seat: " + ", ".join(f"{share:.1%}" for share in result.seat_shares), "dim")
    if _is_mixed(result):
        yield Text("First places by bot: " + ", ".join(f"{bot.name} {bot.first_places:.1%}" for bot in bots), "dim")
    if any(bot.faults for bot in bots):
        yield from _faults(result.bots)
    elif len(bots) == 2:
        yield Text(_conclusion(result), "bold")


def sweep_report(results: Sequence[Comparison]) -> Iterator[RenderableType]:
    """A row for each setting. The results come with the best first."""
    if not results:
        yield _NO_DEAL
        return
    best, *rivals = results[0].bots
    yield Text(
        f"{_heading(results[0])}: {_counted(len(results), 'setting')} against {', '.join(bot.name for bot in rivals)}, "
        f"{sum(result.games for result in results):,} games in {sum(result.seconds for result in results):.1f} s"
    )
    rows = [(show_parameters(result.bots[0].parameters), result.bots[0]) for result in results]
    yield from ("", _standings("Setting", rows), "")
    everyone = [bot for result in results for bot in result.bots]
    if any(bot.faults for bot in everyone):
        yield from _faults(everyone)
    elif len(results) > 1 and len({(result.moves, result.bots[0].score) for result in results}) == 1:
        yield Text("Every setting gave the same result. Does the bot use these parameters?", "bold")
    else:
        yield Text(f"{best.name} did best. That may be luck, so confirm it with another --seed.", "bold")


def as_text(parts: Iterable[RenderableType]) -> str:
    text = io.StringIO()
    Console(file=text, width=120, color_system=None, force_jupyter=False).print(Group(*parts))
    return text.getvalue().rstrip()


def _heading(result: Comparison) -> str:
    return f"{RULESETS[result.ruleset].title}, {_counted(result.seats, 'seat')}, seed {result.seed}"


def _counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _is_mixed(result: Comparison) -> bool:
    """Whether games had more than two bots in them."""
    return sum(bot.wins + bot.draws + bot.losses for bot in result.bots) > 2 * result.games


def _faults(bots: Iterable[Standing]) -> Iterator[Text]:
    for bot in bots:
        if bot.faults:
            times = "once" if bot.faults == 1 else f"{bot.faults:,} times"
            yield Text(f"{bot.name} failed {times}. A failed move forfeits its game.", "bold red")
    yield Text("Mend that first: these scores count the forfeits.", "bold")


def _standings(heading: str, rows: Iterable[tuple[str, Standing]]) -> Table:
    table = _table(heading, "Score (95 %)", "Elo (95 %)", "W-D-L", "ms/move")
    for column in table.columns[1:]:
        column.no_wrap = True  # a long name is folded instead
    for name, bot in rows:
        record = f"{bot.wins}-{bot.draws}-{bot.losses}"
        table.add_row(Text(name), _score(bot), _elo(bot), record, f"{1000 * bot.cpu_seconds_per_move:.2f}")
    return table


def _cross_table(bots: Sequence[Standing]) -> Table:
    table = _table("Row's score against", *(bot.name for bot in bots))
    for bot in bots:
        cells = {rival.name: _score(rival, "\n") for rival in bot.against}
        table.add_row(Text(bot.name), *(cells.get(rival.name, "") for rival in bots))
    return table


def _table(first: str, *others: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(Text(heading), justify="right", overflow="fold")
    return table


def _score(figures: Score, gap: str = " ") -> str:
    return f"{figures.score:.3f}{gap}({figures.low:.3f}-{figures.high:.3f})"


def _elo(figures: Score) -> str:
    low, high = round(figures.elo_low), round(figures.elo_high)
    match low <= -ELO_LIMIT, high >= ELO_LIMIT:
        case True, True:
            span = "unknown"
        case True, False:
            span = f"{high:+} or less"
        case False, True:
            span = f"{low:+} or more"
        case _:
            span = f"{low:+} to {high:+}"
    return f"{round(figures.elo):+} ({span})"


def _conclusion(result: Comparison) -> str:
    first, second = result.bots
    if result.sprt:
        return {
            "better": f"SPRT: {first.name} is stronger than {second.name}.",
            "not_better": f"SPRT: {first.name} is not stronger than {second.name} by {result.sprt.elo:g} Elo.",
            "undecided": "SPRT: undecided. Allow more --games, or test for a larger gain with --sprt-elo.",
        }[result.sprt.verdict]
    if first.low <= 0.5 <= first.high:
        return "Too close to call. Play more --games, or let --sprt decide how many."
    return f"{first.name} is {'stronger' if first.low > 0.5 else 'weaker'} than {second.name}."

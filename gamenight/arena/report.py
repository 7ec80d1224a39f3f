"""An arena's results, for people."""

from collections.abc import Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gamenight.arena.results import Results
from gamenight.arena.statistics import ELO_LIMIT, Tally, elo_of
from service.domain.games import RULESETS


def report(results: Results, seconds: float) -> Iterator[RenderableType]:
    if not results.deals:
        yield Text("No deal was finished.")
        return
    terms = results.terms
    yield Text(
        f"{RULESETS[terms.ruleset].title}, {_counted(terms.seats, 'seat')}, seed {terms.seed}: "
        f"{results.games:,} games on {_counted(results.deals, 'deal')}, "
        f"{sum(results.moves):,} moves in {seconds:.1f} s"
    )
    order = sorted(range(len(results.names)), key=lambda bot: -results.overall[bot].score)
    yield from ("", _standings(results, order), "")
    if len(order) > 2:
        yield from (_cross_table(results, order), "")
    if terms.seats > 1:
        yield Text("First places by seat: " + ", ".join(f"{share:.1%}" for share in results.seat_shares), "dim")
    for bot, record in enumerate(results.records):
        if faults := record["faults"]:
            times = "once" if faults == 1 else f"{faults:,} times"
            yield Text(f"{results.names[bot]} failed {times}. A failed move forfeits its game.", "bold red")
    if any(record["faults"] for record in results.records):
        yield Text("Mend that first: these scores count the forfeits.", "bold")
    elif len(order) == 2:
        yield Text(_conclusion(results), "bold")


def _counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _standings(results: Results, order: list[int]) -> Table:
    table = _table("Bot", "Score (95 %)", "Elo (95 %)", "W-D-L", "ms/move")
    for column in table.columns[1:]:
        column.no_wrap = True  # a long name is folded instead
    for bot in order:
        tally, record = results.overall[bot], results.records[bot]
        table.add_row(
            Text(results.names[bot]),
            _score(tally),
            _elo(tally),
            f"{record['wins']}-{record['draws']}-{record['losses']}",
            f"{1000 * results.seconds[bot] / max(1, results.moves[bot]):.2f}",
        )
    return table


def _cross_table(results: Results, order: list[int]) -> Table:
    table = _table("Row's score against", *(results.names[bot] for bot in order))
    for bot in order:
        cells = ["" if rival == bot else _score(results.against[bot, rival], "\n") for rival in order]
        table.add_row(Text(results.names[bot]), *cells)
    return table


def _table(first: str, *others: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(Text(heading), justify="right", overflow="fold")
    return table


def _score(tally: Tally, gap: str = " ") -> str:
    low, high = tally.interval()
    return f"{tally.score:.3f}{gap}({low:.3f}-{high:.3f})"


def _elo(tally: Tally) -> str:
    low, high = (round(elo_of(end)) for end in tally.interval())
    match low <= -ELO_LIMIT, high >= ELO_LIMIT:
        case True, True:
            span = "unknown"
        case True, False:
            span = f"{high:+} or less"
        case False, True:
            span = f"{low:+} or more"
        case _:
            span = f"{low:+} to {high:+}"
    return f"{round(tally.elo()):+} ({span})"


def _conclusion(results: Results) -> str:
    first, second = results.names
    if results.sprt_gain:
        return {
            "better": f"SPRT: {first} is stronger than {second}.",
            "not_better": f"SPRT: {first} is not stronger than {second} by {results.sprt_gain:g} Elo.",
            "undecided": "SPRT: undecided. Allow more --games, or test for a larger gain with --sprt-elo.",
        }[results.verdict]
    low, high = results.overall[0].interval()
    if low <= 0.5 <= high:
        return "Too close to call. Play more --games, or let --sprt decide how many."
    return f"{first} is {'stronger' if low > 0.5 else 'weaker'} than {second}."

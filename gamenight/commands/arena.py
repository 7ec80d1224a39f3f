"""`gamenight arena`."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from gamenight.commands.failure import INTERRUPTED, fail
from gamenight.commands.table import GameOptions, Ruleset, Seats, finite, read_options


def arena(
    ruleset: Ruleset,
    bots: Annotated[
        list[str],
        typer.Argument(
            help="Two or more: files, folders or zips, or house bots such as greedy. Parameters follow a colon, "
            "as in bot.py:depth=3,style=bold."
        ),
    ],
    games: Annotated[
        int | None,
        typer.Option(min=1, help="For each pair of bots, or each mixed table. By default 200; with --sprt 20000."),
    ] = None,
    seed: Annotated[str, typer.Option(help="The same seed gives the same result.")] = "0",
    seats: Seats = None,
    options: GameOptions = None,
    contest: Annotated[
        bool,
        typer.Option("--contest", help="Play at the game's contest table. --seats and --options change parts of it."),
    ] = False,
    mixed: Annotated[
        bool, typer.Option("--mixed", help="Seat three or more different bots at one table, instead of in pairs.")
    ] = False,
    gauntlet: Annotated[bool, typer.Option("--gauntlet", help="Play only the games that have the first bot.")] = False,
    swept: Annotated[
        list[str] | None,
        typer.Option(
            "--sweep",
            metavar="NAME=VALUES",
            help="Try the first bot with each value of a parameter, as in depth=1,2,4 or depth=1..4. "
            "Repeat it to try every combination.",
        ),
    ] = None,
    sprt: Annotated[
        bool, typer.Option("--sprt", help="Stop once it is clear whether the first bot is better.")
    ] = False,
    sprt_elo: Annotated[
        float, typer.Option(min=1, max=400, callback=finite, help="The gain that --sprt looks for.")
    ] = 20,
    save_losses: Annotated[
        Path | None, typer.Option(file_okay=False, help="A folder for replays of games that the first bot lost.")
    ] = None,
    max_saved: Annotated[int, typer.Option(min=1, help="The most replays to save.")] = 20,
    move_seconds: Annotated[
        float,
        typer.Option(
            min=0.01, max=1e6, callback=finite, help="A program that uses more CPU than this on one move forfeits."
        ),
    ] = 60,
    idle_seconds: Annotated[
        float | None,
        typer.Option(
            min=0.5,
            max=1e6,
            callback=finite,
            help="A program that waits this long without using the CPU forfeits. By default as --move-seconds, but at "
            "least 2, and at most 5 unless it is a Python bot file.",
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=0, max=1024, help="Processes; by default one a core. 0 plays in this one, for a debugger."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Compare bots offline, and say which is stronger.

    Each deal is played once for each bot at the table, so that each holds every seat.
    """
    from concurrent.futures import BrokenExecutor

    from rich.console import Console, Group

    from gamenight.arena import BadProgram, Interrupted, compare, sweep
    from gamenight.arena.report import report, sweep_report
    from service.domain.errors import Refusal

    keywords: dict[str, Any] = {
        "games": games,
        "seed": seed,
        "seats": seats,
        "options": read_options(options),
        "contest": contest,
        "mixed": mixed,
        "gauntlet": gauntlet,
        "sprt": sprt,
        "sprt_elo": sprt_elo,
        "save_losses": save_losses,
        "max_saved": max_saved,
        "move_seconds": move_seconds,
        "idle_seconds": idle_seconds,
        "jobs": jobs,
    }
    grid, status = _read_grid(swept or []), 0
    try:
        results = sweep(ruleset, bots, grid, **keywords) if grid else [compare(ruleset, bots, **keywords)]
    except Interrupted as stop:
        typer.echo("Interrupted. These are the deals that were finished.", err=True)
        results, status = stop.comparisons, INTERRUPTED
    except (Refusal, BadProgram) as error:
        fail(error)
    except BrokenExecutor:
        fail("One of the arena's own processes died, as when memory runs out. Try fewer --jobs, or 0 to see why.")
    except OSError as error:
        fail(f"Cannot save replays in {save_losses}: {error.strerror}." if save_losses else error)
    if as_json:
        typer.echo(json.dumps([result.to_json() for result in results] if grid else results[0].to_json()))
    else:
        Console(highlight=False).print(Group(*(sweep_report(results) if grid else report(results[0]))))
    if save_losses:
        typer.echo(f"Saved {len(results[0].saved_losses)} lost games in {save_losses}.", err=True)
    raise typer.Exit(status or any(bot.faults for result in results for bot in result.bots))


def _read_grid(flags: list[str]) -> dict[str, Iterable[Any]]:
    """The values that each `--sweep` gives its parameter."""
    from gamenight.arena.bots import read_value

    grid: dict[str, Iterable[Any]] = {}
    for flag in flags:
        name, _, values = flag.partition("=")
        if name in grid:
            fail(f"--sweep names {name} twice.")
        if ends := re.fullmatch(r"(-?\d{1,18})\.\.(-?\d{1,18})", values):
            grid[name] = range(int(ends[1]), int(ends[2]) + 1)
        elif isinstance(listed := read_value(f"[{values}]"), list) and listed:
            grid[name] = listed  # read as JSON, so that a value may itself hold commas
        elif all(values.split(",")) and not re.search(r"\d\.\.", values):
            grid[name] = [read_value(value) for value in values.split(",")]
        else:
            fail(
                f"--sweep takes a list such as depth=1,2,4 or a range of whole numbers such as depth=1..4, not {flag}."
            )
    return grid

"""`gamenight arena`."""

import json
import time
from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.failure import INTERRUPTED, fail
from gamenight.commands.table import GameOptions, Ruleset, Seats, finite, read_options

GAMES = 200
SPRT_GAMES = 20_000


def arena(
    ruleset: Ruleset,
    bots: Annotated[
        list[str], typer.Argument(help="Two or more: files, folders or zips, or house bots such as greedy.")
    ],
    games: Annotated[
        int | None,
        typer.Option(
            min=1, help=f"For each pair of bots, two to a deal. By default {GAMES}; with --sprt {SPRT_GAMES}."
        ),
    ] = None,
    seed: Annotated[str, typer.Option(help="The same seed gives the same result.")] = "0",
    seats: Seats = None,
    options: GameOptions = None,
    at_contest_table: Annotated[
        bool,
        typer.Option("--contest", help="Play at the game's contest table. --seats and --options change parts of it."),
    ] = False,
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

    Each deal is played twice, with the seats exchanged.
    """
    from concurrent.futures import BrokenExecutor

    from rich.console import Console, Group

    from gamenight.arena.contest import Losses, contest
    from gamenight.arena.deals import ContestTerms
    from gamenight.arena.entrants import build_entrant
    from gamenight.arena.report import report
    from gamenight.arena.results import Results
    from gamenight.arena.runner import TimeLimits
    from gamenight.arena.schedule import all_cores
    from gamenight.programs.errors import BadProgram
    from service.domain.errors import Refusal
    from service.domain.games import find_ruleset, usual_rival

    try:
        rules = find_ruleset(ruleset)
        if len(bots) < 2 or (sprt and len(bots) > 2):
            rule = "--sprt compares exactly" if sprt else "Name at least"
            fail(f"{rule} two bots, such as: {bots[0]} {usual_rival(ruleset)}")
        count, given = rules.usual_seats, read_options(options)
        if at_contest_table:
            count, given = rules.contest_seats or count, {**rules.contest_options, **given}
        count, chosen = count if seats is None else seats, rules.parse_options(given)
        rules.check_setup(count, chosen)
        for bot in bots:
            build_entrant(ruleset, bot, lambda line: typer.echo(line, err=True))
    except (Refusal, BadProgram) as error:
        fail(error)
    limits = TimeLimits(move_seconds, idle_seconds)
    terms = ContestTerms(ruleset, tuple(bots), count, chosen, seed, limits, bool(save_losses))
    results = Results(terms, sprt_elo if sprt else None)
    deals = ((games or (SPRT_GAMES if sprt else GAMES)) + 1) // 2
    messages, status, began = Console(stderr=True), 0, time.perf_counter()
    try:
        losses = Losses(save_losses, max_saved) if save_losses else None
        contest(results, deals, all_cores() if jobs is None else jobs, losses, messages)
    except KeyboardInterrupt:
        messages.out("Interrupted. These are the deals that were finished.")
        status = INTERRUPTED
    except BadProgram as error:
        fail(error)
    except BrokenExecutor:
        fail("One of the arena's own processes died, as when memory runs out. Try fewer --jobs, or 0 to see why.")
    except OSError as error:
        fail(f"Cannot save replays in {save_losses}: {error.strerror}." if save_losses else error)
    seconds = time.perf_counter() - began
    if as_json:
        typer.echo(json.dumps(results.to_json(seconds)))
    else:
        Console(highlight=False).print(Group(*report(results, seconds)))
    if save_losses and losses:
        messages.out(f"Saved {losses.saved} lost games in {save_losses}.", highlight=False)
    raise typer.Exit(status or any(record["faults"] for record in results.records))

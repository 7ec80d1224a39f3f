"""`gamenight games`: a server's games, past and present."""

import json
import re
import sys
from datetime import datetime
from itertools import islice
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gamenight.commands.failure import fail, printable
from gamenight.commands.files import replacing
from gamenight.commands.remote import Connection, remote_command
from gamenight.commands.tournament.times import local_time, read_time

if TYPE_CHECKING:
    from gamenight_client.games import Filters
    from gamenight_client.models import Game

app = typer.Typer(
    no_args_is_help=True, help="List a server's games, show one, read your bots' logs of one, or export their replays."
)

_TIME_HELP = "A day such as 2030-01-15, or a time such as '2030-01-15 19:00 Europe/London'."

Mine = Annotated[bool, typer.Option("--mine", help="Only yours, private ones included.")]
Player = Annotated[str | None, typer.Option("--player", help="Only this player's.")]
Rival = Annotated[str | None, typer.Option(help="Only those against this player or house bot.")]
Outcome = Annotated[Literal["win", "draw", "loss"] | None, typer.Option(help="Only those that went so for the player.")]
Ruleset = Annotated[str | None, typer.Option(help="Only this game's, such as criteria.")]
Status = Annotated[list[str] | None, typer.Option(help="waiting, active, finished, aborted or expired. Repeatable.")]
Tournament = Annotated[str | None, typer.Option(help="Only this tournament's.", metavar="ID")]
Since = Annotated[str | None, typer.Option(help=f"Only those created since then. {_TIME_HELP}", metavar="TIME")]
Until = Annotated[str | None, typer.Option(help="Only those created before then.", metavar="TIME")]


def _sign_in_if_named(server: Connection) -> None:
    if server.name:
        server.sign_in()


def _whose(server: Connection, mine: bool, player: str | None, needs_one: bool) -> str | None:
    """The player to filter by. A rival or an outcome is the caller's own unless another player is named."""
    if mine and player:
        fail("Give --mine or --player, not both.")
    if player is None and (mine or needs_one):
        return server.sign_in()
    _sign_in_if_named(server)
    return player


def _time(text: str | None) -> datetime | None:
    """A day by itself begins at midnight on this computer."""
    if text is None or not re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        return read_time(text)
    try:
        return datetime.fromisoformat(text.strip()).astimezone()
    except (ValueError, OverflowError):
        fail(f"There is no day {text!r}. Write it as 2030-01-15.")


def _filters(since: str | None, until: str | None, **others: object) -> "Filters":
    return {"since": _time(since), "until": _time(until), **others}  # type: ignore[typeddict-item]


def _names(game: "Game") -> list[str]:
    return [seat.name or f"({seat.status})" for seat in game.seats]


def _summary(game: "Game") -> str:
    if not game.result:
        return f"turn {game.turn}" if game.status == "active" else ""
    scores = " : ".join(map(str, game.result.scores))
    winners = [_names(game)[seat] for seat in game.result.winners]
    if not winners or len(winners) == len(game.seats) > 1:
        return scores
    how = "" if game.result.reason == "completed" else f" by {game.result.reason}"
    return f"{', '.join(winners)} won{how}, {scores}"


@remote_command(app, "list", signed_in=False)
def list_games(
    server: Connection,
    mine: Mine = False,
    player: Player = None,
    rival: Rival = None,
    outcome: Outcome = None,
    ruleset: Ruleset = None,
    status: Status = None,
    tournament: Tournament = None,
    since: Since = None,
    until: Until = None,
    limit: Annotated[int, typer.Option(min=1, help="The most games to show.")] = 20,
    as_json: Annotated[bool, typer.Option("--json", help="A line of JSON for each game.")] = False,
) -> None:
    """List games, newest first."""
    from gamenight.commands.tournament import display

    player = _whose(server, mine, player, needs_one=bool(rival or outcome))
    filters = _filters(
        since, until, player=player, rival=rival, outcome=outcome, ruleset=ruleset, status=status, tournament=tournament
    )
    games = list(islice(server.client.games.find(**filters), limit))
    if as_json:
        for game in games:
            typer.echo(json.dumps(game.to_dict()))
    elif games:
        rows = [(g.id, local_time(g.created_at), g.ruleset, ", ".join(_names(g)), g.status, _summary(g)) for g in games]
        display.console().print(display.plain_table(["Id", "Created", "Game", "Players", "Status", "Result"], rows))
    else:
        typer.echo("No game fits.")


@remote_command(app, signed_in=False)
def show(
    server: Connection,
    id: Annotated[str, typer.Argument(help="A game's id.")],
    as_json: Annotated[bool, typer.Option("--json", help="The game as the API gives it.")] = False,
) -> None:
    """Show a game's players, result and score sheet."""
    from gamenight.commands.tournament import display

    _sign_in_if_named(server)
    game = server.client.game(id)
    if as_json:
        typer.echo(json.dumps(game.to_dict()))
        return
    typer.echo(f"{game.ruleset} {game.id}, created {local_time(game.created_at)}")
    typer.echo(": ".join(filter(None, [game.status, _summary(game)])))
    columns: dict[str, list[object]] = {">Seat": [*range(len(game.seats))], "Player": [*_names(game)]}
    if game.result:
        columns[">Rank"] = [*game.result.ranks]
    lines = []
    if game.view:
        sheet = server.client.score(id)
        columns[">Score"] = [*sheet.totals]
        lines = [
            (line.section, line.label, ", ".join(_names(game)[seat] for seat in line.seats), line.points)
            for line in sheet.lines
        ]
    display.console().print(display.plain_table(list(columns), zip(*columns.values(), strict=True)))
    if lines:
        display.console().print("", display.plain_table(["Part", "What", "For", ">Points"], lines))
    typer.echo(f"In a browser: {server.client.url}/#/games/{game.id}")


@remote_command(app)
def logs(
    server: Connection,
    id: Annotated[str, typer.Argument(help="A game's id.")],
    turn: Annotated[int | None, typer.Option(min=1, help="Only this turn.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A line of JSON for each turn.")] = False,
) -> None:
    """Show what your bots logged in a game: each turn's standard error, CPU time and fault."""
    turns = [entry for entry in server.client.bots.logs(id) if turn in (None, entry.turn)]
    for entry in turns:
        if as_json:
            typer.echo(json.dumps(entry.to_dict()))
            continue
        cpu = "" if entry.cpu_seconds is None else f", {entry.cpu_seconds * 1000:.1f} ms of CPU time"
        typer.echo(f"Turn {entry.turn}, seat {entry.seat}{cpu}")
        fault = f"Fault ({entry.fault.kind}): {entry.fault.message}" if entry.fault else ""
        for text in filter(None, [entry.log, fault]):
            typer.echo(indent(printable(text.rstrip()), "    "))
    if not turns and not as_json:
        typer.echo("Nothing is logged.")


@remote_command(app, signed_in=False)
def export(
    server: Connection,
    mine: Mine = False,
    player: Player = None,
    rival: Rival = None,
    outcome: Outcome = None,
    ruleset: Ruleset = None,
    status: Status = None,
    tournament: Tournament = None,
    since: Since = None,
    until: Until = None,
    frames: Annotated[bool, typer.Option("--frames", help="Add every seat's view of every turn.")] = False,
    output: Annotated[
        Path, typer.Option("--output", "-o", dir_okay=False, allow_dash=True, help="- is standard output.")
    ] = Path("replays.jsonl.gz"),
) -> None:
    """Write the replays of ended games to one gzip file, with a line of JSON for each."""
    player = _whose(server, mine, player, needs_one=bool(rival or outcome))
    filters = _filters(
        since, until, player=player, rival=rival, outcome=outcome, ruleset=ruleset, status=status, tournament=tournament
    )
    if str(output) == "-":
        server.client.games.export(sys.stdout.buffer, frames=frames, **filters)
        return
    with replacing(output) as file:
        count = server.client.games.export(file, frames=frames, **filters)
    typer.echo(f"Wrote {count:,} {'replay' if count == 1 else 'replays'} to {output}.")

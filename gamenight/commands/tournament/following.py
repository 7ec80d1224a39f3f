"""The commands that only read, and need no player."""

import math
import time
from contextlib import nullcontext
from itertools import islice
from typing import Annotated, Literal

import typer

from gamenight.commands.remote import Connection
from gamenight.commands.rosters import Output, write_file
from gamenight.commands.table import Ruleset
from gamenight.commands.tournament.connection import Id, command
from gamenight.commands.tournament.times import local_time

REFRESH_SECONDS = 0.5

Limit = Annotated[int, typer.Option(min=1, help="The most lines to show.")]


@command(signed_in=False)
def watch(server: Connection, id: Id) -> None:
    """Show live standings and progress until it is over. In a pipe, a line for each round."""
    from rich.live import Live

    from gamenight.commands.tournament import display

    cups, console = server.client.tournaments, display.console()
    tournament = cups.get(id)
    server.client.patience = math.inf  # a server that restarts is waited for
    with Live(console=console, auto_refresh=False, transient=True) if console.is_terminal else nullcontext() as live:
        told = None
        while tournament.status not in ("finished", "cancelled"):
            if live:
                live.update(display.overview(tournament, cups.standings(id), console.height - 8), refresh=True)
            elif told != (told := (tournament.status, tournament.round_, tournament.outlook)):
                typer.echo(display.state_of(tournament))
            time.sleep(REFRESH_SECONDS)
            tournament = cups.get(id, after=tournament.version, wait=10)
    console.print(display.overview(tournament, cups.standings(id)))


@command(signed_in=False)
def standings(server: Connection, id: Id) -> None:
    """Show the standings as they are now."""
    from gamenight.commands.tournament import display

    display.console().print(
        display.overview(server.client.tournaments.get(id), server.client.tournaments.standings(id))
    )


@command(signed_in=False)
def entrants(server: Connection, id: Id) -> None:
    """List the entrants, and who has yet to accept."""
    from gamenight.commands.tournament import display

    display.console().print(display.entrants(server.client.tournaments.entrants(id)))


@command(signed_in=False)
def matches(
    server: Connection, id: Id, round: Annotated[int | None, typer.Option(help="Only this round's.")] = None
) -> None:
    """List the matches and their results."""
    from gamenight.commands.tournament import display

    display.console().print(display.matches(server.client.tournaments.matches(id, round=round)))


@command(signed_in=False)
def audit(server: Connection, id: Id) -> None:
    """Show who did what."""
    for event in server.client.tournaments.audit(id):
        text = "".join(character if character.isprintable() else " " for character in event.text)
        typer.echo(f"{local_time(event.at)}  {event.by}: {text}")


@command(signed_in=False)
def export(
    server: Connection,
    id: Id,
    table: Annotated[Literal["standings", "matches"], typer.Argument(help="What to export.")] = "standings",
    output: Output = None,
) -> None:
    """Write the standings or the matches as CSV. An organiser's has the entrants' ids and e-mail addresses."""
    write_file(server.client.tournaments.export(id, table), output)


@command("list", signed_in=False)
def list_tournaments(
    server: Connection,
    status: Annotated[str | None, typer.Option(help="scheduled, running, paused, finished or cancelled.")] = None,
    mine: Annotated[bool, typer.Option("--mine", help="Only those you organise, entered or are invited to.")] = False,
    limit: Limit = 20,
) -> None:
    """List tournaments, newest first."""
    from gamenight.commands.tournament import display

    found = server.client.tournaments.find(status=status, player=server.sign_in() if mine else None)
    display.console().print(display.tournaments(islice(found, limit)))


@command(signed_in=False)
def leaderboard(server: Connection, ruleset: Ruleset, limit: Limit = 20) -> None:
    """Show the best-rated players of a game."""
    from gamenight.commands.tournament import display

    display.console().print(display.leaderboard(islice(server.client.tournaments.leaderboard(ruleset), limit)))

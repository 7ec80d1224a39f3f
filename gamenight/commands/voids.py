"""`gamenight void`: taking games out of the ratings."""

import time
from typing import Annotated

import typer

from gamenight.commands.remote import Connection, remote_command

app = typer.Typer(no_args_is_help=True, help="Take games out of the ratings. Needs the operator's token.")

Name = Annotated[str, typer.Argument(help="The player's name.", show_default=False)]
TournamentId = Annotated[str, typer.Argument(help="The tournament's id.", show_default=False)]
Lift = Annotated[bool, typer.Option("--lift", help="Let the games count again.")]


def _await_ratings(server: Connection) -> None:
    typer.echo("Ratings are being worked out again. That goes on if you stop waiting with Ctrl-C.")
    while server.client.ratings.voids().recomputing:
        time.sleep(0.5)
    typer.echo("Ratings are up to date.")


@remote_command(app, signed_in=False)
def player(server: Connection, name: Name, lift: Lift = False) -> None:
    """Void a player's rated games so far."""
    ratings = server.client.ratings
    change = ratings.lift_player_void if lift else ratings.void_player
    change(name)
    _await_ratings(server)


@remote_command(app, signed_in=False)
def tournament(server: Connection, id: TournamentId, lift: Lift = False) -> None:
    """Void all of a tournament's rated games."""
    ratings = server.client.ratings
    change = ratings.lift_tournament_void if lift else ratings.void_tournament
    change(id)
    _await_ratings(server)


@remote_command(app, "list", signed_in=False)
def list_voids(server: Connection) -> None:
    """List the voids, newest first."""
    voids = server.client.ratings.voids().items
    lines = [f"{void.id}  {void.at:%Y-%m-%d %H:%M} UTC  {void.kind} {void.name}" for void in voids]
    typer.echo("\n".join(lines) or "Nothing is voided.")

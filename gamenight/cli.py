"""The `gamenight` command."""

import io
import sys
from typing import Annotated

import typer

from gamenight.commands import (
    account,
    approve,
    arena,
    bot,
    club,
    competition,
    failures,
    game,
    games,
    ladder,
    operate,
    play,
    player,
    serve,
    tournament,
    verify,
    voids,
    webhook,
)
from gamenight.commands.failure import fail

UNIX_ONLY = {"serve", "api", "worker", "backup", "restore", "operator-token"}
"""These need the server's code, which forks processes and locks files."""

# Help is plain, because importing Rich to draw it would take longer than all the rest.
app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _tell_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"gamenight {version('gamenight')}")
        raise typer.Exit


@app.callback()
def gamenight(
    context: typer.Context,
    _: Annotated[
        bool, typer.Option("--version", callback=_tell_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Hold a bot competition: host bots, rank them on ladders, and run tournaments in tabletop games.

    Start a server with `gamenight serve`, a bot with `gamenight bot new criteria`, or a game in this terminal with
    `gamenight play criteria`. Every command has a --help of its own.
    """
    if sys.platform == "win32" and context.invoked_subcommand in UNIX_ONLY:
        fail("The server does not run on Windows, so use WSL or Docker for this command.")


app.command()(serve.serve)
app.command()(serve.api)
app.command()(serve.worker)
app.command()(operate.backup)
app.command()(operate.restore)
app.command()(operate.operator_token)
app.add_typer(approve.app)
app.add_typer(failures.app, name="failures")
app.add_typer(webhook.app, name="webhook")
app.add_typer(voids.app, name="void")
app.command()(play.play)
app.add_typer(bot.app, name="bot")
app.command()(arena.arena)
app.command()(verify.verify)
app.add_typer(games.app, name="games")
app.add_typer(game.app, name="game")
app.add_typer(tournament.app, name="tournament")
app.add_typer(competition.app, name="competition")
app.add_typer(ladder.app, name="ladder")
app.add_typer(club.app, name="club")
app.command()(player.token)
account.add_commands(app)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a pipe on Windows is cp1252, which lacks most of what tables draw
    app(prog_name="gamenight")

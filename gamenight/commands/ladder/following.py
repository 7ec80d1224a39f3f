"""Finding ladders, and reading their standings."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.ladder.group import BotName, Id, command
from gamenight.commands.remote import Connection

_REDRAW_SECONDS = 0.5
_LINES_AROUND_THE_TABLE = 8


@command("list", signed_in=False)
def list_ladders(
    server: Connection,
    ruleset: Annotated[str | None, typer.Option(help="Only this game's.")] = None,
    mine: Annotated[bool, typer.Option("--mine", help="Only those that you organise or have a bot on.")] = False,
) -> None:
    """List the ladders."""
    from gamenight.commands.ladder import display

    if mine and (server.name or not server.client.token):
        server.sign_in()
    display.console().print(display.ladders(server.client.ladders.find(ruleset=ruleset, player="me" if mine else None)))


@command(signed_in=False)
def standings(server: Connection, id: Id) -> None:
    """Show the standings."""
    from gamenight.commands.ladder import display

    ladders = server.client.ladders
    display.console().print(display.overview(ladders.get(id), ladders.standings(id)))


@command(signed_in=False)
def watch(server: Connection, id: Id) -> None:
    """Show the standings live, until the ladder ends or Ctrl-C."""
    from rich.live import Live

    from gamenight.commands.ladder import display

    ladders, console = server.client.ladders, display.console()
    ladder = ladders.get(id)
    with Live(console=console) as live:
        while True:
            live.update(display.overview(ladder, ladders.standings(id)[: console.height - _LINES_AROUND_THE_TABLE]))
            if ladder.status == "ended":
                return
            time.sleep(_REDRAW_SECONDS)
            ladder = ladders.get(id, after=ladder.version, wait=30)


@command(signed_in=False)
def show(server: Connection, id: Id, bot: BotName) -> None:
    """Show one bot: its versions, and its results by rival and by seat."""
    from gamenight.commands.ladder import display

    display.console().print(display.entrant(server.client.ladders.entrant(id, bot)))


@command(signed_in=False)
def export(
    server: Connection,
    id: Id,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")] = None,
) -> None:
    """Write the standings as CSV."""
    data = server.client.ladders.export(id)
    if output:
        output.write_bytes(data)
    else:
        sys.stdout.buffer.write(data)

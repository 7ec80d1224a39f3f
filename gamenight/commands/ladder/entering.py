"""An author's commands: entering a bot, and withdrawing it."""

from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.ladder.group import BotName, Id, command
from gamenight.commands.remote import Connection

if TYPE_CHECKING:
    from gamenight_client import Client
    from gamenight_client.models import LadderEntrant


@command()
def enter(
    server: Connection,
    id: Id,
    bot: BotName,
    wait: Annotated[bool, typer.Option("--wait/--no-wait", help="Follow a hosted bot until it is placed.")] = True,
) -> None:
    """Enter a bot of yours, or take it off the bench."""
    entrant = server.client.ladders.enter(id, bot)
    if not entrant.hosted:
        typer.echo(f"{entrant.name} has entered. It plays while this runs: gamenight bot run FILE --ladder {id}")
    elif wait:
        entrant = follow_placement(server.client, id, entrant.name)
        typer.echo(entrant.summary)
        raise typer.Exit(entrant.status != "active")
    else:
        typer.echo(f"{entrant.name} has entered.")


def follow_placement(client: "Client", id: str, bot: str) -> "LadderEntrant":
    """Show a bot's rating on standard error as it narrows, and give its record once it is placed or benched."""
    from rich.console import Console
    from rich.live import Live

    from gamenight.commands.ladder.display import rating_line

    console = Console(stderr=True, highlight=False)
    with Live(console=console) as live:
        for entrant in client.ladders.follow_placement(id, bot):
            live.update(rating_line(entrant))
    if not console.is_terminal:
        console.line()  # there, Rich does not end its last line
    return entrant


@command()
def withdraw(server: Connection, id: Id, bot: BotName) -> None:
    """Take a bot off a ladder. It has its games again if it comes back."""
    server.client.ladders.withdraw(id, bot)
    typer.echo(f"{bot} is withdrawn.")

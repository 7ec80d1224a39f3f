"""Commands for a bot's owner: its versions, who may challenge it, and what the server offers."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gamenight.commands.bot.local import app
from gamenight.commands.failure import fail, printable
from gamenight.commands.remote import Connection, remote_command
from gamenight.commands.tournament.times import local_time

BotName = Annotated[str, typer.Argument(metavar="BOT", help="The bot's name.", show_default=False)]
Number = Annotated[int, typer.Argument(metavar="VERSION", min=1, help="The version's number.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="A line of JSON for each.")]


def _print(items: Sequence[Any], as_json: bool, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from gamenight.commands.tournament import display

    if as_json:
        for item in items:
            typer.echo(json.dumps(item.to_dict()))
    elif items:
        cells = [[printable(str(cell)) for cell in row] for row in rows]
        display.console().print(display.plain_table(headings, cells))
    else:
        typer.echo("There are none.")


@remote_command(app, "list")
def list_bots(
    server: Connection,
    owner: Annotated[str, typer.Option(metavar="NAME", help="Whose bots.")] = "me",
    as_json: AsJson = False,
) -> None:
    """List your bots."""
    bots = list(server.client.bots.owned_by(owner))
    rows = [(bot.name, bot.current_version or "none", bot.ruleset or "", bot.challengers) for bot in bots]
    _print(bots, as_json, ["Bot", ">Current version", "Game", "Challengers"], rows)


@remote_command(app)
def versions(server: Connection, name: BotName, as_json: AsJson = False) -> None:
    """List a bot's versions, newest first."""
    found = list(server.client.bots.versions(name))
    rows = [
        (v.version, "current" if v.current else v.status, local_time(v.created_at), v.language, v.label) for v in found
    ]
    _print(found, as_json, [">Version", "Status", "Uploaded", "Language", "Label"], rows)


@remote_command(app)
def faults(server: Connection, name: BotName, as_json: AsJson = False) -> None:
    """List a bot's recent faults."""
    found = list(server.client.bots.faults(name))
    rows = [(f.game, f.turn, f.version or "", f.kind, f.message.strip().rpartition("\n")[2]) for f in found]
    _print(found, as_json, ["Game", ">Turn", ">Version", "Fault", "Message"], rows)


@remote_command(app)
def label(server: Connection, name: BotName, version: Number, text: str) -> None:
    """Label a version."""
    labelled = server.client.bots.label(name, version, text)
    typer.echo(f"Version {labelled.version} of {labelled.bot} is labelled {labelled.label!r}.")


@remote_command(app)
def download(
    server: Connection,
    name: BotName,
    version: Annotated[int | None, typer.Argument(min=1, help="By default the current one.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="By default BOT-VERSION.zip.")] = None,
) -> None:
    """Save a version's files as a zip."""
    bot = server.client.bots.get(name)
    version = version or bot.current_version or bot.versions
    files = server.client.bots.download(name, version)
    path = output or Path(f"{bot.name}-{version}.zip".replace("\\", "-"))
    with path.open("wb" if output else "xb") as file:
        file.write(files)
    typer.echo(f"Wrote {path}.")


@remote_command(app)
def rollback(
    server: Connection,
    name: BotName,
    version: Annotated[
        int | None, typer.Argument(min=1, help="By default the last good one before the current.")
    ] = None,
) -> None:
    """Make another version current."""
    bots = server.client.bots
    if version is None:
        bot = bots.get(name)
        before = bot.current_version or bot.versions + 1
        version = next((v.version for v in bots.versions(name) if v.version < before and v.status == "ready"), None)
        if version is None:
            fail(f"{bot.name} has no earlier version that is ready.")
    typer.echo(f"Version {version} of {bots.make_current(name, version).name} is now current.")


@remote_command(app)
def retire(server: Connection, name: BotName, version: Number) -> None:
    """Retire a version for good. It finishes the games and tournaments that it is in."""
    retired = server.client.bots.retire(name, version)
    typer.echo(f"Version {version} of {retired.bot} is retired.")
    if not server.client.bots.get(name).hosted:
        typer.echo("The bot has no current version. `gamenight bot rollback` or `submit` gives it one.")


@remote_command(app)
def allow(
    server: Connection,
    name: BotName,
    challengers: Annotated[
        Literal["anyone", "named", "listed"], typer.Argument(help="`named` leaves out guests.", show_default=False)
    ],
    players: Annotated[list[str] | None, typer.Argument(help="Players who may in any case.")] = None,
) -> None:
    """Choose who may challenge a bot."""
    bot = server.client.bots.allow(name, challengers, listed=players or [])
    groups = {"anyone": ["anyone"], "named": ["any named player"], "listed": ["you"]}[challengers]
    typer.echo(f"{bot.name} can be challenged by {', '.join([*groups, *(bot.listed or [])])}.")


@remote_command(app)
def token(server: Connection, name: BotName) -> None:
    """Print a new token with which to run a bot of yours remotely. The bot is made if it is new."""
    bot = server.client.bots.create(name)
    secret = server.client.bots.token(name)
    typer.echo(f"This replaces {bot.name}'s earlier tokens. Give it to `gamenight bot run --token`.", err=True)
    typer.echo(secret)


@remote_command(app, signed_in=False)
def limits(server: Connection, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Show whether the server hosts bots, and its languages and limits."""
    hosting = server.client.bots.hosting()
    if as_json:
        typer.echo(json.dumps(hosting.to_dict()))
        return
    if not hosting.available:
        fail(f"This server hosts no bots. {hosting.reason} For the operator: {hosting.remedy}")
    typer.echo(f"This server hosts the bots of {'approved' if hosting.mode == 'approved' else 'named'} players.")
    typer.echo(f"Languages: {', '.join(f'{language.title} {language.version}' for language in hosting.languages)}")
    for limit, value in hosting.limits.to_dict().items():
        typer.echo(f"  {limit:<22}{value:>12,.10g}")

"""`gamenight bot submit`: uploading a version, and showing its build and its trial game."""

import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer

from gamenight.commands.bot.local import app
from gamenight.commands.failure import fail, printable
from gamenight.commands.ladder.entering import follow_placement
from gamenight.commands.ladder.group import ladder_id
from gamenight.commands.remote import Connection, remote_command

if TYPE_CHECKING:
    from gamenight_client.models import BotVersion, Hosting


@remote_command(app)
def submit(
    server: Connection,
    path: Annotated[Path, typer.Argument(help="A file, a folder or a zip.", show_default=False)],
    name: Annotated[str | None, typer.Option(metavar="BOT", help="The bot's name; by default the file's.")] = None,
    label: Annotated[str | None, typer.Option(help="A note on this version, which anyone can see.")] = None,
    ruleset: Annotated[str | None, typer.Option(help="The game that it plays, if its files do not say.")] = None,
    ladder: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Enter this ladder, or a game's public one, and wait until it is placed."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the version, and its `ladder` record.")] = False,
) -> None:
    """Upload a version for the server to host. It becomes current once it is built and has passed a trial game."""
    bots = server.client.bots
    name = name or path.resolve().stem
    target = server.client.ladders.get(ladder_id(ladder)) if ladder else None
    if target and target.status != "open":
        fail(f"{printable(target.name)} takes no more versions: its end has come.")
    ruleset = ruleset or (target.ruleset if target else None)
    version = bots.upload(name, zip_of(path, bots.hosting()), label=label, ruleset=ruleset)
    if not as_json:
        typer.echo(f"Uploaded version {version.version} of {version.bot}. Building it and playing a trial game...")
    version = bots.wait(version.bot, version.version)
    if not as_json:
        _show_outcome(server, version)
    placement = None
    if target and version.status == "ready":
        server.client.ladders.enter(target.id, version.bot)
        placement = follow_placement(server.client, target.id, version.bot)
    if as_json:
        typer.echo(json.dumps(version.to_dict() | ({"ladder": placement.to_dict()} if placement else {})))
    elif placement:
        typer.echo(printable(placement.summary))
    if placement and placement.status != "active":
        raise typer.Exit(1)
    if version.status == "failed":
        current = bots.get(version.bot).current_version
        stays = f"Version {current} stays current." if current else f"{version.bot} has no current version."
        fail(f"{printable(version.error or '')}\nVersion {version.version} failed. {stays}")


def zip_of(path: Path, hosting: "Hosting") -> bytes:
    """Check the files here, by the server's limits, so that a mistake is found before anything is sent."""
    from gamenight.programs.errors import BadProgram
    from gamenight.programs.package import PackageLimits, read_package

    try:
        return read_package(path, PackageLimits(hosting.limits.upload_bytes, hosting.limits.upload_files)).to_zip()
    except BadProgram as error:
        fail(error)


def _show_outcome(server: Connection, version: "BotVersion") -> None:
    if version.build_log and isinstance(version.build_log, str):
        typer.echo(printable(version.build_log.rstrip()))
    if not version.trial_game:
        return
    game = server.client.game(version.trial_game)
    typer.echo(f"Built as {version.language}. Its trial game: {server.client.url}/#/games/{game.id}/replay")
    if version.status != "ready" or not game.result:
        return
    turns = list(server.client.bots.logs(game.id))
    slowest = max((turn.cpu_seconds or 0 for turn in turns[1:]), default=0)
    scores = " : ".join(map(str, game.result.scores))
    typer.echo(f"It played {len(turns)} turns of {game.ruleset} against random, and the score was {scores}.")
    typer.echo(f"After starting, its slowest turn took {slowest * 1000:.1f} ms of CPU time.")
    typer.echo(f"Version {version.version} is {'now current' if version.current else 'ready'}. Play against it:")
    typer.echo(f"  gamenight bot run FILE --against {shlex.quote(version.bot)}")
    typer.echo(f"  {server.client.url}/#/bots/{quote(version.bot, safe='')}")

"""Entering a competition, submitting a bot to it, and leaving it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from gamenight.commands.bot import submitting
from gamenight.commands.competition.group import CompetitionId, app, say, show_entrant
from gamenight.commands.failure import fail, printable
from gamenight.commands.remote import Connection, remote_command
from gamenight.commands.tournament.times import local_time


@remote_command(app)
def enter(
    server: Connection,
    id: CompetitionId,
    members: Annotated[list[str] | None, typer.Argument(help="A player, or a team. By default you.")] = None,
    house: Annotated[str | None, typer.Option(help="For an organiser: a house bot to enter.")] = None,
    name: Annotated[str | None, typer.Option(help="The entrant's name.")] = None,
    seed: Annotated[int | None, typer.Option(help="For an organiser. 1 is best.")] = None,
) -> None:
    """Enter, or accept an invitation. It holds for every stage."""
    show_entrant(server.client.competitions.enter(id, members, house=house, name=name, seed=seed))


@remote_command(app)
def submit(
    server: Connection,
    id: CompetitionId,
    path: Annotated[Path | None, typer.Argument(help="A file, a folder or a zip to upload first.")] = None,
    bot: Annotated[
        str | None, typer.Option(help="The bot's name. By default the one that you submitted before.")
    ] = None,
    version: Annotated[
        int | None, typer.Option(help="The version to freeze; by default the latest that works.")
    ] = None,
    ruleset: Annotated[str | None, typer.Option(help="The game that it plays, if the competition has several.")] = None,
) -> None:
    """Let a hosted bot play for you. This enters you, or your team."""
    competitions = server.client.competitions
    competition, entrant = competitions.get(id), None
    if competition.my_entrant:
        entrant = competitions.entrant(id, competition.my_entrant)
    if ruleset is None and len(competition.rulesets) == 1:
        (ruleset,) = competition.rulesets
    earlier = [one.bot for one in (entrant and entrant.submissions) or () if one.ruleset == ruleset]
    bot = bot or next(iter(earlier), None)
    if path:
        deadline = entrant.deadline if entrant else competition.submissions_close_at
        if deadline and deadline <= datetime.now(UTC):
            fail(f"Submissions closed at {local_time(deadline)}, so nothing was uploaded. Ask for an extension.")
        bot = bot or _default_name(server, ruleset if len(competition.rulesets) > 1 else None)
        _upload(server, bot, path, ruleset)
    if bot is None:
        fail("Give a file to upload, or the name of a hosted bot of yours with --bot.")
    show_entrant(competitions.submit(id, bot, version=version, ruleset=ruleset))


def _default_name(server: Connection, ruleset: str | None) -> str:
    """A name after its owner's, since a whole class may have called its files bot.py."""
    from gamenight_client.generated.api.players import get_me

    return f"{server.client.send(get_me).name}-{ruleset or 'bot'}"


def _upload(server: Connection, bot: str, path: Path, ruleset: str | None) -> None:
    bots = server.client.bots
    uploaded = bots.upload(bot, submitting.zip_of(path, bots.hosting()), ruleset=ruleset)
    say(f"Uploaded version {uploaded.version} of {uploaded.bot}. Building it and playing a trial game...")
    outcome = bots.wait(bot, uploaded.version)
    if outcome.status == "failed":
        fail(
            printable(
                f"{outcome.build_log or ''}{outcome.error}\nVersion {outcome.version} failed, and was not submitted."
            )
        )


@remote_command(app)
def withdraw(
    server: Connection,
    id: CompetitionId,
    entrant: Annotated[str, typer.Argument(help="Its name or a member's, for an organiser.")] = "me",
) -> None:
    """Withdraw. Only an organiser can undo it."""
    server.client.competitions.withdraw(id, entrant)
    typer.echo("Withdrawn.")

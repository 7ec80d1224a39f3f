"""What an organiser does to a competition that is under way."""

from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.competition.group import CompetitionId, app, say, show_entrant
from gamenight.commands.remote import Connection, remote_command
from gamenight.commands.tournament.times import read_time

if TYPE_CHECKING:
    from gamenight_client.models import Competition

StageId = Annotated[str, typer.Argument(help="The stage's id.", show_default=False)]


def _report(competition: "Competition", id: str) -> None:
    stage = next(stage for stage in competition.stages if stage.id == id)
    say(stage.obstacle or f"{stage.name} is {stage.status}.")
    if stage.obstacle:
        raise typer.Exit(1)


@remote_command(app)
def start(server: Connection, id: CompetitionId, stage: StageId) -> None:
    """Start a stage now, without waiting for its time, the deadline or an extension."""
    _report(server.client.competitions.start_stage(id, stage), stage)


@remote_command(app)
def confirm(server: Connection, id: CompetitionId, stage: StageId) -> None:
    """Confirm a stage's result, so that the next can be drawn."""
    _report(server.client.competitions.confirm_stage(id, stage), stage)


@remote_command(app)
def extend(
    server: Connection,
    id: CompetitionId,
    entrant: Annotated[str, typer.Argument(help="An entrant's name, or a player's.", show_default=False)],
    until: Annotated[str, typer.Argument(help="Such as '2030-01-15 19:00 Europe/London'.", show_default=False)],
) -> None:
    """Give one entrant a later deadline. A player who has not entered is entered."""
    from gamenight_client import GamenightError

    competitions, moment = server.client.competitions, read_time(until)
    assert moment
    try:
        found = competitions.entrant(id, entrant)
    except GamenightError as error:
        if error.code != "entrant_not_found":
            raise
        found = competitions.enter(id, [entrant])
    show_entrant(competitions.extend(id, found.id, moment))


@remote_command(app)
def cancel(server: Connection, id: CompetitionId) -> None:
    """Cancel it, and the stages that are running."""
    say(f"{server.client.competitions.cancel(id).name} is cancelled.")


@remote_command(app)
def delete(server: Connection, id: CompetitionId) -> None:
    """Delete one that is not running. Its tournaments and ladders stay."""
    server.client.competitions.delete(id)
    typer.echo("Deleted.")

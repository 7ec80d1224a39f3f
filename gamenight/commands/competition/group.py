"""What the commands of `gamenight competition` share."""

from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.failure import printable
from gamenight.commands.links import read_link
from gamenight.commands.tournament.times import local_time

if TYPE_CHECKING:
    from gamenight_client.models import CompetitionEntrant, CompetitionStage, PlannedStage

app = typer.Typer(help="Run a competition from one file: stages, a deadline for code, and marks.", no_args_is_help=True)

CompetitionId = Annotated[
    str,
    typer.Argument(
        metavar="COMPETITION", help="Its id, or a link to it.", callback=lambda text: read_link(text, "competition")[0]
    ),
]


def say(line: str) -> None:
    """Print a line that holds other people's text."""
    typer.echo(printable(line))


def show_stage(stage: "PlannedStage | CompetitionStage", status: str = "") -> None:
    say(f"{stage.name} ({stage.id}){status}: {stage.entrants} entrants, about {stage.games:,} games")
    say(f"  {stage.rules}")
    start = f", from {local_time(stage.starts_at)}" if stage.starts_at else ""
    end = f", until {local_time(stage.ends_at)}" if stage.ends_at else ""
    say(f"  {stage.when}{start}{end}.")


def show_entrant(entrant: "CompetitionEntrant") -> None:
    say(f"{entrant.name} ({entrant.id}) is {entrant.status}.")
    for one in entrant.submissions or ():
        choice = "as chosen" if one.chosen else "its latest working one"
        version = (
            f"version {one.version}, {'frozen' if one.frozen else choice}" if one.version else "no working version"
        )
        say(f"  {one.ruleset}: {one.bot}, {version}")
    if entrant.deadline:
        say(f"  Deadline: {local_time(entrant.deadline)}")
    for place in entrant.places or ():
        say(f"  {place.part.name}: {place.rank or 'unranked'} of {place.of}")

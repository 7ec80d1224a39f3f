"""Finding and following competitions, and downloading what they leave behind."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from gamenight.commands.competition.group import CompetitionId, app, say, show_entrant, show_stage
from gamenight.commands.remote import Connection, remote_command
from gamenight.commands.tournament.times import local_time

WATCH_PATIENCE_SECONDS = 600
"""How long `watch` keeps trying while the server is away."""

Output = Annotated[Path, typer.Option("--output", "-o", dir_okay=False, help="The file to write.")]


@remote_command(app, "list", signed_in=False)
def list_competitions(
    server: Connection, club: Annotated[str | None, typer.Option(help="Only those of the club with this id.")] = None
) -> None:
    """List the competitions that you can see."""
    for one in server.client.competitions.find(club=club):
        say(f"{one.id}  {one.status:<9}  {one.entrants:>4} entrants  {one.name}")


@remote_command(app, signed_in=False)
def show(server: Connection, id: CompetitionId) -> None:
    """Show the rules, the timetable, where you stand and what you must do next."""
    competition = server.client.competitions.get(id)
    say(f"{competition.name} is {competition.status}, with {competition.entrants} entrants.")
    if description := competition.definition.description:
        say(description.strip())
    if competition.submissions_close_at:
        say(f"Submissions close at {local_time(competition.submissions_close_at)}.")
    for stage in competition.stages:
        show_stage(stage, f", {stage.status}")
        for part in [*stage.play_offs, *stage.parts]:
            say(f"  {part.name}: {f'ladder {part.ladder}' if part.ladder else f'tournament {part.tournament}'}")
    say(competition.scoring)
    if competition.my_entrant:
        show_entrant(server.client.competitions.entrant(id, competition.my_entrant))
    say(f"Next: {competition.next_step}")


@remote_command(app, signed_in=False)
def standings(server: Connection, id: CompetitionId) -> None:
    """Show the places and points, from the stages that are confirmed."""
    lines = server.client.competitions.standings(id)
    for line in lines:
        say(f"{line.rank:>4}  {line.points:>7g}  {line.name}")
    if not lines:
        typer.echo("No stage has a confirmed result yet.")


@remote_command(app, signed_in=False)
def watch(server: Connection, id: CompetitionId) -> None:
    """Print its events as they happen, until it is over."""
    server.client.patience = WATCH_PATIENCE_SECONDS
    for event in server.client.competitions.follow(id):
        say(f"{local_time(event.at)}  {event.text}")


@contextmanager
def _saving(output: Path) -> Iterator[BinaryIO]:
    """The file takes its name only once it is whole, so that a failure spoils no earlier download."""
    partial = output.with_name(f"{output.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(output)
    finally:
        partial.unlink(missing_ok=True)
    typer.echo(f"Wrote {output}.")


@remote_command(app)
def marks(server: Connection, id: CompetitionId, output: Output = Path("marks.csv")) -> None:
    """For an organiser: write the places and points, with the class list's ids and addresses."""
    competitions = server.client.competitions
    is_final = competitions.get(id).status == "finished"
    with _saving(output) as file:
        file.write(competitions.marks(id))
    if not is_final:
        typer.echo("The competition has not finished, so these marks are not final.", err=True)


@remote_command(app)
def sources(server: Connection, id: CompetitionId, output: Output = Path("sources.zip")) -> None:
    """For an organiser: write a zip of the frozen versions' files."""
    with _saving(output) as file:
        server.client.competitions.download_sources(id, file)


@remote_command(app, signed_in=False)
def replays(
    server: Connection,
    id: CompetitionId,
    stage: Annotated[str | None, typer.Option(help="Only the games of the stage with this id.")] = None,
    output: Output = Path("replays.jsonl.gz"),
) -> None:
    """Write all its replays to one gzip file, with a line of JSON for each."""
    with _saving(output) as file:
        server.client.competitions.download_replays(id, file, stage=stage)

"""`gamenight competition new` and `apply`."""

import json
import re
import secrets
import shlex
from datetime import date, timedelta
from enum import StrEnum
from pathlib import Path
from string import Template
from typing import Annotated, Any

import typer

from gamenight.commands.competition.files import read_definition
from gamenight.commands.competition.group import app, say, show_stage
from gamenight.commands.failure import fail, printable
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection, remote_command

COURSE_LENGTH = timedelta(weeks=4)

Club = Annotated[str | None, typer.Option(help="The id of the club that holds it, or a link to the club.")]


class TemplateName(StrEnum):
    course = "course"
    cup = "cup"
    season = "season"


@app.command()
def new(
    template: Annotated[TemplateName, typer.Argument(show_default=False)],
    file: Annotated[Path | None, typer.Argument(help="By default TEMPLATE.toml.", show_default=False)] = None,
    club: Club = None,
) -> None:
    """Write a commented competition file that works as it is."""
    file = file or Path(f"{template}.toml")
    text = Template((Path(__file__).with_name("templates") / f"{template}.toml").read_text("utf-8")).substitute(
        key=f"{template}-{secrets.token_hex(3)}",
        club=f"club = {json.dumps(read_link(club, 'club')[0])}" if club else '# club = "ID"',
        deadline=f"{date.today() + COURSE_LENGTH} 18:00:00",
    )
    try:
        with file.open("x", encoding="utf-8") as opened:
            opened.write(text)
    except OSError as error:
        fail(f"{file}: {error.strerror}.")
    typer.echo(f"Wrote {file}. Check it with: gamenight competition apply {shlex.quote(str(file))} --dry-run")


@remote_command(app)
def apply(
    server: Connection,
    file: Annotated[Path, typer.Argument(help="A file that `competition new` wrote.", show_default=False)],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Give the timetable, the games and every problem.")
    ] = False,
    entrants: Annotated[int | None, typer.Option(help="How many the dry run plans for.", min=1)] = None,
    club: Club = None,
) -> None:
    """Create the file's competition, or amend the one that has its key, and print its id."""
    definition, problems = read_definition(file)
    if club:
        definition["club"] = read_link(club, "club")[0]
    competitions = server.client.competitions
    plan = competitions.plan(definition, entrants=entrants)
    problems += [(problem.field, problem.detail) for problem in plan.problems]
    if dry_run and plan.stages:
        action = f"amend {plan.competition}" if plan.competition else "create a competition"
        typer.echo(f"This would {action}. With {plan.entrants} entrants it has about {plan.games:,} games.")
        for stage in plan.stages:
            show_stage(stage)
        say(plan.scoring or "")
    for warning in plan.warnings or ():
        typer.echo(printable(f"Warning: {_place(definition, warning.field)}: {warning.detail}"), err=True)
    if problems:
        lines = [f"  {_place(definition, field)}: {detail}" for field, detail in problems]
        count = "a problem" if len(lines) == 1 else f"{len(lines)} problems"
        fail(printable("\n".join([f"{file} has {count}:", *lines])))
    if not dry_run:
        id = plan.competition
        typer.echo((competitions.amend(id, definition) if id else competitions.create(definition)).id)


def _place(definition: dict[str, Any], field: str) -> str:
    """Such as "stage 2 (groups), top" for `stages[1].top`, since the stages of a file have no numbers."""
    if not (found := re.fullmatch(r"stages\[(\d+)\]\.?(.*)", field, re.DOTALL)):
        return field
    stage = definition["stages"][int(found[1])]
    id = f" ({stage['id']})" if isinstance(stage, dict) and "id" in stage else ""
    return f"stage {int(found[1]) + 1}{id}, {found[2]}".removesuffix(", ")

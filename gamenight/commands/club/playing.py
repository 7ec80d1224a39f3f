"""The commands about teams, and about entering members in a club's contests."""

from typing import Annotated

import typer

from gamenight.commands.club.connection import ClubId, command, member_id
from gamenight.commands.failure import fail
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection


@command()
def team(
    server: Connection,
    id: ClubId,
    name: Annotated[str | None, typer.Argument(help="The team to form or to add to.", show_default=False)] = None,
    members: Annotated[
        list[str] | None, typer.Option("--member", help="Whom to put in it, by default yourself. Repeat it for more.")
    ] = None,
    leave: Annotated[bool, typer.Option("--leave", help="Take them out of their team instead.")] = False,
) -> None:
    """Form a team, take members into it, or leave it."""
    if leave == (name is not None):
        fail("Give either the team's name or --leave.")
    for member in [member_id(server, id, given) for given in members] if members else ["me"]:
        changed = server.client.clubs.change_member(id, member, team=name)
        typer.echo(f"{changed.name} is in {f'the team {changed.team}' if changed.team else 'no team'}.")


@command()
def team_bot(
    server: Connection,
    id: ClubId,
    bot: Annotated[str | None, typer.Argument(help="The name of a bot that you own.", show_default=False)] = None,
    release: Annotated[bool, typer.Option("--release", help="Leave the team's bot to its owner alone.")] = False,
) -> None:
    """Share a bot with your team, who may then upload its versions and read its code and logs."""
    if release == (bot is not None):
        fail("Give either the bot's name or --release.")
    own = server.client.clubs.set_team_bot(id, bot)
    typer.echo(f"The team {own.team} maintains {own.team_bot or 'no bot'}.")


@command()
def enter(
    server: Connection,
    tournament: Annotated[str | None, typer.Option(help="The id or link of a tournament of the club.")] = None,
    ladder: Annotated[str | None, typer.Option(help="Or that of one of its ladders.")] = None,
    bots: Annotated[bool, typer.Option("--bots", help="Enter their bots and teams' bots, as a ladder does.")] = False,
) -> None:
    """Enter all of a club's members in one of its contests. Nobody has to accept."""
    if tournament and not ladder:
        report = server.client.clubs.enter_tournament(read_link(tournament, "tournament")[0], bots=bots)
    elif ladder and not tournament:
        report = server.client.clubs.enter_ladder(read_link(ladder, "ladder")[0])
    else:
        fail("Give either --tournament or --ladder.")
    typer.echo(f"{report.entered} entered, {report.unchanged} entered before, {len(report.left_out)} left out.")
    for one in report.left_out:
        typer.echo(f"{one.name}: {one.reason}")

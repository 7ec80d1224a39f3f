"""The commands about a club's members."""

import json
import shlex
from functools import partial
from typing import Annotated, Literal

import typer

from gamenight.commands import rosters
from gamenight.commands.club.connection import ClubId, MemberName, command, member_id
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection

Role = Literal["member", "organiser", "owner"]


@command()
def members(
    server: Connection, id: ClubId, as_json: Annotated[bool, typer.Option("--json", help="As a JSON list.")] = False
) -> None:
    """List the members. Organisers also see those who have yet to join, and ids and e-mail addresses."""
    found = server.client.clubs.members(id)
    if as_json:
        typer.echo(json.dumps([member.to_dict() for member in found], indent=2))
        return
    from gamenight.commands.tournament.display import console, plain_table

    fields = {"": "id", "Name": "name", "Player": "player", "Role": "role", "Status": "status", "Team": "team"}
    fields |= {"Id": "external_id", "E-mail": "email"}
    shown = {heading: field for heading, field in fields.items() if any(getattr(one, field) for one in found)}
    console().print(
        plain_table(list(shown), [[getattr(one, field) or "" for field in shown.values()] for one in found])
    )


@command()
def invite(
    server: Connection,
    id: ClubId,
    player: Annotated[str, typer.Argument(help="The player's name.", show_default=False)],
    role: Annotated[Role, typer.Option(help="Only an owner appoints organisers and owners.")] = "member",
    team: Annotated[str | None, typer.Option(help="The name of their team.")] = None,
) -> None:
    """Invite a player, who is a member once they join."""
    member = server.client.clubs.invite(id, player, role=role, team=team)
    typer.echo(f"{member.name} is invited, and joins in the browser or with: gamenight club join {id}")


@command(signed_in=False)
def join(
    server: Connection,
    club: Annotated[str, typer.Argument(help="The club's id, or a link to join it.", show_default=False)],
    code: Annotated[str | None, typer.Option(help="The club's join code, if it is not in the link.")] = None,
    claim_code: rosters.ClaimCode = None,
    new_account: rosters.NewAccount = False,
) -> None:
    """Join a club. Its organisers may then enter you and your bots in its contests."""
    id, query = read_link(club, "club")
    clubs = server.client.clubs
    if claim_code := claim_code or query.get("claim"):
        claim = rosters.look_up(partial(clubs.check_claim, id, claim_code))
        me = rosters.claim_place(server, claim, new_account, partial(clubs.claim, id, claim_code)).name
        typer.echo(f"You have joined {claim.title} as {me}. Give other commands: --as {shlex.quote(me)}")
    else:
        server.sign_in()
        typer.echo(f"You have joined {clubs.join(id, code or query.get('join')).name}.")


@command()
def leave(server: Connection, id: ClubId) -> None:
    """Leave a club, or decline its invitation."""
    name = server.client.clubs.get(id).name
    server.client.clubs.leave(id)
    typer.echo(f"You are no longer on the list of {name}.")


@command()
def role(
    server: Connection, id: ClubId, member: MemberName, role: Annotated[Role, typer.Argument(show_default=False)]
) -> None:
    """Change a member's role. For the club's owners."""
    changed = server.client.clubs.change_member(id, member_id(server, id, member), role=role)
    typer.echo(f"The role of {changed.name} is {changed.role}.")


@command()
def remove(server: Connection, id: ClubId, member: MemberName) -> None:
    """Remove a member, or take back an invitation."""
    server.client.clubs.remove(id, member_id(server, id, member))
    typer.echo(f"{member} is removed.")

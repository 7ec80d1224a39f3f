"""What every `gamenight club` command shares: its group, and how a club and a member are named."""

from functools import partial
from typing import Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection, remote_command

app = typer.Typer(no_args_is_help=True, help="Run or join a club, such as a class or a league.")

command = partial(remote_command, app)


def club_id(link: str) -> str:
    return read_link(link, "club")[0]


ClubId = Annotated[
    str, typer.Argument(help="The club's id, or its link.", metavar="CLUB", show_default=False, callback=club_id)
]
MemberName = Annotated[
    str, typer.Argument(help="The member's id (such as m7), name or player.", metavar="MEMBER", show_default=False)
]


def member_id(server: Connection, club: str, given: str) -> str:
    """The id of the one member whom these words name."""
    from service.domain.names import name_key

    members, wanted = server.client.clubs.members(club), name_key(given)
    found = [member.id for member in members if member.id == given] or [
        member.id for member in members if wanted in (name_key(member.name), name_key(member.player or ""))
    ]
    if len(found) > 1:
        fail(f"Several members are called {given!r}. Give one of their ids: {', '.join(found)}.")
    return found[0] if found else fail(f"There is no member {given!r}. `gamenight club members` lists them.")

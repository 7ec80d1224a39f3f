"""The commands about a club as a whole."""

from typing import Annotated

import typer

from gamenight.commands.club.connection import ClubId, command
from gamenight.commands.remote import Connection


@command()
def create(
    server: Connection,
    name: Annotated[str, typer.Argument(help="What it is called.", show_default=False)],
    private: Annotated[
        bool, typer.Option("--private", help="Hide it, its contests and their games from outsiders, for good.")
    ] = False,
    open_entry: Annotated[bool, typer.Option("--open", help="Let anybody join.")] = False,
) -> None:
    """Create a club that you own, and print its id."""
    club = server.client.clubs.create(name, private=private, open_entry=open_entry)
    typer.echo(club.id)
    typer.echo(f"{club.name} is at {server.client.url}/#/clubs/{club.id}", err=True)


@command("list")
def list_clubs(
    server: Connection,
    public: Annotated[bool, typer.Option("--public", help="List the public clubs, or for the operator all.")] = False,
) -> None:
    """List the clubs that you have joined or are invited to."""
    from gamenight.commands.tournament.display import console, plain_table

    rows = []
    for club in server.client.clubs.find(mine=not public):
        own = club.membership
        place = "" if own is None else own.role if own.status == "joined" else own.status
        rows.append([club.id, club.name, "private" if club.private else "public", club.member_count, place])
    console().print(plain_table(["Id", "Name", "", ">Members", "You"], rows) if rows else "There are none.")


@command()
def change(
    server: Connection,
    id: ClubId,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    open_entry: Annotated[bool | None, typer.Option("--open/--by-invitation", help="Who may join.")] = None,
) -> None:
    """Rename a club, or change who may join. For its owners."""
    changes = {field: value for field, value in {"name": name, "open_entry": open_entry}.items() if value is not None}
    club = server.client.clubs.change(id, **changes)
    typer.echo(f"{club.name} is {'open to anybody' if club.open_entry else 'by invitation'}.")


@command()
def delete(
    server: Connection, id: ClubId, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete a club that holds no contests. Its members keep their accounts."""
    name = server.client.clubs.get(id).name
    if not yes:
        typer.confirm(f"Delete {name}, its list of members and its audit log?", abort=True)
    server.client.clubs.delete(id)
    typer.echo(f"{name} is deleted.")


@command()
def link(
    server: Connection, id: ClubId, revoke: Annotated[bool, typer.Option("--revoke", help="End it instead.")] = False
) -> None:
    """Print a new link with which anybody may join. The link before it stops working."""
    if revoke:
        typer.echo(f"{server.client.clubs.revoke_join_code(id).name} has no join link now.")
    else:
        typer.echo(f"{server.client.url}/#/clubs/{id}?join={server.client.clubs.new_join_code(id)}")


@command()
def audit(server: Connection, id: ClubId) -> None:
    """Show who did what. For its organisers."""
    from gamenight.commands.tournament.display import console, plain_table
    from gamenight.commands.tournament.times import local_time

    rows = [[local_time(event.at), event.by, event.text] for event in server.client.clubs.audit(id)]
    console().print(plain_table(["When", "Who", "What"], rows))


@command(signed_in=False)
def approve(
    server: Connection, id: ClubId, revoke: Annotated[bool, typer.Option("--revoke", help="End the approval.")] = False
) -> None:
    """Let a club's members upload bots for the server to run. Needs the operator's token."""
    club = server.client.clubs.set_hosting(id, not revoke)
    typer.echo(f"{club.name} is {'approved' if club.hosting else 'not approved'} for hosting.")

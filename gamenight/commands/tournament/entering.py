"""The commands that put entrants into a tournament, and take them out."""

import shlex
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands import rosters
from gamenight.commands.links import read_link
from gamenight.commands.remote import Connection
from gamenight.commands.rosters import Columns, DryRun, Encoding, Output, RosterPath
from gamenight.commands.tournament.connection import Id, command, entrant_id
from gamenight.commands.tournament.organising import given, tell_state

if TYPE_CHECKING:
    from gamenight_client.models import Entrant


EntrantName = Annotated[str, typer.Argument(help="The entrant's name or id.", show_default=False)]


def _tell(entrant: "Entrant", prefix: str = "") -> None:
    """One line for the entrant and one for each claim code, which no width of terminal cuts short."""
    typer.echo(f"{prefix}{entrant.id} {entrant.name}: {entrant.status}")
    for member in entrant.members:
        if contact := ", ".join(filter(None, [member.external_id or "", member.email or ""])):
            typer.echo(f"    {member.name}: {contact}")
        if member.claim_code:
            typer.echo(f"    claim code for {member.name}: {member.claim_code}")


def _explain_codes(server: Connection, id: str, entrants: list["Entrant"]) -> None:
    if any(member.claim_code for entrant in entrants for member in entrant.members):
        typer.echo("Send each claim code to its player, who runs:")
        typer.echo(f"    gamenight tournament join {id} --claim-code CODE --url {server.client.url}")
        typer.echo(f"or opens {server.client.url}/#/tournaments/{id}?claim=CODE")
        typer.echo(f"For a mail merge: gamenight tournament invitations {id} --output invitations.csv")
        rosters.warn_of_signup_code(server.client.tournaments.invitations(id))


@command("import")
def import_roster(
    server: Connection,
    id: Id,
    roster: RosterPath,
    dry_run: DryRun = False,
    column: Columns = None,
    encoding: Encoding = None,
) -> None:
    """Import a class list, or a file with a column `name` and maybe `bot`, `seed` and `team`: every row, or none."""
    from service.domain.rosters.model import TOURNAMENT_FIELDS

    columns = rosters.read_columns(column, TOURNAMENT_FIELDS)
    with rosters.explaining_columns():
        report = server.client.tournaments.import_roster(
            id, roster, dry_run=dry_run, encoding=encoding, columns=columns
        )
    for note in report.notes:
        typer.echo(note, err=True)
    for line in report.items:
        _tell(line.entrant, f"{'updated' if line.updated else line.change:10}")
    typer.echo(f"{'A dry run: it would add' if dry_run else 'Added'} {report.added} of {len(report.items)} entrants.")
    if not dry_run:
        _explain_codes(server, id, [line.entrant for line in report.items])
        tell_state(server.client.tournaments.get(id))


@command()
def add(
    server: Connection,
    id: Id,
    name: Annotated[str, typer.Argument(help="A player to invite; or what a house bot or a team is called.")],
    house: Annotated[str | None, typer.Option(help="The house bot that plays under this name.")] = None,
    member: Annotated[list[str] | None, typer.Option(help="A player of the team. Give it once for each.")] = None,
    seed: Annotated[int | None, typer.Option(help="1 is best.")] = None,
) -> None:
    """Invite a player or a team, or enter a house bot."""
    members = [{"player": player} for player in member] if member else None
    entrant = server.client.tournaments.enter(id, **given(name=name, house=house, members=members, seed=seed))
    _tell(entrant)
    _explain_codes(server, id, [entrant])


@command(signed_in=False)
def join(
    server: Connection,
    link: Annotated[str, typer.Argument(help="The tournament's id or link, or a claim link.", metavar="TOURNAMENT")],
    claim_code: rosters.ClaimCode = None,
    new_account: rosters.NewAccount = False,
    partner: Annotated[list[str] | None, typer.Option(help="A teammate, who must then join too.")] = None,
    team: Annotated[str | None, typer.Option(help="What your team is called.")] = None,
    bot: Annotated[str | None, typer.Option(help="Enter this bot of yours, instead of yourself.")] = None,
) -> None:
    """Join, or accept an invitation."""
    id, query = read_link(link, "tournament")
    cups = server.client.tournaments
    if claim_code := claim_code or query.get("claim"):
        claim = rosters.look_up(partial(cups.check_claim, id, claim_code))
        send = partial(cups.accept, id, claim.id, claim_code=claim_code)
        accepted = rosters.claim_place(server, claim, new_account, send)
        me, entrant = accepted.name, accepted.entrant
    else:
        me = server.sign_in()
        if bot:
            me = server.client.bots.get(bot).name
        mine = [e for e in cups.entrants(id) if any(m.name == me and not (m.house or m.unclaimed) for m in e.members)]
        if waiting := [entrant for entrant in mine if entrant.status in ("invited", "active")]:
            entrant = server.client.tournaments.accept(id, waiting[0].id).entrant
        else:
            members = [{"player": name} for name in (me, *(partner or ()))] if partner or team or bot else None
            entrant = server.client.tournaments.enter(id, **given(name=team, members=members))
    if bot:
        _tell(entrant)
        return
    _tell(entrant, f"You are {me}. ")
    typer.echo(f"To let a bot play your games: gamenight bot run FILE --as {shlex.quote(me)}", err=True)


@command()
def withdraw(server: Connection, id: Id, entrant: EntrantName) -> None:
    """Withdraw an entrant, or decline an invitation."""
    _tell(server.client.tournaments.withdraw(id, entrant_id(server, id, entrant)))


@command()
def reinstate(server: Connection, id: Id, entrant: EntrantName) -> None:
    """Bring back an entrant that withdrew or was dropped."""
    _tell(server.client.tournaments.reinstate(id, entrant_id(server, id, entrant)))


@command()
def invitations(server: Connection, id: Id, output: Output = None) -> None:
    """Write the links of the unclaimed places as CSV, for a mail merge. They are the same each time."""
    rosters.write_file(server.client.tournaments.export(id, "invitations"), output)
    rosters.warn_of_signup_code(server.client.tournaments.invitations(id))


@command()
def renew_codes(server: Connection, id: Id, entrant: EntrantName) -> None:
    """Replace an entrant's claim codes. Those that were sent stop working."""
    renewed = server.client.tournaments.renew_claim_codes(id, entrant_id(server, id, entrant))
    _tell(renewed)
    _explain_codes(server, id, [renewed])

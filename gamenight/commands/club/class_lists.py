"""The commands that load a club from a class list, and invite those on it."""

import typer

from gamenight.commands import rosters
from gamenight.commands.club.connection import ClubId, MemberName, command, member_id
from gamenight.commands.remote import Connection
from gamenight.commands.rosters import Columns, DryRun, Encoding, Output, RosterPath


@command("import")
def import_roster(
    server: Connection,
    id: ClubId,
    roster: RosterPath,
    dry_run: DryRun = False,
    column: Columns = None,
    encoding: Encoding = None,
) -> None:
    """Import a class list: every row, or none. Importing it again brings the club's list up to date."""
    from service.domain.rosters.model import CLUB_FIELDS

    columns = rosters.read_columns(column, CLUB_FIELDS)
    with rosters.explaining_columns():
        report = server.client.clubs.import_roster(id, roster, dry_run=dry_run, encoding=encoding, columns=columns)
    for note in report.notes:
        typer.echo(note, err=True)
    for line in report.items:
        member = line.member
        details = ", ".join(filter(None, [member.external_id, member.email, member.team]))
        typer.echo(f"{line.change:10}{member.id} {member.name}{f' ({details})' if details else ''}: {member.status}")
    typer.echo(f"{'A dry run: it would add' if dry_run else 'Added'} {report.added} of {len(report.items)} people.")
    if report.added and not dry_run:
        typer.echo(f"Their links, for a mail merge: gamenight club invitations {id} --output invitations.csv", err=True)


@command()
def invitations(server: Connection, id: ClubId, output: Output = None) -> None:
    """Write the links of those who have yet to join as CSV, for a mail merge. They are the same each time."""
    rosters.write_file(server.client.clubs.export(id, "invitations"), output)
    rosters.warn_of_signup_code(server.client.clubs.invitations(id))


@command()
def export(server: Connection, id: ClubId, output: Output = None) -> None:
    """Write the club's list as CSV, with ids, e-mail addresses and accounts."""
    rosters.write_file(server.client.clubs.export(id, "members"), output)


@command()
def renew_code(server: Connection, id: ClubId, member: MemberName) -> None:
    """Replace a member's invitation link. The one that was sent stops working."""
    typer.echo(server.client.clubs.renew_claim_code(id, member_id(server, id, member)).link)

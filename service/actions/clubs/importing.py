"""A club's class list: importing it, and exporting it again."""

import secrets
from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import change_club, visible_club
from service.actions.clubs.members import ROW_BYTES
from service.actions.clubs.reading import show_members
from service.actions.pause import Pause
from service.actions.quotas import charge_storage
from service.actions.rosters.files import RosterFile, reading
from service.domain.access import authorize
from service.domain.access.clubs import ORGANISE_CLUB
from service.domain.clubs.book import ClubBook
from service.domain.clubs.importing import ClubImport, ImportedMember, MemberChange
from service.domain.clubs.model import Club
from service.domain.clubs.shown import ShownClubMember
from service.domain.rosters.model import RosterColumn
from service.domain.rosters.reader import CLUB_ROSTER
from service.domain.spreadsheets import Cell, to_csv
from service.store.clubs import ClubRows
from service.store.players import find_player
from service.store.write import Write

_EXPORTED = ["name", "external_id", "email", "team", "role", "status"]


class ClubRosterLine(Struct, frozen=True):
    """What a class list did for one person."""

    row: Annotated[int, Meta(description="As the spreadsheet numbers it.")]
    change: MemberChange
    member: ShownClubMember


class ClubRosterReport(Struct, frozen=True):
    """What a class list did, or on a dry run would do."""

    dry_run: bool
    added: Annotated[int, Meta(description="How many people are new.")]
    items: list[ClubRosterLine]
    notes: Annotated[list[str], Meta(description="How the file was read, and what was passed over.")]
    columns: list[RosterColumn]


def new_secret() -> str:
    return secrets.token_hex(12)


def organised_club(backend: Backend, caller: Caller, id: str) -> Club:
    """The club, if the caller is one of its organisers."""
    caller.signed_in()
    club = visible_club(backend.store, caller.actor, id)
    authorize(caller.actor, ORGANISE_CLUB, club)
    return club


def import_file(backend: Backend, caller: Caller, id: str, file: RosterFile, dry_run: bool) -> ClubRosterReport:
    organised_club(backend, caller, id)
    with reading(backend.settings, file, CLUB_ROSTER) as roster:
        accounts, pause = {}, Pause()
        for row in roster.rows:
            if row.player and (player := find_player(backend.store, row.player)) and not player.owner:
                accounts[row.number] = player.id
            pause()

        def edit(book: ClubBook, write: Write) -> tuple[list[ImportedMember], list[str]]:
            outcome = ClubImport(book, accounts, backend.settings.max_name_length, new_secret).run(roster)
            if book.changed and not caller.is_operator:
                write.add(charge_storage(backend, caller.signed_in(), ROW_BYTES * len(book.changed)))
            return outcome

        book, (imported, notes) = change_club(backend, caller, id, edit, dry_run=dry_run)
    members = show_members(backend.store, book.by, book.club, [line.member for line in imported])
    items = [ClubRosterLine(line.row, line.change, member) for line, member in zip(imported, members, strict=True)]
    added = sum(item.change == "added" for item in items)
    return ClubRosterReport(dry_run, added, items, roster.notes + notes, roster.columns)


def export_members(backend: Backend, caller: Caller, id: str) -> Iterator[bytes]:
    """The whole list as CSV. Its headings are such that importing it again changes nothing."""
    store, actor, club = backend.store, caller.actor, organised_club(backend, caller, id)

    def rows() -> Iterator[list[Cell]]:
        members = ClubRows(store, id).members()
        while batch := list(islice(members, 250)):
            for shown in show_members(store, actor, club, batch):
                yield [*(getattr(shown, field) for field in _EXPORTED), shown.player, shown.id]

    return to_csv([*_EXPORTED, "gamenight_player", "member"], rows())

"""Importing a roster into a tournament."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pause import Pause
from service.actions.rosters.files import RosterFile, reading
from service.actions.tournaments.entering import MemberRequest, member_for
from service.actions.tournaments.steps import actor_in, change_tournament, head_of
from service.domain.access import authorize
from service.domain.access.tournaments import ORGANISE
from service.domain.clubs.importing import traits_of
from service.domain.errors import Refusal
from service.domain.rosters.matching import Matcher
from service.domain.rosters.model import Roster, RosterColumn, Row, first_few, row_error
from service.domain.rosters.reader import TOURNAMENT_ROSTER
from service.domain.tournaments.importing import Change, Imported, import_roster
from service.domain.tournaments.model import Member
from service.domain.tournaments.shown import ShownEntrant, show_entrant
from service.domain.tournaments.terms import TournamentTerms
from service.store.clubs import ClubRows
from service.store.players import find_player_by_id


class RosterLine(Struct, frozen=True):
    """What a roster did for one entrant."""

    rows: Annotated[list[int], Meta(description="As the spreadsheet numbers them.")]
    change: Change
    entrant: ShownEntrant
    updated: Annotated[bool, Meta(description="The id or the address of one of its members changed.")] = False


class RosterReport(Struct, frozen=True):
    """What a roster did, or on a dry run would do."""

    dry_run: bool
    added: Annotated[int, Meta(description="How many entrants are new.")]
    items: list[RosterLine]
    notes: Annotated[list[str], Meta(description="How the file was read, and what was passed over.")]
    columns: list[RosterColumn] = []


def import_file(backend: Backend, caller: Caller, id: str, file: RosterFile, dry_run: bool) -> RosterReport:
    by, tournament = actor_in(backend, caller, id), head_of(backend, id).tournament
    authorize(by, ORGANISE, tournament)
    with reading(backend.settings, file, TOURNAMENT_ROSTER) as read:
        roster, named = _look_up(backend, tournament.terms, read)
        longest = backend.settings.max_name_length
        _, imported = change_tournament(
            backend, id, lambda ledger, _: import_roster(ledger, by, roster, named, longest), dry_run=dry_run
        )
    items, pause = [], Pause()
    for line in imported:
        entrant = show_entrant(line.entrant, None if dry_run else line.codes, to_organiser=True)
        items.append(RosterLine(line.rows, line.change, entrant, line.updated))
        pause()
    added = sum(item.change == "added" for item in items)
    return RosterReport(dry_run, added, items, roster.notes + _note_accounts(imported), roster.columns)


def _look_up(backend: Backend, terms: TournamentTerms, roster: Roster) -> tuple[Roster, dict[int, Member]]:
    """The house bots and accounts that rows stand for, by the row's number; and the roster without its bad rows."""
    named = _club_members(backend, terms.club, roster.rows) if terms.club else {}
    rows, errors, pause = [], list(roster.errors), Pause()
    for row in roster.rows:
        pause()
        try:
            if row.bot or (row.player and row.number not in named):
                member = member_for(backend, terms.ruleset, MemberRequest(row.player or row.name, house=row.bot))
                if member.house or member.player:
                    named[row.number] = member
            rows.append(row)
        except Refusal as refusal:
            errors.append(row_error(row.number, refusal))
    return replace(roster, rows=rows, errors=errors), named


def _club_members(backend: Backend, club: str, rows: list[Row]) -> dict[int, Member]:
    """The accounts of those whom the club's own list has, so that one file serves the club and its tournaments."""
    known, pause = {}, Pause()
    for member in ClubRows(backend.store, club).members(joined_only=True):
        known[member.player or ""] = traits_of(member)
        pause()
    accounts = {}
    for number, id in Matcher([row for row in rows if not row.bot], known, pause).matches.items():
        if player := find_player_by_id(backend.store, id):
            accounts[number] = Member(player.name, player.id, guest=player.guest, owner=player.owner)
        pause()
    return accounts


def _note_accounts(imported: list[Imported]) -> list[str]:
    members = (member for line in imported if line.change == "added" for member in line.entrant.members)
    if not (invited := [member.name for member in members if member.player and not member.accepted]):
        return []
    return [
        f"Taken for the accounts of these names, which are invited: {first_few(invited)}. If they are only what "
        "people are called, choose their column as `name`, and each gets a link."
    ]

"""Importing a class list into a club: every row or none, and nobody twice."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from service.domain.clubs import membership
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember
from service.domain.errors import Refusal
from service.domain.names import visible_key
from service.domain.rosters.matching import Matcher, Namer, Traits, traits, without_number
from service.domain.rosters.model import BadRoster, Roster, Row, first_few, row_error

MemberChange = Literal["added", "updated", "unchanged"]


class ImportedMember(Struct, frozen=True):
    row: int
    change: MemberChange
    member: ClubMember


def traits_of(member: ClubMember) -> Traits:
    """What a row of a roster recognises this member by. The name counts only if it came from a class list."""
    return traits(without_number(member.name) if member.claim else "", member.external_id, member.email)


class ClubImport:
    """`accounts` gives the id of the player that a row invites, by the row's number. `new_secret` makes claim codes."""

    def __init__(
        self, book: ClubBook, accounts: Mapping[int, str], longest_name: int, new_secret: Callable[[], str]
    ) -> None:
        membership.authorize_managing(book)
        self._book, self._accounts, self._new_secret = book, accounts, new_secret
        self._members = {member.id: member for member in book.members()}
        # Only the names on earlier lists are kept apart. Those that players chose are no reason to number a student.
        self._namer = Namer((member.name for member in self._members.values() if member.claim), longest_name)

    def run(self, roster: Roster) -> tuple[list[ImportedMember], list[str]]:
        """What became of each row, and notes for the organiser. Those whom the file leaves out stay in the club."""
        book, known = self._book, {}
        for id, member in self._members.items():
            known[id] = traits_of(member)
            book.pause()
        matcher = Matcher(roster.rows, known, book.pause)
        errors = [*roster.errors, *matcher.errors]
        faulty, imported = {error.row for error in errors}, []
        for row in (row for row in roster.rows if row.number not in faulty):
            try:
                imported.append(self._import(row, self._members.get(matcher.matches.get(row.number, ""))))
            except Refusal as refusal:
                errors.append(row_error(row.number, refusal))
            book.pause()
        if errors:
            raise BadRoster(errors=errors)
        if added := sum(line.change == "added" for line in imported):
            book.log("roster_imported", f"A class list was imported. People added: {added}.")
        return imported, self._notes(imported)

    def _import(self, row: Row, known: ClubMember | None) -> ImportedMember:
        book, account = self._book, self._accounts.get(row.number)
        given = {"team": row.team, "external_id": row.external_id, "email": row.email}
        details = {field: value for field, value in given.items() if value}
        if known := known or book.member_of(account):
            if visible_key(row.name) not in (visible_key(known.name), visible_key(without_number(known.name))):
                details["name"] = self._namer.unique(row.name)
            if all(getattr(known, field) == value for field, value in details.items()):
                return ImportedMember(row.number, "unchanged", known)
            return ImportedMember(row.number, "updated", membership.amend_member(book, known.id, details))
        if account:
            member = membership.invite(book, account, row.name, "member", **details)
        else:
            member = book.add_member(self._namer.unique(row.name), **details)
            member = book.put_member(replace(member, claim=f"{member.id}-{self._new_secret()}"))
        return ImportedMember(row.number, "added", member)

    def _notes(self, imported: list[ImportedMember]) -> list[str]:
        listed = {line.member.id for line in imported}
        absent = [member.name for member in self._members.values() if member.claim and member.id not in listed]
        return [f"Not in this file, and left in the club: {first_few(absent)}."] if absent else []

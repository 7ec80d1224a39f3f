"""The book: a working copy of one club, which notes every change so that all can be committed together."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from msgspec.structs import replace

from service.domain.access import Actor
from service.domain.clubs.model import MAX_MEMBERS, MAX_STAFF, Club, ClubEvent, ClubMember
from service.domain.errors import Conflict, NotFound
from service.domain.game import Now
from service.domain.notices import Notice


class Rows(Protocol):
    """A club's stored members. A book reads only those that it needs."""

    def member(self, id: str) -> ClubMember | None: ...

    def member_of(self, player: str) -> ClubMember | None: ...

    def members(self) -> Iterable[ClubMember]:
        """All of them, oldest first."""


class ClubBook:
    """It keeps the club's counts and limits, but checks nobody's rights: an edit calls `authorize` first.

    `by` is who is acting. `pause` is called in long loops, to let other requests run.
    """

    def __init__(self, club: Club, rows: Rows, by: Actor, now: Now, pause: Callable[[], None] = lambda: None) -> None:
        self.club, self.by, self.now, self.pause = club, by, now, pause
        self._rows = rows
        self._changed_players: dict[str, ClubMember | None] = {}

        self.stored: dict[str, ClubMember] = {}
        """The rows that have been read, as they are in the store."""
        self.changed: dict[str, ClubMember | None] = {}
        """None for a row that was removed."""
        self.events: list[ClubEvent] = []
        self.notices: list[tuple[str, Notice]] = []

    def member(self, id: str) -> ClubMember:
        if not (member := self._find(id)):
            raise NotFound("member_not_found", f"This club has no member with the id {id!r}.")
        return member

    def member_of(self, player: str | None) -> ClubMember | None:
        """The row of the player with this id, who has joined or is invited."""
        if player is None:
            return None
        if player in self._changed_players:
            return self._changed_players[player]
        return self._note(self._rows.member_of(player))

    def members(self) -> Iterator[ClubMember]:
        """Every row, oldest first."""
        for stored in self._rows.members():
            self.pause()
            if member := self._note(stored):
                yield member
        yield from [member for id, member in self.changed.items() if member and id not in self.stored]

    def add_member(self, name: str, **fields: Any) -> ClubMember:
        self.change(last_member=self.club.last_member + 1)
        member = ClubMember(id=f"m{self.club.last_member}", name=name, **fields)
        self._replace(None, member)
        return member

    def put_member(self, member: ClubMember) -> ClubMember:
        """Replace the row that has this id."""
        self._replace(self.member(member.id), member)
        return member

    def remove_member(self, id: str) -> None:
        self._replace(self.member(id), None)

    def change(self, **changes: Any) -> None:
        self.club = replace(self.club, **changes)

    def log(self, type: str, text: str, member: ClubMember | None = None) -> None:
        """Add to the audit log, in the name of whoever is acting."""
        self.change(version=self.club.version + 1)
        about = member.id if member else None
        event = ClubEvent(id=self.club.version, type=type, at=self.now.date, text=text, by=self.by.name, member=about)
        self.events.append(event)

    def tell(self, player: str | None, type: str, text: str) -> None:
        """Put a notice in a player's feed, unless they are the one acting."""
        if player and not self.by.is_player(player):
            self.notices.append((player, Notice(type=type, at=self.now.date, text=text, club=self.club.id)))

    def _find(self, id: str) -> ClubMember | None:
        if id in self.changed:
            return self.changed[id]
        return self.stored.get(id) or self._note(self._rows.member(id))

    def _note(self, stored: ClubMember | None) -> ClubMember | None:
        """Remember a row that was read from the store, and return it with this book's changes."""
        if stored is None:
            return None
        self.stored.setdefault(stored.id, stored)
        return self.changed.get(stored.id, stored)

    def _replace(self, old: ClubMember | None, new: ClubMember | None) -> None:
        self.pause()
        if new and new.player and (other := self.member_of(new.player)) and other.id != new.id:
            raise Conflict("already_member", f"That player is already on the club's list, as {other.name}.")
        before, after = _counts(old), _counts(new)
        club = replace(self.club, **{name: getattr(self.club, name) + after[name] - before[name] for name in after})
        if club.rows - club.staff > MAX_MEMBERS or club.staff > MAX_STAFF:
            raise Conflict("club_full", f"A club has room for {MAX_MEMBERS} members, and {MAX_STAFF} who run it.")
        if self.club.owners and not club.owners:
            raise Conflict("last_owner", f"{club.name} needs an owner. Appoint another first, or delete the club.")
        self.club = club
        for row, becomes in ((old, None), (new, new)):
            if row:
                self.changed[row.id] = becomes
                if row.player:
                    self._changed_players[row.player] = becomes


def _counts(member: ClubMember | None) -> dict[str, bool]:
    """Which of the club's counts include this row."""
    return {
        "rows": member is not None,
        "joined": member is not None and member.joined,
        "staff": member is not None and member.role != "member",
        "owners": member is not None and member.joined and member.role == "owner",
    }

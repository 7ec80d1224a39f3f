"""Reading clubs, their members and their audit logs."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import stored_club, visible_club
from service.actions.pages import Cursor
from service.actions.pause import Pause
from service.domain.access import Actor, Role, authorize, may
from service.domain.access.clubs import ORGANISE_CLUB, SEE_CLUB
from service.domain.clubs.model import Club, ClubEvent, ClubMember
from service.domain.clubs.shown import ShownClub, ShownClubMember, show_club, show_member
from service.domain.clubs.teams import group_of
from service.store import clubs
from service.store.clubs import ClubRows
from service.store.players import names_of
from service.store.store import Store
from service.store.teams import team_bots


class ClubPage(Struct, frozen=True):
    """Clubs, newest first."""

    items: list[ShownClub]
    next: Cursor


class ClubMemberPage(Struct, frozen=True):
    """A club's members, in the order in which they were listed."""

    items: list[ShownClubMember]
    next: Cursor


class ClubEventPage(Struct, frozen=True):
    """A club's audit log, oldest first."""

    items: list[ClubEvent]
    next: Cursor


def own_row(store: Store, caller: Caller, club: str) -> ClubMember | None:
    return ClubRows(store, club).member_of(caller.player) if caller.player else None


def _team_bot_names(store: Store, club: str, members: Sequence[ClubMember]) -> dict[str, str]:
    """By the member's id, for those whose teams have bots."""
    groups = {member.id: group for member in members if (group := group_of(club, member))}
    bots = team_bots(store, groups.values())
    names = names_of(store, list(bots.values()))
    return {id: names[bots[group]] for id, group in groups.items() if bots.get(group) in names}


def club_as_seen(store: Store, club: Club, own: ClubMember | None) -> ShownClub:
    """`own` is the viewer's row, if they have one."""
    return show_club(club, own, _team_bot_names(store, club.id, [own]).get(own.id) if own else None)


def read_club(backend: Backend, caller: Caller, id: str) -> ShownClub:
    """One who is invited to a private club may read this much of it, so as to decide."""
    club, own = stored_club(backend.store, id).club, own_row(backend.store, caller, id)
    if own is None:
        authorize(caller.actor, SEE_CLUB, club)
    return club_as_seen(backend.store, club, own)


def list_clubs(backend: Backend, caller: Caller, mine: bool, cursor: str | None, limit: int) -> ClubPage:
    scope = clubs.ALL if caller.is_operator else clubs.PUBLIC
    if mine:
        scope = caller.as_player().player
    found = clubs.newest_clubs(backend.store, scope, cursor, limit + 1)
    items = [club_as_seen(backend.store, club, own_row(backend.store, caller, club.id)) for club in found[:limit]]
    return ClubPage(items, items[-1].id if len(found) > limit else None)


def show_members(store: Store, actor: Actor, club: Club, members: Sequence[ClubMember]) -> list[ShownClubMember]:
    """These rows as the actor may see them."""
    viewer: Role | None = "owner" if actor.operator else actor.role_in(club.id)
    names = names_of(store, [member.player for member in members if member.player])
    bots = _team_bot_names(store, club.id, members)
    shown, pause = [], Pause()
    for member in members:
        shown.append(show_member(member, names.get(member.player or ""), bots.get(member.id), viewer))
        pause()
    return shown


def list_members(backend: Backend, caller: Caller, id: str, after: int, limit: int) -> ClubMemberPage:
    """Only organisers see the rows of those who have not joined."""
    store, actor = backend.store, caller.actor
    club = visible_club(store, actor, id)
    rows = ClubRows(store, id).members(after, joined_only=not may(actor, ORGANISE_CLUB, club), at_a_time=limit + 1)
    found = list(islice(rows, limit + 1))
    next_page = str(found[limit - 1].number) if len(found) > limit else None
    return ClubMemberPage(show_members(store, actor, club, found[:limit]), next_page)


def read_audit(backend: Backend, caller: Caller, id: str, after: int, limit: int) -> ClubEventPage:
    caller.signed_in()
    actor = caller.actor
    club = visible_club(backend.store, actor, id)
    authorize(actor, ORGANISE_CLUB, club)
    events = clubs.read_audit(backend.store, id, after, limit)
    return ClubEventPage(events, str(after + limit) if club.version > after + limit else None)

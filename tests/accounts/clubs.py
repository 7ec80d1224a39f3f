from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import identify
from service.actions.clubs.changes import change_club
from service.settings import Settings


def made_by_club(server, club, member):
    """Mark a member's account as one that the club made, as claiming a row of its class list does."""
    backend = Backend(Settings(**server.stores))
    caller = identify(backend, "", server.operator().token)
    change_club(
        backend, caller, club, lambda book, _: book.put_member(replace(book.member(member), account_made_by_club=True))
    )

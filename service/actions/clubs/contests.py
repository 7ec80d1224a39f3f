"""What every kind of contest asks of a club."""

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import stored_club
from service.domain.access import authorize
from service.domain.access.clubs import ORGANISE_CLUB, SEE_CLUB
from service.domain.access.contests import Contest
from service.domain.clubs.book import ClubBook
from service.store.clubs import ClubRows, club_write, contest_write
from service.store.write import Write


def new_contest(
    backend: Backend, caller: Caller, id: str, title: str, club: str | None, private: bool
) -> tuple[Contest, Write]:
    """Who holds a contest that the caller is making, and a write to commit with it. If that fails, start again.

    `title` names it in the club's audit log, as in "the tournament Winter Cup". Whatever deletes a club's contest
    commits `contest_write(contest, held=False)`.
    """
    if club is None:
        return Contest(id, caller.player, None, private), Write()
    store = backend.store
    stored, by = stored_club(store, club), caller.actor
    authorize(by, SEE_CLUB, stored.club)
    authorize(by, ORGANISE_CLUB, stored.club)
    contest = Contest(id, by.player, club, private or stored.club.private)
    book = ClubBook(stored.club, ClubRows(store, club), by, store.now())
    book.log("contest_created", f"{by.name} created {title}.")
    return contest, club_write(stored, book).add(contest_write(contest, held=True))

"""What follows in a competition when something happens to a player outside it."""

from msgspec.structs import replace

from service.actions.backend import Backend
from service.domain.access import Actor
from service.domain.competitions import entries, renaming
from service.store import competitions
from service.store.accounts import account_of
from service.store.renamings import Renaming
from service.store.store import Store
from service.store.write import Write


def withdraw_players(store: Store, id: str, by: Actor, players: set[str]) -> None:
    """For players who have left its club. A club's team plays on without them, as long as it has a member."""
    while (book := competitions.load_book(store, id)) and not book.competition.over:
        for entrant in [one for one in book.entrants.values() if not players.isdisjoint(one.members)]:
            staying = tuple(member for member in entrant.members if member not in players)
            if entrant.team and staying:
                book.put_entrant(replace(entrant, members=staying))
            else:
                entries.withdraw(book, replace(by, operator=True), entrant)
        if not book.has_changed() or store.commit([competitions.book_write(book, book.now.date)])[0]:
            return


def rename_in_next_competition(backend: Backend, job: Renaming) -> Renaming:
    """One step of renaming or deleting a player. After a lost race it gives the job back, to be tried again."""
    store = backend.store
    if not (ids := competitions.newest(store, [job.player], job.before, 1)):
        return replace(job, stage="tournaments", before=None)
    book, write = competitions.load_book(store, ids[0]), Write()
    if book and (former := job.erased or account_of(store, job.player).former_names):
        if job.deleted:
            write = competitions.erasing_write(store, book, renaming.eraser_for(book, job.player, job.name, former))
        renaming.rename(book, job.player, job.name, former, deleted=job.deleted)
        write.add(competitions.book_write(book, book.now.date))
    return replace(job, before=ids[0]) if store.commit([write])[0] else job

"""A renamed or deleted player's rows in clubs, and their name in the clubs' audit logs."""

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.clubs.departures import bots_release_write, team_leavers
from service.actions.pause import Pause
from service.domain.access import Actor
from service.domain.clubs.book import ClubBook
from service.domain.clubs.model import ClubMember
from service.domain.errors import Conflict
from service.domain.renaming import name_eraser
from service.store import clubs
from service.store.accounts import account_of
from service.store.clubs import ClubRows
from service.store.codec import encode
from service.store.players import names_of
from service.store.renamings import Renaming
from service.store.store import Store
from service.store.webhooks import webhooks_deletion_write
from service.store.write import Write

ENTRIES_AT_A_TIME = 1000


def require_other_owners(store: Store, player: str) -> None:
    """Refuse to delete the only owner of a club that has other members."""
    for club in clubs.newest_clubs(store, player):
        row = ClubRows(store, club.id).member_of(player)
        if row and _owns(row) and club.owners == 1 and club.joined > 1:
            raise Conflict("last_owner", f"{club.name} needs an owner. Appoint another first, or delete the club.")


def _owns(row: ClubMember) -> bool:
    return row.joined and row.role == "owner"


def next_club(backend: Backend, job: Renaming) -> Renaming:
    """One step of the worker's. After a lost race it gives the job back as it was, to be tried again."""
    store = backend.store
    if not (found := clubs.newest_clubs(store, job.player, job.before, 1)):
        return replace(job, stage="competitions", before=None)
    id, done = found[0].id, replace(job, before=found[0].id, entries_done=0)
    if not (stored := clubs.load_club(store, id)):
        return done
    book = ClubBook(stored.club, ClubRows(store, id), Actor(job.name, job.player), store.now(), Pause())
    if not (row := book.member_of(job.player)):
        return done
    if not job.deleted:
        if row.name in account_of(store, job.player).former_names:  # a name from a class list stays
            book.put_member(replace(row, name=job.name))
    elif job.entries_done < book.club.version:
        erasing = _erasing_write(store, book, row, job).add(Write([(clubs.key(id), stored.rev)]))
        reached = min(book.club.version, job.entries_done + ENTRIES_AT_A_TIME)
        return replace(job, entries_done=reached) if store.commit([erasing])[0] else job
    else:
        _remove(book, row)
        if not (book.club.rows or clubs.holds_contests(store, id)):
            deletion = clubs.deletion_write(stored, iter([row])).add(webhooks_deletion_write(store, id))
            return done if store.commit([deletion])[0] else job
    write = clubs.club_write(stored, book).add(bots_release_write(store, id, team_leavers(book)))
    return done if store.commit([write])[0] else job


def _remove(book: ClubBook, row: ClubMember) -> None:
    """Even the last owner goes. The operator can appoint another."""
    book.change(owners=book.club.owners + 1)
    book.remove_member(row.id)
    book.change(owners=book.club.owners - 1)
    book.log("member_left", f"{book.by.name} has deleted their account.", row)


def _erasing_write(store: Store, book: ClubBook, row: ClubMember, job: Renaming) -> Write:
    rest = [other for other in book.members() if other.id != row.id]
    others = {other.name for other in rest} | set(names_of(store, [m.player for m in rest if m.player]).values())
    erase_own = name_eraser({row.name, *job.erased}, job.name, others)
    erase = name_eraser({row.name, *job.erased} - others or {job.name}, job.name, others)
    write = Write()
    for event in clubs.read_audit(store, book.club.id, job.entries_done, ENTRIES_AT_A_TIME):
        text = erase_own(event.text) if event.member == row.id else erase(event.text)
        if (changed := replace(event, text=text, by=erase(event.by))) != event:
            write.commands.append(("LSET", clubs.key(book.club.id, "audit"), event.id - 1, encode(changed)))
    return write

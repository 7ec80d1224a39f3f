"""Who is let in to a private ladder that no club holds. They may then see it, and enter their own bots."""

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.ladders.loading import change_ladder, ladder_for
from service.actions.players import named_player
from service.actions.quotas import charge_storage
from service.domain.access import authorize
from service.domain.access.ladders import ORGANISE_LADDER
from service.domain.errors import Invalid
from service.domain.ladders import entries
from service.domain.ladders.book import Book
from service.domain.ladders.model import Ladder
from service.domain.notices import Notice
from service.store.ladders import books
from service.store.notices import notice_write
from service.store.players import Player

_INVITATION_BYTES = 1_000


def _ladder_and_player(backend: Backend, caller: Caller, id: str, name: str) -> tuple[Ladder, Player]:
    caller.signed_in()
    ladder = ladder_for(backend, caller, id)
    authorize(caller.actor, ORGANISE_LADDER, ladder)
    if ladder.contest.audience != ladder.id:
        raise Invalid("id", "Only a private ladder that no club holds takes invitations.")
    return ladder, named_player(backend.store, name)


def invite(backend: Backend, caller: Caller, id: str, name: str) -> None:
    ladder, player = _ladder_and_player(backend, caller, id, name)
    text = f"You are invited to the ladder {ladder.terms.name}."
    notice = Notice(type="ladder_invited", at=backend.store.now().date, text=text, ladder=id)
    write = books.invitation_write(id, player.id, invited=True).add(notice_write(player.id, notice))
    backend.store.commit([write.add(charge_storage(backend, caller.signed_in(), _INVITATION_BYTES))])


def uninvite(backend: Backend, caller: Caller, id: str, name: str) -> None:
    """Their bots are withdrawn too."""
    _, player = _ladder_and_player(backend, caller, id, name)

    def edit(book: Book) -> None:
        for entrant in list(book.entrants.values()):
            if player.id in (entrant.player, entrant.owner) and book.ladder.status != "ended":
                entries.withdraw(book, entrant.player)

    backend.store.commit([books.invitation_write(id, player.id, invited=False)])
    change_ladder(backend, caller, id, edit)

"""Entering a bot on a ladder, withdrawing it, and saying that a remote one is running."""

from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.ladders.bots import bot_named, entry_of, ladder_bot
from service.actions.ladders.loading import book_for, change_ladder, entrant_named, resolve_name
from service.actions.ladders.reading import describe_entrant
from service.domain.access import authorize, may
from service.domain.access.ladders import ENTER_LADDER, ORGANISE_LADDER, SPEAK_FOR_ENTRANT, LadderApplication
from service.domain.ladders import entries
from service.domain.ladders.book import Book
from service.domain.ladders.model import EntrantStatus, LadderStatus
from service.domain.ladders.shown import LadderEntrant
from service.store import queues
from service.store.ladders.presence import PRESENT_SECONDS, presence_write
from service.store.write import Write


class LadderPresence(Struct, frozen=True):
    """What a remote bot that is running needs to know."""

    seconds: Annotated[int, Meta(description="It counts as away unless it says so again within this time.")]
    status: Annotated[EntrantStatus, Meta(description="It is dealt games only while it is `active`.")]
    ladder_status: LadderStatus


def enter(backend: Backend, caller: Caller, id: str, name: str, label: str | None) -> LadderEntrant:
    caller.signed_in()
    store = backend.store

    def edit(book: Book) -> None:
        bot = bot_named(store, resolve_name(caller, name))
        authorize(caller.actor, ENTER_LADDER, LadderApplication(book.ladder, bot, book.entrants.get(bot.player)))
        entries.enter(book, entry_of(backend, book.ladder, bot, label))

    book = change_ladder(backend, caller, id, edit)
    entrant = book.entrants[bot_named(store, resolve_name(caller, name)).player]
    if entrant.hosted:  # a version that became current during this request may have missed the ladder
        store.commit([Write().schedule(queues.LADDER_VERSIONS, entrant.player, book.now.wall)])
    return describe_entrant(store, book, entrant)


def withdraw(backend: Backend, caller: Caller, id: str, name: str) -> None:
    caller.signed_in()

    def edit(book: Book) -> None:
        entrant = entrant_named(book, resolve_name(caller, name))
        if may(caller.actor, SPEAK_FOR_ENTRANT, ladder_bot(backend.store, entrant.player, entrant.name)):
            entries.withdraw(book, entrant.player)
        else:
            authorize(caller.actor, ORGANISE_LADDER, book.ladder)
            entries.withdraw(book, entrant.player, "removed")

    change_ladder(backend, caller, id, edit)


def note_presence(backend: Backend, caller: Caller, id: str, games: int) -> LadderPresence:
    me, book = caller.as_player(), book_for(backend, caller, id)
    entrant = book.entrants.get(me.player) or entrant_named(book, me.name)
    if book.ladder.status != "ended":
        backend.store.commit([presence_write(backend.store, id, me.player, games, book.now)])
    return LadderPresence(PRESENT_SECONDS, entrant.status, book.ladder.status)

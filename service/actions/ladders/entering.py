"""Entering a bot on a ladder, withdrawing it, and saying that a remote one is running."""

from functools import cache, partial
from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.ladders.bots import bot_named, entry_of, ladder_bot
from service.actions.ladders.loading import change_ladder, entrant_named, ladder_for, resolve_name
from service.actions.ladders.reading import describe_entrant
from service.domain.access import authorize, may
from service.domain.access.ladders import ENTER_LADDER, ORGANISE_LADDER, SPEAK_FOR_ENTRANT, LadderApplication
from service.domain.errors import NotFound, TooMany
from service.domain.ladders import entries
from service.domain.ladders.book import Book
from service.domain.ladders.model import EntrantStatus, LadderStatus
from service.domain.ladders.shown import LadderEntrant
from service.store import queues
from service.store.ladders import books
from service.store.ladders.presence import PRESENT_SECONDS, games_wanted, presence_write
from service.store.store import Store
from service.store.write import Write

_CHANGES_PER_MINUTE = 30


class LadderPresence(Struct, frozen=True):
    """What a remote bot that is running needs to know."""

    seconds: Annotated[int, Meta(description="It counts as away unless it says so again within this time.")]
    status: Annotated[EntrantStatus, Meta(description="It is dealt games only while it is `active`.")]
    placed: bool
    ladder_status: LadderStatus


def enter(backend: Backend, caller: Caller, id: str, name: str, label: str | None) -> LadderEntrant:
    caller.signed_in()
    store = backend.store
    count_once = cache(partial(_limit_changes, store))  # the edit is made again after a lost race

    def edit(book: Book) -> None:
        bot = bot_named(store, resolve_name(caller, name))
        authorize(caller.actor, ENTER_LADDER, LadderApplication(book.ladder, bot, book.entrants.get(bot.player)))
        entries.enter(book, entry_of(backend, book.ladder, bot, label))
        if book.has_changed():
            count_once(bot.player)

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
    store, me, ladder = backend.store, caller.as_player(), ladder_for(backend, caller, id)
    if not (found := books.load_entrant(store, id, me.player)):
        raise NotFound("entrant_not_found", f"{me.name} has not entered {ladder.terms.name}.")
    (entrant, current), now = found, store.now()
    if ladder.status != "ended":
        is_change = entrant.is_in and games != games_wanted(store, id, me.player, now)
        if is_change:
            _limit_changes(store, me.player)
        store.commit([presence_write(id, me.player, games, now, is_change=is_change)])
    return LadderPresence(PRESENT_SECONDS, entrant.status, current.placed, ladder.status)


def _limit_changes(store: Store, player: str) -> None:
    """Each change makes the ladder's step start again, so one bot that never stopped could hold the ladder up."""
    if books.count_change(store, player) > _CHANGES_PER_MINUTE:
        detail = f"A bot may enter, change version or come and go {_CHANGES_PER_MINUTE} times a minute."
        raise TooMany("too_many_requests", detail, retry_after=60)

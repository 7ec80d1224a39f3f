"""Lists of ladders, their standings, and their entrants' results."""

import logging
from collections.abc import Iterator
from typing import Annotated

from msgspec import DecodeError, Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.clubs.changes import visible_club
from service.actions.clubs.contacts import club_contacts
from service.actions.ladders.loading import book_for, entrant_named, ladder_for, resolve_name, unplayed_book
from service.actions.pages import Cursor
from service.actions.pause import Pause
from service.domain.access import may
from service.domain.access.ladders import ORGANISE_LADDER
from service.domain.errors import Invalid, NotFound
from service.domain.games import RULESETS
from service.domain.ladders import results
from service.domain.ladders.book import Book
from service.domain.ladders.model import Entrant, LadderScore
from service.domain.ladders.shown import LadderEntrant, ShownLadder, show_entrant, show_ladder
from service.domain.ladders.standings import LadderStanding, ranked, standings, standings_csv
from service.store import cursors
from service.store.ladders import books
from service.store.players import find_player
from service.store.store import Store

_VERSIONS_SHOWN = _RIVALS_SHOWN = 100

log = logging.getLogger(__name__)


class LadderPage(Struct, frozen=True):
    """The games' public ladders, and then the others, newest first."""

    items: list[ShownLadder]
    next: Cursor


class LadderStandingPage(Struct, frozen=True):
    """Standings, best first."""

    ladder: ShownLadder
    items: list[LadderStanding]
    next: Cursor


class HeadToHead(Struct, frozen=True):
    """How some neighbours in the standings have done against each other."""

    names: Annotated[list[str], Meta(description="In the order of the standings.")]
    versions: Annotated[list[int | None], Meta(description="Their current versions; null for a house bot.")]
    scores: Annotated[list[list[LadderScore]], Meta(description="`scores[a][b]` is how `a` did against `b`.")]
    next: Cursor


def list_ladders(
    backend: Backend,
    caller: Caller,
    ruleset: str | None = None,
    player: str | None = None,
    club: str | None = None,
    cursor: str | None = None,
    limit: int = 50,
) -> LadderPage:
    """The public ladders come on top of the first page's `limit`. A page may be short where few ladders fit."""
    found = find_player(backend.store, resolve_name(caller, player)) if player else None
    if player and not found:
        return LadderPage([], None)
    scope = visible_club(backend.store, caller.actor, club).id if club else None
    before = cursor and (cursors.unseal(backend.store, cursor) or cursor)
    ids = books.newest(backend.store, found.id if found else scope, before, limit + 1)
    public = [] if cursor or player or club else list(RULESETS)
    items, pause = [], Pause()
    for id in public + ids[:limit]:
        pause()
        try:
            ladder = ladder_for(backend, caller, id)
        except (NotFound, Invalid):  # it is deleted or hidden, or its game has no rival sides
            continue
        except DecodeError as error:
            log.error("Ladder %s cannot be read, and is left out of a list: %s", id, error)
            continue
        if ruleset in (None, ladder.terms.ruleset) and club in (None, ladder.terms.club):
            items.append(show_ladder(ladder))
    if len(ids) <= limit:
        return LadderPage(items, None)
    last = ids[limit - 1]
    is_hidden = last not in RULESETS and not (items and items[-1].id == last)
    return LadderPage(items, cursors.seal(backend.store, last) if is_hidden else last)


def read_ladder(backend: Backend, caller: Caller, id: str, after: int = 0, wait: float = 0) -> ShownLadder:
    return show_ladder(ladder_for(backend, caller, id, after, wait))


def _lines(store: Store, id: str, start: int, stop: int | None) -> tuple[list[LadderStanding], int]:
    if stored := books.load_standings(store, id, start, stop):
        return stored
    lines = standings(unplayed_book(store, id))
    return lines[start:stop], len(lines)


def read_standings(
    backend: Backend, caller: Caller, id: str, cursor: int = 0, limit: int = 200, after: int = 0, wait: float = 0
) -> LadderStandingPage:
    ladder = read_ladder(backend, caller, id, after, wait)
    lines, count = _lines(backend.store, id, cursor, cursor + limit)
    return LadderStandingPage(ladder, lines, str(cursor + limit) if cursor + limit < count else None)


def export_standings(backend: Backend, caller: Caller, id: str) -> Iterator[bytes]:
    """The organisers of a club's ladder also get the id and the address of each bot's owner."""
    ladder, contacts = ladder_for(backend, caller, id), {}
    if may(caller.actor, ORGANISE_LADDER, ladder) and (known := club_contacts(backend.store, ladder.terms.club)):
        entrants = book_for(backend, caller, id).entrants.values()
        contacts = {entrant.name: [known[entrant.owner]] for entrant in entrants if entrant.owner in known}
    return standings_csv(_lines(backend.store, id, 0, None)[0], contacts)


def read_head_to_head(backend: Backend, caller: Caller, id: str, cursor: int = 0, limit: int = 20) -> HeadToHead:
    book = book_for(backend, caller, id)
    order = ranked(book)
    shown = order[cursor : cursor + limit]
    books.load_results(backend.store, book, [contender.number for contender in shown])
    scores, pause = [], Pause()
    for contender in shown:
        pause()
        by_rival = results.unpack(book.results.get(contender.number, b""))
        scores.append([by_rival.get(rival.number, LadderScore()) for rival in shown])
    more = str(cursor + limit) if cursor + limit < len(order) else None
    return HeadToHead([one.name for one in shown], [one.version for one in shown], scores, more)


def read_entrant(
    backend: Backend, caller: Caller, id: str, name: str, after: int = 0, wait: float = 0
) -> LadderEntrant:
    ladder_for(backend, caller, id, after, wait)
    book = book_for(backend, caller, id)
    return describe_entrant(backend.store, book, entrant_named(book, resolve_name(caller, name)))


def describe_entrant(store: Store, book: Book, entrant: Entrant) -> LadderEntrant:
    books.load_results(store, book, [entrant.current])
    by_rival = results.unpack(book.results.get(entrant.current, b""))
    most_met = sorted(by_rival, key=lambda rival: -by_rival[rival].total)[:_RIVALS_SHOWN]
    rivals = {rival: by_rival[rival.number] for rival in books.find_contenders(store, book, most_met)}
    versions = books.find_contenders(store, book, entrant.contenders[-_VERSIONS_SHOWN:])
    return show_entrant(book, entrant, versions, rivals)

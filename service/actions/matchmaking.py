"""Finding a game: waiting for open tables, and taking a seat at one that has the terms that a player asks for."""

import hashlib
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct, json

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import change_game
from service.actions.game_lists import GameFilter, list_games
from service.actions.seating import seat_edit
from service.actions.waiting import long_poll
from service.domain.errors import Conflict, Invalid, Refusal
from service.domain.game import AnyGame
from service.domain.projection import ShownGame
from service.domain.referee import Referee
from service.store import open_tables
from service.store.games import NO_LOG, load_readable_games
from service.store.idempotency import IdempotencyKey
from service.store.store import Store
from service.store.write import Write

TABLES_LISTED = 50
_TABLES_TRIED = 50


class OpenTables(Struct, frozen=True):
    """The newest games that have a seat for anyone."""

    items: Annotated[list[ShownGame], Meta(description="At most 50. `GET /v1/games?open=true` pages through all.")]
    version: Annotated[str, Meta(description="Send this as `?after=` to wait for a change.")]


class _GameVersion(Struct, frozen=True):
    id: str
    version: int


def read_open_tables(
    backend: Backend, caller: Caller, ruleset: str | None, after: str | None, wait: float
) -> OpenTables:
    def read() -> OpenTables:
        games = list_games(backend, caller, GameFilter(ruleset=ruleset, open=True), None, TABLES_LISTED).items
        # A list's games come encoded already, and with the server's time, which must not count as a change.
        versions = json.decode(json.encode(games), type=list[_GameVersion])
        return OpenTables(games, hashlib.sha256(json.encode(versions)).hexdigest()[:16])

    return long_poll(backend, caller, open_tables.TOPIC, wait, read, lambda tables: tables.version != after)


def take_matching_seat(store: Store, caller: Caller, wanted: AnyGame, idempotency: IdempotencyKey) -> Referee | Write:
    """Seat the caller at the oldest open table that has the terms of `wanted`, a game that has not been stored.

    If there is none, this gives a guard for the write that stores `wanted`. Of two players who ask at once, one
    then loses the race, asks again, and finds the other's table.
    """
    me = caller.as_player().player
    if not open_tables.is_open(wanted) or not wanted.seats_of(me) or _awaits_someone(wanted) or wanted.seed_chosen:
        detail = "This needs a seat of your own, at least one open seat, no invitation and no seed."
        raise Invalid("take_open_seat", detail)

    count = len(wanted.seats_of(me))

    def edit(referee: Referee) -> Write:
        seats = _seats_to_take(referee.game, me, count)
        if not seats or idempotency.previous_result(store):
            raise Conflict("seat_taken", "The table has changed.")
        for seat in seats:
            seat_edit(caller, seat)(referee)
        return idempotency.record(referee.game.id)

    ids, guard = open_tables.like(store, wanted, _TABLES_TRIED)
    found = load_readable_games(store, dict.fromkeys(ids, NO_LOG))[1]
    open_tables.forget(store, wanted, [id for id in ids if id not in found])
    for id, stored in found.items():
        if _seats_to_take(stored.game, me, count):
            with suppress(Refusal):  # somebody else was quicker
                return change_game(store, id, edit)
    return guard


def _awaits_someone(game: AnyGame) -> bool:
    return any(seat.status in ("invited", "reserved") for seat in game.seats)


def _seats_to_take(game: AnyGame, player: str, count: int) -> list[int]:
    """`count` open seats of one side, or none if the table is not one for this player to join."""
    if not open_tables.is_open(game) or _awaits_someone(game) or game.seats_of(player):
        return []
    seats = len(game.seats)
    for side in game.rules.planned_sides(seats, game.options) or [range(seats)]:
        if len(free := [seat for seat in side if game.seats[seat].status == "open"]) >= count:
            return free[:count]
    return []

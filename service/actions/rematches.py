"""A rematch: a new game between the same players on the same terms."""

import math

from msgspec import to_builtins

from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.game_setup import GameRequest, RequestedSeat, prepare_game
from service.actions.reading import load_game, read_game, show_change
from service.actions.seating import take_seat
from service.domain.errors import Conflict
from service.domain.game import AnyGame, Seat
from service.domain.projection import ShownGame
from service.store.games import NO_LOG, load_readable_games
from service.store.idempotency import IdempotencyKey
from service.store.players import names_of
from service.store.rematches import latest_rematch, rematch_write
from service.store.store import Store


def ask_for_rematch(backend: Backend, caller: Caller, id: str, idempotency: IdempotencyKey) -> ShownGame:
    """Sit down at the game's rematch. If none is waiting or in play, make one and invite the other players."""
    store, me = backend.store, caller.as_player().player
    ended = load_game(store, id)[1].game
    own_seat(ended, caller, next(iter(ended.seats_of(me)), None))
    if not ended.over:
        raise Conflict("game_not_over", "A rematch can be asked for once the game is over.")
    if ended.turn == 0:
        raise Conflict("game_not_started", "The game never began, so it has no rematch. Create a new one.")

    while not (made := idempotency.previous_result(store)):
        offered = latest_rematch(store, id)
        if offered and _is_unfinished(store, offered):
            return take_seat(backend, caller, offered, seat=None, invite_code=None, decline=False)
        referee, write = prepare_game(backend, caller, _same_terms(store, ended, me), rematch_of=id)
        game, kept = referee.game, math.ceil(backend.settings.idle_seconds)
        write.add(rematch_write(id, game.id, replacing=offered, kept_seconds=kept)).add(idempotency.record(game.id))
        if store.commit([write])[0]:
            return show_change(referee, caller)
    return read_game(backend, caller, made)


def _is_unfinished(store: Store, id: str) -> bool:
    stored = load_readable_games(store, {id: NO_LOG})[1].get(id)
    return stored is not None and not stored.game.over


def _same_terms(store: Store, game: AnyGame, me: str) -> GameRequest:
    names = names_of(store, [seat.player for seat in game.seats if seat.player])

    def same(seat: Seat) -> RequestedSeat:
        if seat.house:
            return RequestedSeat(house=seat.house)
        # Only a bot's owner may choose its version. Everybody else meets the current one.
        version = seat.hosted.version if seat.hosted and seat.hosted.owner == me else None
        return RequestedSeat(player=names.get(seat.player or "", seat.name), version=version)

    shift = _seats_to_rotate(game)
    return GameRequest(
        ruleset=game.ruleset,
        seats=[same(seat) for seat in game.seats[shift:] + game.seats[:shift]],
        options=to_builtins(game.options),
        clock=game.clock,
        private=game.private,
        rated=game.rated and not (game.tournament or game.ladder),
    )


def _seats_to_rotate(game: AnyGame) -> int:
    """How many seats move from the front to the back, so that the next side leads. 0 if that would split a team."""
    sides = game.rules.sides(game.state)
    sit_side_by_side = [seat for side in sides for seat in side] == list(range(len(game.seats)))
    return len(sides[0]) if sit_side_by_side else 0

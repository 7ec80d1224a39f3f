"""Setting a table: creating a game, taking its seats, and leaving it."""

import re
import secrets
from collections.abc import Sequence
from typing import Any

from msgspec import Struct, json

from gamenight.kit.chance import seed_from
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options
from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat, same_secret, viewer_of
from service.actions.changes import GameEdit, change_game
from service.actions.reading import read_game
from service.domain.errors import Conflict, Forbidden, Invalid, TooMany
from service.domain.game import AnyGame, Clock, Seat
from service.domain.games import find_house_bot, find_ruleset
from service.domain.names import name_key
from service.domain.projection import ShownGame, show_game
from service.domain.referee import Referee
from service.settings import Settings
from service.store.games import count_open_games, game_write
from service.store.idempotency import IdempotencyKey
from service.store.players import find_player
from service.store.store import Store, new_id
from service.store.tokens import Token


class RequestedSeat(Struct, frozen=True):
    """Exactly one of these is set."""

    player: str | None = None
    house: str | None = None
    open: bool = False
    invite: bool = False


class GameRequest(Struct, frozen=True):
    ruleset: str
    seats: list[RequestedSeat]
    options: dict[str, Any] = {}
    clock: Clock | None = None
    private: bool = False
    rated: bool = False
    seed: int | str | None = None


def checked_options(settings: Settings, rules: AnyRuleset, data: object) -> Options:
    if len(json.encode(data)) > settings.max_options_bytes:
        raise Invalid(
            "options", f"Options, decks included, are limited to {settings.limit('max_options_bytes')} bytes."
        )
    options: Options = rules.parse_options(data)
    return options


def create_game(backend: Backend, caller: Caller, requested: GameRequest, idempotency: IdempotencyKey) -> ShownGame:
    store, settings, me = backend.store, backend.settings, caller.as_player()
    while not (made := idempotency.previous_result(store)):
        rules = find_ruleset(requested.ruleset)
        options = checked_options(settings, rules, requested.options)
        rules.check_setup(len(requested.seats), options)
        seats = [_seat_for(store, me, requested, number) for number in range(len(requested.seats))]
        now, open_games = count_open_games(store, me.player)
        if open_games >= settings.max_open_games:
            detail = f"Unfinished games created by one player are limited to {settings.limit('max_open_games')}."
            raise TooMany("too_many_games", detail, retry_after=5)
        terms = {"clock": requested.clock, "private": requested.private, "rated": requested.rated, "creator": me.player}
        seed = _seed_for(requested.seed)
        referee = Referee.open(
            new_id(now), rules, seats, options, seed, now, seed_chosen=requested.seed is not None, **terms
        )
        game = referee.game
        if game.rated:
            _check_ratable(game)
        if store.commit([game_write(store, None, game, referee.events, now).add(idempotency.record(game.id))])[0]:
            return show_game(game, viewer_of(game, caller), now)
    return read_game(backend, caller, made)


def _seed_for(chosen: int | str | None) -> bytes:
    if chosen is None:
        return secrets.token_bytes(32)
    # The seed of a replay deals the same game again.
    return bytes.fromhex(str(chosen)) if re.fullmatch("[0-9a-fA-F]{64}", str(chosen)) else seed_from(chosen)


def _seat_for(store: Store, me: Token, game: GameRequest, number: int) -> Seat:
    requested, field = game.seats[number], f"seats[{number}]"
    if requested.house is not None:
        find_house_bot(game.ruleset, requested.house, f"{field}.house")
        return Seat(name=requested.house, house=requested.house)
    if requested.invite:
        return Seat("reserved", invite_code=secrets.token_urlsafe(12))
    if requested.player is None:
        if game.private:
            raise Invalid(field, 'Nobody can find an open seat in a private game. Use {"invite": true}.')
        return Seat("open")
    if name_key(requested.player) in ("me", name_key(me.name)):
        seat, guest = Seat("seated", me.name, me.player), me.guest
    elif player := find_player(store, requested.player):
        seat, guest = Seat("invited", player.name, player.id), player.guest
    else:
        raise Invalid(f"{field}.player", f"There is no player named {requested.player!r}.")
    if game.rated and guest:
        raise Invalid("rated", f"A rated game needs named players, and {seat.name} is a guest.")
    return seat


def _check_ratable(game: AnyGame) -> None:
    sides = game.rules.sides(game.state)
    needs = {
        "a clock": game.clock is None,
        "the default options": game.options != game.rules.options_type(),
        "a secret seed": game.seed_chosen,
        "players, not house bots": any(seat.house for seat in game.seats),
        "at least two sides": len(sides) < 2,
        "different players on its sides": any(_on_two_sides(game, seat.player) for seat in game.seats if seat.player),
    }
    if lacking := [need for need, lacks in needs.items() if lacks]:
        raise Invalid("rated", f"A rated game needs {' and '.join(lacking)}.")


def _on_two_sides(game: AnyGame, player: str, also: Sequence[int] = ()) -> bool:
    seats = {*also, *(number for number, seat in enumerate(game.seats) if seat.player == player)}
    return sum(not seats.isdisjoint(side) for side in game.rules.sides(game.state)) > 1


def take_seat(
    backend: Backend, caller: Caller, id: str, seat: int | None, invite_code: str | None, decline: bool
) -> ShownGame:
    referee = change_game(backend.store, id, seat_edit(caller, seat, invite_code, decline), caller.loaded)
    return _shown(referee, caller, seat if not decline else None)


def seat_edit(
    caller: Caller, seat: int | None = None, invite_code: str | None = None, decline: bool = False
) -> GameEdit:
    """Accept or decline every seat that names the caller, or take one by its code, or an open one."""
    me = caller.as_player()

    def edit(referee: Referee) -> None:
        game = referee.game
        viewer_of(game, caller, invite_code=invite_code)
        if seat is not None and seat >= len(game.seats):
            raise Invalid("seat", f"This game has seats 0 to {len(game.seats) - 1}.")
        asked = [number for number in range(len(game.seats)) if seat in (None, number)]
        if invite_code is not None:
            asked = [number for number in asked if same_secret(game.seats[number].invite_code, invite_code)]
            if not asked:
                raise Forbidden("wrong_invite_code", "The invite code is not for this seat or game.")
        mine = [number for number in asked if game.seats[number].player == me.player]
        invited = [number for number in mine if game.seats[number].status == "invited"]
        free = [number for number in asked if game.seats[number].status == ("reserved" if invite_code else "open")]
        if decline:
            if not invited:
                raise Conflict("not_invited", "No invitation to this game waits for your answer.")
            return referee.decline(invited[0])
        if mine and not invited:
            return None  # a repeat. Another seat in the same game is asked for by its number.
        if not (invited or free):
            raise Conflict("seat_taken", "There is no such seat left for you to take.")
        if game.rated and (me.guest or _on_two_sides(game, me.player, invited or free[:1])):
            raise Forbidden("rated_game", "A rated game needs different named players on its sides, and no guests.")
        for number in invited or free[:1]:
            referee.take_seat(number, me.player, me.name)
        return None

    return edit


def resign(backend: Backend, caller: Caller, id: str, seat: int | None) -> ShownGame:
    caller.as_player()
    referee = change_game(backend.store, id, lambda referee: referee.resign(own_seat(referee.game, caller, seat)))
    return _shown(referee, caller, seat)


def abort(backend: Backend, caller: Caller, id: str) -> ShownGame:
    """Its creator or a player may call a game off until one of its players has moved. The operator always may."""
    caller.signed_in()

    def edit(referee: Referee) -> None:
        game = referee.game
        if viewer_of(game, caller).seat is None and caller.key != game.creator and not caller.is_operator:
            raise Forbidden("not_your_game", "Only a game's creator, its players and the operator may abort it.")
        if game.tournament:
            raise Conflict("tournament_game", "A tournament's game cannot be aborted. Resign, or ask the organiser.")
        begun = any(seat.version_before_last_move for seat in game.seats if seat.player)
        if begun and not game.over and not caller.is_operator:
            raise Conflict("game_started", "A player has moved, so the game cannot be aborted. Resign instead.")
        if game.rated and game.status == "active" and not caller.is_operator:  # or a bad hand would cost nothing
            raise Conflict("game_started", "A rated game cannot be aborted once it is dealt. Resign instead.")
        if game.status != "aborted":
            referee.end("aborted")

    return _shown(change_game(backend.store, id, edit), caller)


def _shown(referee: Referee, caller: Caller, seat: int | None = None) -> ShownGame:
    return show_game(referee.game, viewer_of(referee.game, caller, seat), referee.now)

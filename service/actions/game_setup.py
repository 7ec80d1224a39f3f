"""Creating a game at a player's request."""

import re
import secrets
from typing import Any

from msgspec import Struct, json

from gamenight.kit.chance import seed_from
from gamenight.kit.ruleset import AnyRuleset
from gamenight.kit.schema import Options
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.changes import make_game
from service.actions.hosting.bots import find_bot
from service.actions.hosting.seats import challenged_seat
from service.actions.matchmaking import take_matching_seat
from service.actions.quotas import charge_storage, expected_bytes
from service.actions.reading import read_game, show_change
from service.actions.seating import is_on_two_sides
from service.domain.access import authorize
from service.domain.access.bots import CHALLENGE_BOT, Challenge
from service.domain.dealing import GameSetup
from service.domain.errors import Invalid, TooMany
from service.domain.game import AnyGame, Clock, Seat
from service.domain.games import find_house_bot, find_ruleset
from service.domain.names import name_key
from service.domain.projection import ShownGame
from service.domain.referee import Referee
from service.settings import Settings
from service.store.games import count_open_games
from service.store.idempotency import IdempotencyKey
from service.store.ids import new_id
from service.store.players import find_player
from service.store.write import Write


class RequestedSeat(Struct, frozen=True):
    """Exactly one of these is set, apart from the `version` of a `player` that is a hosted bot."""

    player: str | None = None
    house: str | None = None
    open: bool = False
    invite: bool = False
    version: int | None = None


class GameRequest(Struct, frozen=True):
    ruleset: str
    seats: list[RequestedSeat]
    options: dict[str, Any] = {}
    clock: Clock | None = None
    private: bool = False
    rated: bool = False
    seed: int | str | None = None
    take_open_seat: bool = False


def checked_options(settings: Settings, rules: AnyRuleset, data: object) -> Options:
    if len(json.encode(data)) > settings.max_options_bytes:
        raise Invalid(
            "options", f"Options, decks included, are limited to {settings.limit('max_options_bytes')} bytes."
        )
    options: Options = rules.parse_options(data)
    return options


def create_game(backend: Backend, caller: Caller, requested: GameRequest, idempotency: IdempotencyKey) -> ShownGame:
    store = backend.store
    while not (made := idempotency.previous_result(store)):
        referee, write = prepare_game(backend, caller, requested)
        game = referee.game
        if requested.take_open_seat:
            found = take_matching_seat(store, caller, game, idempotency)
            if isinstance(found, Referee):
                return show_change(found, caller)
            write.add(found)
        if store.commit([write.add(idempotency.record(game.id))])[0]:
            return show_change(referee, caller)
    return read_game(backend, caller, made)


def prepare_game(
    backend: Backend, caller: Caller, requested: GameRequest, rematch_of: str | None = None
) -> tuple[Referee, Write]:
    """Check the request and the caller's limits, and deal the game. It exists once the write is committed."""
    store, settings, me = backend.store, backend.settings, caller.as_player()
    rules = find_ruleset(requested.ruleset)
    options = checked_options(settings, rules, requested.options)
    rules.check_setup(len(requested.seats), options)
    seats = [_seat_for(backend, caller, requested, number) for number in range(len(requested.seats))]
    now, open_games = count_open_games(store, me.player)
    if open_games >= settings.max_open_games:
        detail = f"Unfinished games created by one player are limited to {settings.limit('max_open_games')}."
        raise TooMany("too_many_games", detail, retry_after=5)
    setup = GameSetup(
        id=new_id(now),
        rules=rules,
        seats=seats,
        options=options,
        seed=_seed_for(requested.seed),
        seed_chosen=requested.seed is not None,
        clock=requested.clock,
        private=requested.private,
        rated=requested.rated,
        creator=me.player,
        rematch_of=rematch_of,
    )
    referee, write = make_game(store, setup, now)
    if referee.game.rated:
        _check_ratable(referee.game)
    return referee, write.add(charge_storage(backend, me, expected_bytes(referee.game)))


def _seed_for(chosen: int | str | None) -> bytes:
    if chosen is None:
        return secrets.token_bytes(32)
    # Take 64 hex digits as the seed itself, so that the seed from a replay deals the same game again.
    return bytes.fromhex(str(chosen)) if re.fullmatch("[0-9a-fA-F]{64}", str(chosen)) else seed_from(chosen)


def _seat_for(backend: Backend, caller: Caller, game: GameRequest, number: int) -> Seat:
    store, me = backend.store, caller.as_player()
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
    is_me = name_key(requested.player) in ("me", name_key(me.name))
    bot = None if is_me else find_bot(store, requested.player)
    if bot and (bot.current or requested.version):
        if game.seed is not None:
            raise Invalid("seed", "A hosted bot could remember a deal, so it plays no chosen seed. Use the arena.")
        return challenged_seat(backend, caller, bot, game.ruleset, requested.version)
    if requested.version:
        raise Invalid(f"{field}.version", f"Only a hosted bot has versions, and {requested.player!r} is none.")
    if bot:
        authorize(caller.actor, CHALLENGE_BOT, Challenge(bot, by_guest=me.guest))
    if is_me:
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
        "different players on its sides": any(is_on_two_sides(game, seat.player) for seat in game.seats if seat.player),
    }
    if lacking := [need for need, lacks in needs.items() if lacks]:
        raise Invalid("rated", f"A rated game needs {' and '.join(lacking)}.")

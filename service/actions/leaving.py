"""Resigning from a game, and calling one off."""

from contextlib import nullcontext

from msgspec import Raw

from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.changes import change_game
from service.actions.reading import show_change
from service.domain.access import authorize, may
from service.domain.access.games import ABORT_A_RATED_DEAL, ABORT_AFTER_A_MOVE, ABORT_GAME, SEE_GAME
from service.domain.access.server import OPERATE
from service.domain.errors import Conflict, GameFailed
from service.domain.game import AnyGame, Game
from service.domain.projection import SPECTATOR, ShownGame, show_game
from service.domain.referee import Referee
from service.store.salvage import salvage
from service.store.scripts import even_when_full


def resign(backend: Backend, caller: Caller, id: str, seat: int | None) -> ShownGame:
    caller.as_player()
    referee = change_game(backend.store, id, lambda referee: referee.resign(own_seat(referee.game, caller, seat)))
    return show_change(referee, caller, seat)


def abort(backend: Backend, caller: Caller, id: str) -> ShownGame:
    """Its creator or a player may call a game off until one of its players has moved.

    The operator always may, even if the game's record or rules are broken.
    """
    caller.signed_in()
    store, actor = backend.store, caller.actor

    def edit(referee: Referee) -> None:
        game = referee.game
        authorize(actor, SEE_GAME, game)
        authorize(actor, ABORT_GAME, game)
        if game.tournament:
            raise Conflict("tournament_game", "A tournament's game cannot be aborted. Resign, or ask the organiser.")
        if game.ladder:
            authorize(actor, ABORT_A_RATED_DEAL, game)
        if not game.over and any(seat.version_before_last_move for seat in game.seats if seat.player):
            authorize(actor, ABORT_AFTER_A_MOVE, game)
        if game.rated and game.status == "active":
            authorize(actor, ABORT_A_RATED_DEAL, game)
        if game.status != "aborted":
            referee.end("aborted")

    with even_when_full() if caller.is_operator else nullcontext():
        try:
            return show_change(change_game(store, id, edit), caller)
        except GameFailed:
            if not may(actor, OPERATE, None):
                raise
        if salvage(store, id):
            return show_change(change_game(store, id, edit), caller)
    return show_game(_nothing_but_an_id(id), SPECTATOR, store.now())


def _nothing_but_an_id(id: str) -> AnyGame:
    """Stands in the answer for a game of which nothing at all could be read."""
    return Game(id=id, ruleset="", rules_version=0, options={}, seats=(), seed=b"", state=Raw(), status="aborted")

"""Resigning from a game, and calling one off."""

from service.actions.backend import Backend
from service.actions.callers import Caller, own_seat
from service.actions.changes import change_game
from service.actions.reading import show_change
from service.domain.access import authorize
from service.domain.access.games import ABORT_A_RATED_DEAL, ABORT_AFTER_A_MOVE, ABORT_GAME, SEE_GAME
from service.domain.errors import Conflict
from service.domain.projection import ShownGame
from service.domain.referee import Referee


def resign(backend: Backend, caller: Caller, id: str, seat: int | None) -> ShownGame:
    caller.as_player()
    referee = change_game(backend.store, id, lambda referee: referee.resign(own_seat(referee.game, caller, seat)))
    return show_change(referee, caller, seat)


def abort(backend: Backend, caller: Caller, id: str) -> ShownGame:
    """Its creator or a player may call a game off until one of its players has moved. The operator always may."""
    caller.signed_in()
    actor = caller.actor

    def edit(referee: Referee) -> None:
        game = referee.game
        authorize(actor, SEE_GAME, game)
        authorize(actor, ABORT_GAME, game)
        if game.tournament:
            raise Conflict("tournament_game", "A tournament's game cannot be aborted. Resign, or ask the organiser.")
        if not game.over and any(seat.version_before_last_move for seat in game.seats if seat.player):
            authorize(actor, ABORT_AFTER_A_MOVE, game)
        if game.rated and game.status == "active":
            authorize(actor, ABORT_A_RATED_DEAL, game)
        if game.status != "aborted":
            referee.end("aborted")

    return show_change(change_game(backend.store, id, edit), caller)

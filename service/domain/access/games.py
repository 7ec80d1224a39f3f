"""Who may see and abort a game."""

from service.domain.access import Action, Actor
from service.domain.access.bots import maintains
from service.domain.errors import Conflict, Forbidden, NotFound
from service.domain.game import AnyGame, Seat


def no_such_game(id: str) -> NotFound:
    return NotFound("game_not_found", f"There is no game {id!r}, or it is private.")


def _may_see(actor: Actor, game: AnyGame) -> bool:
    if not (game.private or game.embargoed) or actor.operator:
        return True
    if any(actor.is_player(seat.player) and not seat.hosted for seat in game.seats):
        return True
    # An embargoed game is hidden even from its organiser and its bots' owners, who may play the deal at another table.
    if game.embargoed:
        return False
    if actor.is_player(game.creator) or any(_has_hosted_bot_in(actor, seat) for seat in game.seats):
        return True
    return game.audience is not None and actor.role_in(game.audience) is not None


def _has_hosted_bot_in(actor: Actor, seat: Seat) -> bool:
    return bool(seat.hosted and seat.player and maintains(actor, seat.player, seat.hosted.owner))


def _may_abort(actor: Actor, game: AnyGame) -> bool:
    has_seat = actor.player is not None and bool(game.seats_of(actor.player))
    return has_seat or actor.is_player(game.creator) or actor.operator


SEE_GAME: Action[AnyGame] = Action(_may_see, lambda game: no_such_game(game.id))

ABORT_GAME: Action[AnyGame] = Action(
    _may_abort,
    lambda _: Forbidden("not_your_game", "Only a game's creator, its players and the operator may abort it."),
)

ABORT_AFTER_A_MOVE: Action[AnyGame] = Action(
    lambda actor, _: actor.operator,
    lambda _: Conflict("game_started", "A player has moved, so the game cannot be aborted. Resign instead."),
)

ABORT_A_RATED_DEAL: Action[AnyGame] = Action(
    lambda actor, _: actor.operator,
    lambda _: Conflict("game_started", "A rated game cannot be aborted once it is dealt. Resign instead."),
)
"""Players may not, or they could throw in a bad hand at no cost."""

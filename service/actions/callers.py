"""Who is asking, and what they may see of a game."""

import hmac
from collections.abc import Sequence

from msgspec import Struct

from service.actions.backend import Backend
from service.domain.errors import Forbidden, Invalid, NotFound, Unauthorized
from service.domain.game import AnyGame
from service.domain.projection import Viewer
from service.store.games import Loaded
from service.store.tokens import OPERATOR, Token, find_token


class Caller(Struct, frozen=True):
    address: str
    token: Token | None = None
    loaded: Loaded | None = None
    """The games that the request is about to change, if it named them as its token was looked up."""

    @property
    def is_operator(self) -> bool:
        return self.token is not None and self.token.player == OPERATOR

    @property
    def player(self) -> str | None:
        """The player's id. None for the operator, and for anyone without a token."""
        return self.token.player if self.token and not self.is_operator else None

    @property
    def key(self) -> str:
        """What limits and idempotency keys are counted against."""
        return self.token.player if self.token else self.address

    def signed_in(self) -> Token:
        if self.token is None:
            raise Unauthorized("unauthorized", "Send `Authorization: Bearer TOKEN`. `POST /v1/players` gives a token.")
        return self.token

    def as_player(self) -> Token:
        if self.is_operator:
            raise Forbidden("not_a_player", "The operator moderates and does not play. Use a player's token.")
        return self.signed_in()

    def require_operator(self) -> None:
        if self.signed_in().player != OPERATOR:
            raise Forbidden("operator_only", "Only the operator may do this.")


def identify(backend: Backend, address: str, secret: str | None, games: Sequence[str] = ()) -> Caller:
    if secret is None:
        return Caller(address)
    if not (found := find_token(backend.store, secret, games)):
        raise Unauthorized("invalid_token", "The token is unknown, revoked or expired.")
    token, suspended, loaded = found
    if suspended:
        raise Forbidden("suspended", "The operator has suspended this player.")
    return Caller(address, token, loaded if games else None)


def no_such_game(id: str) -> NotFound:
    return NotFound("game_not_found", f"There is no game {id!r}, or it is private.")


def same_secret(known: str | None, offered: str | None) -> bool:
    return bool(known and offered and hmac.compare_digest(known.encode(), offered.encode()))


def may_see(game: AnyGame, caller: Caller, invite_code: str | None = None) -> bool:
    if not (game.private or game.embargoed) or caller.is_operator:
        return True
    if caller.player and any(seat.player == caller.player for seat in game.seats):
        return True
    if game.embargoed:  # not even for its organiser, who may be playing the same deal
        return False
    created = caller.player is not None and caller.player == game.creator
    return created or any(same_secret(seat.invite_code, invite_code) for seat in game.seats)


def viewer_of(game: AnyGame, caller: Caller, seat: int | None = None, invite_code: str | None = None) -> Viewer:
    """Through which seat's eyes the caller looks: the one asked for, else one that is to move, else their first."""
    if not may_see(game, caller, invite_code):
        raise no_such_game(game.id)
    player = caller.player
    held = game.seats_of(player) if player else []
    if seat is None:
        return Viewer(next((n for n in held if n in game.to_move), held[0] if held else None), player)
    if seat not in held:
        caller.signed_in()
        raise _not_yours(seat, held)
    return Viewer(seat, player)


def own_seat(game: AnyGame, caller: Caller, seat: int | None) -> int:
    """The seat for which the caller acts. One who holds several must say which, so that a repeat means the same."""
    held = game.seats_of(caller.as_player().player)
    if not held and not may_see(game, caller):
        raise no_such_game(game.id)
    if seat is None and len(held) > 1:
        raise Invalid("seat", f"You hold the seats {held}, so say which one is acting.")
    if not held or (seat is not None and seat not in held):
        raise _not_yours(seat, held)
    return held[0] if seat is None else seat


def _not_yours(seat: int | None, held: list[int]) -> Forbidden:
    detail = f"Seat {seat} is not yours: you hold {held}." if held else "You hold no seat in this game."
    return Forbidden("not_your_seat", detail)

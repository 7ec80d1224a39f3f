"""Who is asking, and which seat of a game is theirs."""

import hmac
from collections.abc import Sequence

from msgspec import Struct

from service.actions.backend import Backend
from service.domain.access import ANONYMOUS, Actor, authorize, no_role, token_needed
from service.domain.access.games import SEE_GAME
from service.domain.access.server import PLAY
from service.domain.errors import Forbidden, Invalid, Unauthorized
from service.domain.game import AnyGame
from service.domain.projection import Viewer
from service.store.games import Loaded
from service.store.roles import Roles
from service.store.store import Store
from service.store.tokens import OPERATOR, Token, find_token


class Caller(Struct, frozen=True):
    address: str
    token: Token | None = None
    loaded: Loaded | None = None
    """The games that the request is about to change, if it named them as its token was looked up."""
    store: Store | None = None
    """Where their roles are read."""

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

    @property
    def actor(self) -> Actor:
        """The caller as the rules of access see them. An actor reads each role once, so never keep one for long."""
        if self.token is None:
            return ANONYMOUS
        roles = Roles(self.store, self.player) if self.store and self.player else no_role
        return Actor(self.token.name, self.player, self.is_operator, roles)

    def signed_in(self) -> Token:
        if self.token is None:
            raise token_needed()
        return self.token

    def as_player(self) -> Token:
        authorize(self.actor, PLAY, None)
        return self.signed_in()


def identify(backend: Backend, address: str, secret: str | None, games: Sequence[str] = ()) -> Caller:
    if secret is None:
        return Caller(address)
    if not (found := find_token(backend.store, secret, games)):
        raise invalid_token()
    token, is_suspended, loaded = found
    if is_suspended:
        raise suspended()
    return Caller(address, token, loaded if games else None, backend.store)


def invalid_token() -> Unauthorized:
    return Unauthorized("invalid_token", "The token is unknown, revoked or expired.")


def suspended() -> Forbidden:
    return Forbidden("suspended", "The operator has suspended this player.")


def play_only() -> Forbidden:
    return Forbidden("play_only_token", "This token is limited to playing. Use one of the player's other tokens.")


def same_secret(known: str | None, offered: str | None) -> bool:
    return bool(known and offered and hmac.compare_digest(known.encode(), offered.encode()))


def _holds_invitation(game: AnyGame, invite_code: str | None) -> bool:
    """An invite code shows a private game only while its seat is free, since a used link may be passed around."""
    return any(seat.status == "reserved" and same_secret(seat.invite_code, invite_code) for seat in game.seats)


def viewer_of(game: AnyGame, caller: Caller, seat: int | None = None, invite_code: str | None = None) -> Viewer:
    """Through which seat's eyes the caller looks: the one asked for, else one that is to move, else their first."""
    if not (invite_code and _holds_invitation(game, invite_code)):
        authorize(caller.actor, SEE_GAME, game)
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
    if not held:
        authorize(caller.actor, SEE_GAME, game)
    if seat is None and len(held) > 1:
        raise Invalid("seat", f"You hold the seats {held}, so say which one is acting.")
    if not held or (seat is not None and seat not in held):
        raise _not_yours(seat, held)
    return held[0] if seat is None else seat


def _not_yours(seat: int | None, held: list[int]) -> Forbidden:
    detail = f"Seat {seat} is not yours: you hold {held}." if held else "You hold no seat in this game."
    return Forbidden("not_your_seat", detail)

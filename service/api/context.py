"""What a view needs of the request in hand: the backend, the caller and the idempotency key."""

from collections.abc import Sequence
from ipaddress import IPv6Address, IPv6Network

from flask import current_app, request

from service.actions.backend import Backend
from service.actions.callers import Caller, identify, play_only
from service.api.scopes import PLAY_OPERATIONS
from service.domain.errors import Forbidden, Invalid, Unauthorized
from service.store.idempotency import IdempotencyKey, SignupKey


def backend() -> Backend:
    found: Backend = current_app.extensions["backend"]
    return found


def caller(*, metered: bool = True, games: Sequence[str] = ()) -> Caller:
    """Who is asking. Requests by which a game is played are not `metered`, so that no limit can lose one on time.

    `games` are loaded with the token, as of that moment, so name them only once the request's body has been read.
    """
    header, ticket = request.environ.get("HTTP_AUTHORIZATION"), None
    if header is None:
        secret = ticket = request.args.get("ticket")
    else:
        scheme, _, secret = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Unauthorized("invalid_token", "The header must be `Authorization: Bearer TOKEN`.")
    who = identify(backend(), address_of(request.remote_addr or ""), secret and secret.strip(), games)
    request.environ["player_name"] = who.token and who.token.name
    is_ticket = who.token is not None and who.token.kind == "ticket"
    if ticket is not None and not is_ticket:
        raise Unauthorized("invalid_token", "`?ticket=` takes a ticket from `POST /v1/tokens`, never a token.")
    if is_ticket and request.method not in ("GET", "HEAD"):
        raise Forbidden("read_only_ticket", "A ticket can only read. Use a token.")
    if who.token and who.token.scope == "play" and (request.endpoint or "").rpartition(".")[2] not in PLAY_OPERATIONS:
        raise play_only()
    if metered:
        meter(who)
    return who


def address_of(remote: str) -> str:
    """What a caller without a token is counted by. For IPv6 that is the /64, since one subscriber has all of it."""
    if ":" not in remote:
        return remote
    try:
        address = IPv6Address(remote)
    except ValueError:  # a proxy may forward any text
        return remote
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def meter(who: Caller) -> None:
    if not who.is_operator:
        current_app.extensions["meter"].charge(who.key)


def idempotency_key(who: Caller, body: object) -> IdempotencyKey:
    """The request's `Idempotency-Key`, bound to this route and body."""
    key = request.headers.get("Idempotency-Key")
    if key is not None and not 1 <= len(key) <= 200:
        raise Invalid("Idempotency-Key", "It must have 1 to 200 characters.")
    return IdempotencyKey.of(who.key, key, request.path, body)


def signup_key(body: object) -> SignupKey:
    """The `Idempotency-Key` of a request that makes a player, bound to this route and body."""
    return SignupKey.of(request.headers.get("Idempotency-Key"), request.path, body)

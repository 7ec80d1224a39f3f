"""`GAMENIGHT_PRIVATE`: a server that answers only those who are signed in."""

from flask import request

from service.api.context import backend
from service.domain.errors import Unauthorized

OPEN_OPERATIONS = {
    "get_health",
    "get_readiness",
    # The ways to get a token. Each checks a secret of its own, such as the sign-up code or a claim code.
    "create_player",
    "accept_entry",
    "check_tournament_claim",
    "check_club_claim",
    "claim_club_place",
    "get_sign_in_methods",
    "sign_in_with_password",
    "sign_in_with_recovery_code",
    "begin_provider_sign_in",
    "sign_in_with_provider",
    "create_login",
    "finish_login",
}
"""All that a private server answers without a token. A new route is closed unless it is listed here."""


def require_token_if_private(operation: str) -> None:
    """Refuse a request that has no token. One that has is checked by the route, as on any server."""
    if "HTTP_AUTHORIZATION" in request.environ or not backend().settings.private:
        return
    if operation not in OPEN_OPERATIONS and "ticket" not in request.args:
        raise Unauthorized("unauthorized", "This server is private. Sign in, and send `Authorization: Bearer TOKEN`.")

"""The operator's OpenID Connect provider, spoken to by Authlib.

A sign-in begins with a random secret, which only the browser keeps. The `state`, the `nonce` and the PKCE verifier are
all derived from it, so no other browser can finish the sign-in, and the server stores nothing until it is finished.
"""

import hmac
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from service.domain.errors import Forbidden, NotFound, Unavailable
from service.settings import Settings
from service.store.tokens import digest

_TIMEOUT_SECONDS = 10

log = logging.getLogger(__name__)


@cache
def client_for(settings: Settings) -> Any:
    """Authlib's client, which caches the provider's metadata and keys. Making it takes a while, but no request."""
    if not settings.oidc_issuer:
        raise NotFound("no_provider", "This server has no OpenID Connect provider. Sign in another way.")
    from authlib.integrations.flask_client import OAuth
    from flask import Flask

    return OAuth(Flask(__name__)).register(
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret or None,
        server_metadata_url=f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
        issuer=settings.oidc_issuer,
        client_kwargs={"scope": "openid", "code_challenge_method": "S256", "default_timeout": _TIMEOUT_SECONDS},
    )


def _derived(secret: str, purpose: str) -> str:
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()


def state_of(secret: str) -> str:
    return _derived(secret, "state")


def authorization_url(settings: Settings, secret: str, redirect_uri: str) -> str:
    client = client_for(settings)
    with _refusals():
        url: str = client.create_authorization_url(
            redirect_uri,
            state=state_of(secret),
            nonce=_derived(secret, "nonce"),
            code_verifier=_derived(secret, "verifier"),
        )["url"]
    return url


def identity_from(settings: Settings, secret: str, code: str, redirect_uri: str) -> str:
    """Exchange the code for an ID token and check it. Gives a digest of its issuer and subject."""
    client = client_for(settings)
    with _refusals():
        answer = client.fetch_access_token(redirect_uri, code=code, code_verifier=_derived(secret, "verifier"))
        claims = client.parse_id_token(answer, _derived(secret, "nonce"))
    if not claims:
        raise sign_in_failed("The provider sent no ID token.")
    return digest(f"{claims['iss']} {claims['sub']}")


def sign_in_failed(why: str) -> Forbidden:
    return Forbidden("provider_refused", f"{why} Begin the sign-in again.")


@contextmanager
def _refusals() -> Iterator[None]:
    """Turn the provider's errors into refusals, and tell the operator, since a wrong setting looks the same."""
    from authlib.integrations.base_client import OAuthError
    from requests import RequestException

    try:
        yield
    except OAuthError as error:
        log.warning("A sign-in through the OpenID Connect provider failed: %s", error)
        raise sign_in_failed(f"The provider did not confirm who you are ({error.error}).") from None
    except RequestException as error:
        log.warning("The OpenID Connect provider cannot be used: %s", error)
        raise Unavailable("provider_unavailable", "The sign-in provider cannot be reached. Try later.") from None

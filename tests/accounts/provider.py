"""A real OpenID Connect provider on loopback: oidc-provider-mock, made to insist on PKCE as well."""

import os
import threading
from contextlib import contextmanager
from operator import attrgetter
from unittest import mock
from urllib.parse import parse_qsl, urlsplit

import httpx
import oidc_provider_mock
from authlib.integrations.flask_oauth2.requests import FlaskOAuth2Request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from flask import request
from werkzeug.serving import make_server

PAGES = "http://127.0.0.1/pages/"


@contextmanager
def _on_current_authlib():
    """The provider is built on names that Authlib 1.10 has replaced. This supplies the new ones."""
    moved = {name: property(attrgetter(f"payload.{name}")) for name in ("redirect_uri", "data")}
    signing = {
        "resolve_client_private_key": lambda self, client: self.get_jwt_config(None)["key"],
        "get_client_algorithm": lambda self, client: self.get_jwt_config(None)["alg"],
        "get_client_claims": lambda self, client: {"iss": self.get_jwt_config(None)["iss"], "aud": ["games"]},
    }
    with (
        mock.patch.multiple(FlaskOAuth2Request, create=True, **moved),
        mock.patch.multiple("oidc_provider_mock._app.OpenIDCode", create=True, **signing),
    ):
        yield


@contextmanager
def running_provider():
    """Gives the settings of a server that uses it."""
    app, challenges = oidc_provider_mock.app(require_nonce=True), {}

    @app.after_request
    def note_challenge(response):
        if code := query_of(response.headers.get("Location", "")).get("code"):
            challenges[code] = request.args["code_challenge"]
        return response

    @app.before_request
    def check_verifier():
        if request.path == "/oauth2/token":
            challenge = create_s256_code_challenge(request.form["code_verifier"])
            if challenges.get(request.form["code"]) != challenge:
                return {"error": "invalid_grant"}, 400
        return None

    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with _on_current_authlib(), mock.patch.dict(os.environ, AUTHLIB_INSECURE_TRANSPORT="1"):  # it is on plain HTTP
        try:
            issuer = f"http://127.0.0.1:{server.server_port}"
            yield {"oidc_issuer": issuer, "oidc_client_id": "games", "oidc_client_secret": "s", "oidc_name": "Campus"}
        finally:
            server.shutdown()


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def visit_provider(client, subject, change_url=str):
    """What a browser has after `subject` has signed in at the provider."""
    begun = client.ok("POST", "/v1/sign-in/provider/redirect", {"redirect_uri": PAGES})
    sent_back = httpx.post(change_url(begun["url"]), data={"sub": subject}, trust_env=False, verify=False)
    answer = query_of(sent_back.headers["Location"])
    return {"secret": begun["secret"], "state": answer["state"], "code": answer["code"], "redirect_uri": PAGES}

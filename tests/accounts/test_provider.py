import socket

import pytest

from tests.accounts.provider import PAGES, running_provider, visit_provider
from tests.servers import Player, Server, refusal

SIGN_IN = "/v1/sign-in/provider"
REFUSED = 403, "provider_refused"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with (
        running_provider() as settings,
        Server(tmp_path_factory.mktemp("oidc"), signup_code="snow", log_level="info", **settings) as running,
    ):
        yield running
    assert "Traceback" not in running.output(), running.output()


def sign_up(server, name):
    made = server.anonymous().ok("POST", "/v1/players", {"name": name, "signup_code": "snow"})
    return Player(server.url, made["token"], name)


def test_a_newcomer_picks_a_name_gives_the_signup_code_and_later_just_signs_in(server, nobody):
    assert nobody.ok("GET", "/v1/sign-in") == {"provider": "Campus", "signup_code_needed": True}
    sign_up(server, "grace")
    answer = visit_provider(nobody, "grace")

    def send(**more):
        return nobody.post(SIGN_IN, json=answer | more)

    assert refusal(send()) == (422, "name_needed")
    assert refusal(send(name="hopper")) == (403, "signup_code_needed")
    assert refusal(send(name="grace", signup_code="snow")) == (409, "name_taken")
    made = send(name="hopper", signup_code="snow").json()
    assert refusal(send()) == REFUSED
    again = nobody.ok("POST", SIGN_IN, visit_provider(nobody, "grace"))
    assert Player(server.url, again["token"]).ok("GET", "/v1/players/me")["id"] == made["id"]
    assert not nobody.cookies
    assert not [secret for secret in (answer["secret"], answer["code"], made["token"]) if secret in server.output()]


def test_an_account_is_linked_to_one_identity_until_it_is_unlinked_or_deleted(server, nobody):
    ada, bob = sign_up(server, "ada"), sign_up(server, "bob")
    ada.ok("PUT", "/v1/account/identity", visit_provider(ada, "s1"))
    assert refusal(bob.put("/v1/account/identity", json=visit_provider(bob, "s1"))) == (409, "identity_taken")
    assert nobody.ok("POST", SIGN_IN, visit_provider(nobody, "s1"))["name"] == "ada"
    ada.ok("DELETE", "/v1/account/identity")
    bob.ok("PUT", "/v1/account/identity", visit_provider(bob, "s1"))
    bob.ok("DELETE", "/v1/players/me")
    assert refusal(nobody.post(SIGN_IN, json=visit_provider(nobody, "s1"))) == (422, "name_needed")


def test_a_code_is_useless_in_another_browser_or_with_another_nonce(nobody):
    mine, theirs = visit_provider(nobody, "a"), visit_provider(nobody, "b")
    assert refusal(nobody.post(SIGN_IN, json=theirs | {"secret": mine["secret"]})) == REFUSED
    assert refusal(nobody.post(SIGN_IN, json=mine | {"code": theirs["code"]})) == REFUSED
    wrong_nonce = visit_provider(nobody, "a", lambda url: url.replace("nonce=", "nonce=x"))
    assert refusal(nobody.post(SIGN_IN, json=wrong_nonce)) == REFUSED


def test_a_provider_that_is_down_is_reported(server, tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        issuer = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        with Server(tmp_path, "api", oidc_issuer=issuer, oidc_client_id="games", **server.stores) as api:
            answer = api.anonymous().post(f"{SIGN_IN}/redirect", json={"redirect_uri": PAGES})
    assert refusal(answer) == (503, "provider_unavailable")

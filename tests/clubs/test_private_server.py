"""A server with GAMENIGHT_PRIVATE, which hosts only those whom its operator approves."""

import re

import pytest

from service.api.private import OPEN_OPERATIONS
from tests.api.scenes import load_spec, operations
from tests.clubs.served import Club
from tests.servers import Player, Server, refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("private"), private=1, hosting="approved") as running:
        yield running


def test_every_route_but_the_ways_in_needs_a_real_token(server, nobody):
    routes, forger = operations(load_spec()), Player(server.url, "gn_made_up")
    assert set(routes) >= OPEN_OPERATIONS
    for name, (method, template, _) in routes.items():
        path = re.sub(r"\{\w+\}", "1", template)
        if name not in OPEN_OPERATIONS:
            assert refusal(nobody.request(method, path)) == (401, "unauthorized"), name
            assert forger.request(method, path).status_code in (401, 422), name


def test_probes_and_the_pages_stay_open(ada, nobody):
    assert [nobody.get(path).status_code for path in ("/healthz", "/readyz", "/")] == [200] * 3
    assert ada.get("/v1/games").is_success


def test_approving_a_club_approves_whoever_has_joined_it(server, ada):
    bob = server.player()
    club = Club(ada, members=[bob])

    def approved():
        return bob.ok("GET", "/v1/hosting")["account"]["approved"]

    assert not approved()
    server.operator().ok("PUT", f"{club.path}/hosting")
    assert approved()
    club.leave(bob)
    assert not approved()

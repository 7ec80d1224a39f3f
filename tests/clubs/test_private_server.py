"""A server with GAMENIGHT_PRIVATE, which hosts only those whom its operator approves, and archives at once."""

import re

import pytest

from service.api.private import OPEN_OPERATIONS
from tests.api.scenes import load_spec, operations
from tests.archive.helpers import await_archiver
from tests.clubs.served import Club
from tests.servers import Player, Server, refusal
from tests.tournaments.served import Cup, resign


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("private"), private=1, hosting="approved", archive_after_seconds=0) as running:
        yield running


def test_every_route_but_the_ways_in_needs_a_real_token(server, nobody):
    routes, forger = operations(load_spec()), Player(server.url, "gn_made_up")
    assert set(routes) >= OPEN_OPERATIONS
    for name, (method, template, _) in routes.items():
        path = re.sub(r"\{\w+\}", "1", template)
        if name not in OPEN_OPERATIONS:
            assert refusal(nobody.request(method, path)) == (401, "unauthorized"), name
            assert forger.request(method, path).status_code in (401, 422), name
            assert nobody.request(method, path, params={"ticket": "gn_made_up"}).status_code in (401, 422), name


def test_nobody_becomes_a_guest(ada, nobody):
    for visitor in (nobody, ada):
        assert refusal(visitor.post("/v1/players", json={})) == (401, "unauthorized")
    assert not nobody.ok("POST", "/v1/players", {"name": f"{ada.name}-2"})["guest"]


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


def test_an_archived_game_is_shown_to_the_club_and_not_to_one_who_has_left(server, ada):
    bob, cy, former = (server.player() for _ in range(3))
    club = Club(ada, members=[bob, cy], organisers=[former], private=True)
    cup = Cup(former, club=club.id)
    cup.do("club-entries")
    (game,) = cup.start().games()
    resign(bob, game)
    cup.finished()
    await_archiver(server)
    club.leave(former)
    assert [who.get(f"/v1/games/{game}/replay").status_code for who in (ada, former)] == [200, 404]
    assert [len(who.ok("GET", "/v1/games", tournament=cup.id)["items"]) for who in (ada, former)] == [1, 0]

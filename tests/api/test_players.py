import uuid

import pytest
from redis import Redis

from tests.servers import Player, refusal


def test_names_are_unique_ignoring_case_and_normal_form(server, nobody):
    suffix = uuid.uuid4().hex[:6]
    zoe = server.player(f"  Zo\u00eb   Stra\u00dfe {suffix}")
    assert zoe.name == f"Zoë Straße {suffix}"
    twin = f"ZOE\u0308 STRASSE {suffix}"
    assert refusal(nobody.post("/v1/players", json={"name": twin})) == (409, "name_taken")
    assert nobody.ok("GET", f"/v1/players/{twin}")["name"] == zoe.name


@pytest.mark.parametrize("name", ["", " ", "ME", "a/b", "x\u202ey", "a\0b", "\u200d", "x" * 61, 7])
def test_an_unusable_name_is_refused(nobody, name):
    answer = nobody.post("/v1/players", json={"name": name})
    assert (refusal(answer), answer.json()["field"]) == ((422, "invalid_request"), "name")


def test_no_name_gives_a_guest(server, nobody):
    guest = nobody.post("/v1/players").json()
    assert Player(server.url, guest["token"]).ok("GET", "/v1/players/me")["guest"] is True


def test_the_record_counts_finished_games(ada, bob):
    game = ada.start(ada, bob)
    bob.ok("POST", f"/v1/games/{game['id']}/resignation")
    assert ada.ok("GET", "/v1/players/me")["record"] == [{"ruleset": "criteria", "wins": 1, "draws": 0, "losses": 0}]
    assert ada.ok("GET", f"/v1/players/{bob.name}")["record"][0]["losses"] == 1


def test_a_token_is_shown_once_and_can_be_revoked(server, ada, bob):
    made = ada.ok("POST", "/v1/tokens", {"label": "laptop"})
    laptop = Player(server.url, made["token"])
    listed = laptop.ok("GET", "/v1/tokens")["items"]
    assert sorted((t["label"], t["current"], t["token"]) for t in listed) == [
        ("first", False, None),
        ("laptop", True, None),
    ]
    assert refusal(bob.delete(f"/v1/tokens/{made['id']}")) == (404, "token_not_found")
    ada.ok("DELETE", f"/v1/tokens/{made['id']}")
    assert refusal(laptop.get("/v1/players/me")) == (401, "invalid_token")
    (last,) = ada.ok("GET", "/v1/tokens")["items"]
    assert refusal(ada.delete(f"/v1/tokens/{last['id']}")) == (409, "last_token")


def test_no_token_is_stored_or_logged(server, ada):
    ticket = ada.ok("POST", "/v1/tokens", {"kind": "ticket"})["token"]
    server.anonymous().ok("GET", "/v1/players/me", ticket=ticket)
    written = b"".join(path.read_bytes() for path in (server.folder / "data/appendonlydir").glob("*.aof"))
    assert ada.name.encode() in written
    for secret in (ada.token, ticket):
        assert secret.encode() not in written
        assert secret not in server.output()


def test_a_ticket_only_reads_expires_and_dies_with_its_token(server, ada, nobody):
    second = ada.ok("POST", "/v1/tokens", {})
    ticket = Player(server.url, second["token"]).ok("POST", "/v1/tokens", {"kind": "ticket"})["token"]
    game = ada.create(ada, "greedy", private=True)
    assert len(nobody.read(game, ticket=ticket)["view"]["hand"]) == 6
    assert refusal(Player(server.url, ticket).play(game)) == (403, "read_only_ticket")
    assert refusal(nobody.get("/v1/players/me", params={"ticket": ada.token})) == (401, "invalid_token")
    store = Redis.from_url(server.redis_url)
    assert 0 < max(store.ttl(key) for key in store.scan_iter("gn:token:*", 1000)) <= 600
    ada.ok("DELETE", f"/v1/tokens/{second['id']}")
    assert refusal(nobody.get("/v1/players/me", params={"ticket": ticket})) == (401, "invalid_token")


def test_the_operator_suspends_and_reinstates(server, ada, bob):
    path = f"/v1/players/{ada.name}/suspension"
    assert refusal(bob.put(path)) == (403, "operator_only")
    assert server.operator().ok("PUT", path)["suspended"] is True
    assert refusal(ada.get("/v1/turns")) == (403, "suspended")
    server.operator().ok("DELETE", path)
    assert ada.ok("GET", "/v1/players/me")["suspended"] is False

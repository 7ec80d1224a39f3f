import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis import Redis

from service.api.context import address_of
from tests.servers import Player, refusal
from tests.tournaments.served import Cup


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


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\ufe0f", "a\u3164b", "operator", "OPERATOR\ufe0f", "me\u034f"])
def test_a_blank_looking_or_reserved_name_is_refused(nobody, name):
    assert refusal(nobody.post("/v1/players", json={"name": name})) == (422, "invalid_request")


@pytest.mark.parametrize(("first", "second"), [("", "\ufe0f"), ("\ufe0f", ""), ("\u034f", "\U000e0100")])
def test_names_cannot_differ_only_by_invisible_characters(server, nobody, first, second):
    name = f"{uuid.uuid4().hex[:8]} \u2764"
    assert server.player(name + first).ok("GET", "/v1/players/me")["name"] == name + first
    assert refusal(nobody.post("/v1/players", json={"name": name + second})) == (409, "name_taken")


def test_entrants_cannot_differ_only_by_invisible_characters(ada):
    answer = ada.post(f"{Cup(ada, bots=1).path}/entrants", json={"name": "Bot 1\ufe0f", "house": "greedy"})
    assert refusal(answer) == (409, "name_taken")


def test_ipv6_callers_are_counted_by_their_network():
    assert address_of("2001:db8:1:2::1") == address_of("2001:DB8:1:2:ffff::9%eth0") != address_of("2001:db8:1:3::1")
    assert address_of("::ffff:192.0.2.1") == address_of("192.0.2.1") != address_of("::ffff:192.0.2.2")


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda send: send(), requests))


def keyed(client, path, body, key):
    return client.post(path, json=body, headers={"Idempotency-Key": key})


@pytest.mark.parametrize("named", [True, False])
def test_a_sign_up_repeated_under_its_key_gives_the_same_working_token(server, nobody, named):
    body, key = {"name": uuid.uuid4().hex if named else None}, uuid.uuid4().hex
    first, *others = (answer.json() for answer in at_once(*[lambda: keyed(nobody, "/v1/players", body, key)] * 4))
    assert others == [first] * 3
    me = Player(server.url, first["token"])
    assert me.ok("GET", "/v1/players/me")["id"] == first["id"]
    assert keyed(nobody, "/v1/players", {"name": uuid.uuid4().hex}, key).json()["id"] != first["id"]
    written = b"".join(path.read_bytes() for path in (server.folder / "data/appendonlydir").glob("*.aof"))
    assert key.encode() not in written
    assert first["token"].encode() not in written

    (token,) = me.ok("GET", "/v1/tokens")["items"]
    me.ok("POST", "/v1/tokens", {})
    me.ok("DELETE", f"/v1/tokens/{token['id']}")
    assert refusal(keyed(nobody, "/v1/players", body, key)) == (422, "idempotency_key_reused")


@pytest.mark.parametrize(("first", "second"), [("1", "1"), ("a" * 32, "b" * 32)])
def test_a_short_key_or_another_one_gives_no_token(nobody, first, second):
    body = {"name": uuid.uuid4().hex}
    assert keyed(nobody, "/v1/players", body, first).status_code == 201
    assert refusal(keyed(nobody, "/v1/players", body, second)) == (409, "name_taken")


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_claim_can_be_repeated_under_its_key(server, ada, bob, nobody, signed_in):
    cup, client, key = Cup(ada), bob if signed_in else nobody, uuid.uuid4().hex
    entrant = ada.ok("POST", f"{cup.path}/entrants", {"player": uuid.uuid4().hex})
    path, body = f"{cup.path}/entrants/{entrant['id']}/acceptance", {"claim_code": entrant["members"][0]["claim_code"]}
    first, *others = (answer.json() for answer in at_once(*[lambda: keyed(client, path, body, key)] * 4))
    assert (first["entrant"]["status"], others) == ("active", [first] * 3)
    assert Player(server.url, first["token"] or bob.token).ok("GET", "/v1/players/me")["name"] == first["name"]
    assert refusal(keyed(client, path, body, uuid.uuid4().hex)) == (403, "wrong_claim_code")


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

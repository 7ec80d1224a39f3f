import json
import socket

import pytest

from service.domain.names import name_key
from tests.servers import Player, refusal

PASS = {"type": "pass"}
TWO = [{"player": "me"}, {"house": "greedy"}]
TERMS = {"seed": 7, "options": {"copies": 2}}


@pytest.fixture(scope="module")
def table(server):
    """A game that no test here may change."""
    ada, bob = server.player(), server.player()
    game = ada.start(ada, bob)
    yield ada, bob, f"/v1/games/{game['id']}"
    assert ada.read(game) | {"server_time": 0} == game | {"server_time": 0}
    assert len(ada.ok("GET", "/v1/games", player="me")["items"]) == 1


@pytest.mark.parametrize("body", [b"{", b"{'turn': 1}", b"\xff", b'{"name": "\\ud800"}', b'{"turn": NaN}'])
@pytest.mark.parametrize("path", ["/v1/games", "/v1/players", "/v1/turns", "{game}/moves"])
def test_malformed_json(table, path, body):
    assert refusal(table[0].post(path.format(game=table[2]), content=body)) == (400, "malformed_json")


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("{game}/moves", [], "body"),
        ("{game}/moves", {"move": PASS}, "turn"),
        ("{game}/moves", {"turn": "1", "move": PASS}, "turn"),
        ("{game}/moves", {"turn": True, "move": PASS}, "turn"),
        ("{game}/moves", {"turn": 1, "move": PASS, "set": 0}, "set"),
        ("{game}/moves", {"turn": 1, "move": "pass"}, "move"),
        ("{game}/moves", {"turn": 1, "move": {"type": "fold"}}, "move.type"),
        ("{game}/moves", {"turn": 1, "move": {"type": "play", "card": "7"}}, "move.card"),
        ("{game}/moves", {"turn": 1, "move": {"type": "pass", "card": 7}}, "move.card"),
        ("{game}/moves?wait=soon", {"turn": 1, "move": PASS}, "wait"),
        ("{game}/moves?wait=nan", {"turn": 1, "move": PASS}, "wait"),
        ("{game}/moves?wiat=1", {"turn": 1, "move": PASS}, "wiat"),
        ("{game}/messages", {"text": "hi", "to": 9}, "to"),
        ("{game}/messages", {"text": "hi", "to": ["all"]}, "to"),
        ("{game}/messages", {"text": 5}, "text"),
        ("{game}/resignation", {"seat": "0"}, "seat"),
        ("/v1/turns", {"moves": {}}, "moves"),
        ("/v1/turns?after=x", {"moves": []}, "after"),
        ("/v1/games", None, "body"),
        ("/v1/games", {"ruleset": "chess", "seats": TWO}, "ruleset"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO * 6}, "seats"),
        ("/v1/games", {"ruleset": "criteria", "seats": [{}]}, "seats[0]"),
        ("/v1/games", {"ruleset": "criteria", "seats": [{}] * 101}, "seats"),  # counted before any is read
        ("/v1/tournaments", {"name": "a", "ruleset": "a", "format": "swiss", "tiebreaks": [0] * 101}, "tiebreaks"),
        ("/v1/games", {"ruleset": "criteria", "seats": [{"open": True, "house": "greedy"}]}, "seats[0]"),
        ("/v1/games", {"ruleset": "criteria", "seats": [*TWO, {"house": "clever"}]}, "seats[2].house"),
        ("/v1/games", {"ruleset": "criteria", "seats": [{"player": "no such"}]}, "seats[0].player"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO, "private": "yes"}, "private"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO, "colour": "red"}, "colour"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO, "seed": 1.5}, "seed"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO, "options": {"jokers": 2}}, "options.jokers"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO, "options": {"copies": 10**30}}, "options.copies"),
        ("/v1/games", {"ruleset": "criteria", "seats": TWO, "clock": {"move_seconds": "9"}}, "clock.move_seconds"),
    ],
)
def test_a_wrong_type_or_an_unknown_field_is_named(table, path, body, field):
    url = path.format(game=table[2])
    answer = table[0].post(url, content=b"null") if body is None else table[0].post(url, json=body)
    assert (refusal(answer), answer.json()["field"]) == ((422, "invalid_request"), field)
    assert answer.json()["detail"].startswith(f"{field}: ")


def test_a_name_that_would_take_minutes_to_normalise_is_refused_for_its_length(nobody):
    name = "a" + "\u0301" * 80_000 + "\u0316" * 80_000
    assert len(name_key(name)) <= 1000
    assert "GAMENIGHT_MAX_NAME_LENGTH" in nobody.post("/v1/players", json={"name": name}).json()["detail"]


def test_a_seat_that_is_only_a_name_is_told_to_be_an_object(table):
    answer = table[0].post("/v1/games", json={"ruleset": "criteria", "seats": ["me", "greedy"]})
    assert answer.json()["detail"] == "seats[0]: It must be a JSON object."


@pytest.mark.parametrize(
    "framing", ["Content-Length: 99\r\n\r\n{}", "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\nzz\r\n"]
)
def test_a_body_that_breaks_off_is_not_acted_on(server, framing):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"POST /v1/players HTTP/1.1\r\nHost: test\r\n{framing}".encode())
        connection.shutdown(socket.SHUT_WR)
        assert connection.makefile("rb").readline().split()[1] == b"400"


def test_a_missing_or_wrong_token(server, table, nobody):
    move = {"url": f"{table[2]}/moves", "json": {"turn": 1, "move": PASS}}
    assert refusal(nobody.post(**move)) == (401, "unauthorized")
    assert nobody.post(**move).headers["WWW-Authenticate"] == "Bearer"
    assert refusal(nobody.post(**move, auth=("ada", "secret"))) == (401, "invalid_token")
    assert refusal(Player(server.url, "gn_wrong").post(**move)) == (401, "invalid_token")
    assert refusal(Player(server.url, "gn_wrong").get(table[2])) == (401, "invalid_token")  # never a silent spectator


def test_someone_elses_seat(server, table):
    _, bob, game = table
    for other in (bob, server.player()):
        assert refusal(other.post(f"{game}/moves", json={"turn": 1, "seat": 0, "move": PASS})) == (403, "not_your_seat")
        assert refusal(other.post(f"{game}/resignation", json={"seat": 0})) == (403, "not_your_seat")
        assert refusal(other.get(game, params={"seat": 0})) == (403, "not_your_seat")
    assert refusal(server.operator().get(game, params={"seat": 0})) == (403, "not_your_seat")


def test_unknown_routes_and_methods_are_problems_with_cors(nobody):
    assert refusal(nobody.get("/v1/nothing")) == (404, "not_found")
    wrong = nobody.put("/v1/games", headers={"Origin": "http://localhost:5173"})
    assert (refusal(wrong), wrong.headers["Allow"]) == ((405, "method_not_allowed"), "GET, HEAD, OPTIONS, POST")
    assert wrong.headers["Access-Control-Allow-Origin"] == "*"
    assert "Authorization" in nobody.options("/v1/games").headers["Access-Control-Allow-Headers"]


def test_a_request_that_never_reaches_the_app_is_a_problem_too(nobody):
    too_long = nobody.get("/v1/games", params={"player": "x" * 5000})
    assert (refusal(too_long), too_long.headers["Access-Control-Allow-Origin"]) == ((414, "uri_too_long"), "*")
    assert refusal(nobody.get("/v1/games", headers={"Cookie": "x" * 9000})) == (431, "headers_too_large")
    assert refusal(nobody.request("G#T", "/v1/games")) == (400, "bad_request")


def test_a_number_that_ends_in_point_zero_is_an_integer_anywhere_in_a_body(ada):
    def as_floats(data):
        return json.loads(json.dumps(data), parse_int=float)

    game, same = (ada.create(ada, "greedy", **terms) for terms in (TERMS, as_floats(TERMS)))
    assert game["view"] == same["view"]
    assert ada.ok("POST", f"/v1/games/{game['id']}/messages", {"text": "hi", "seat": 0.0, "to": 1.0})["to"] == 1

    game = ada.create(ada, ada, ruleset="downdraft-skiing")
    first = {"turn": game["turn"], "seat": game["seat"], "move": game["view"]["legal_moves"][0]}
    ada.ok("POST", f"/v1/games/{game['id']}/moves", as_floats(first))
    game = ada.read(game)
    second = {"game": game["id"], "turn": game["turn"], "seat": game["seat"], "move": game["view"]["legal_moves"][0]}
    assert ada.ok("POST", "/v1/turns", {"moves": [as_floats(second)]})["results"] == [{"ok": True}]
    assert ada.read(game)["turn"] == first["turn"] + 2
    assert ada.post(f"/v1/games/{game['id']}/moves", json={"turn": 1.5, "move": PASS}).json()["field"] == "turn"


@pytest.mark.parametrize(
    ("body", "limit"),
    [
        (b"[" + b"[]," * 300_000 + b"0]", "GAMENIGHT_MAX_JSON_VALUES"),
        (json.dumps({"clock": dict.fromkeys(range(1001))}), "limited to 1000 fields"),
    ],
    ids=["values", "fields"],
)
def test_a_body_that_would_be_slow_to_read_is_refused_first(ada, body, limit):
    assert limit in ada.post("/v1/games", content=body).json()["detail"]


def test_a_body_that_no_route_reads_leaves_the_connection_usable(nobody):
    assert nobody.request("GET", "/healthz", content=iter([b"x" * 10] * 500)).is_success
    assert nobody.get("/healthz").is_success

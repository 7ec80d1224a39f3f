"""The API breaks no client of the last release. `make baseline` retakes that release's spec."""

import json
from pathlib import Path

import pytest

from tests.api.scenes import load_spec
from tests.compatibility.breaks import breaks

RELEASED = load_spec(Path(__file__).with_name("openapi.yaml"))
GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}


def test_the_spec_breaks_no_client_of_the_last_release():
    assert breaks(RELEASED, load_spec()) == []


def changed(*edits):
    """The released spec with edits, each a place and a value. A place begins at a path, or else at a schema."""
    spec = json.loads(json.dumps(RELEASED))
    for place, value in edits:
        *steps, last = place.split()
        node = spec["paths"] if place.startswith("/") else spec["components"]["schemas"]
        for step in steps:
            node = node[step] if isinstance(node, dict) else next(item for item in node if item["name"] == step)
        if value is GONE:
            del node[last]
        else:
            node[last] = value(node[last]) if callable(value) else value
    return spec


def plus(item):
    return lambda items: [item, *items]


def less(item):
    return lambda items: [other for other in items if other != item]


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


BREAKS = {
    "GET /v1/turns is gone": [("/v1/turns get", GONE)],
    "POST /v1/games: operationId has changed": [("/v1/games post operationId", "new_game")],
    "POST /v1/games: tags has changed": [("/v1/games post tags", ["tables"])],
    "GET /v1/games: a way of signing in, or of not doing so, is gone": [("/v1/games get security", [{"token": []}])],
    "GET /v1/games limit is gone": [("/v1/games get parameters limit name", "size")],
    "GET /v1/games limit is now required": [("/v1/games get parameters limit required", True)],
    "GET /v1/games limit has a tighter maximum": [("/v1/games get parameters limit schema maximum", 20)],
    "POST /v1/players body is now required": [("/v1/players post requestBody required", True)],
    "POST /v1/players 201 is gone": [("/v1/players post responses 201", GONE)],
    "POST /v1/games 202 is a new kind of success": [("/v1/games post responses 202", {"description": "Later."})],
    "GET /v1/tournaments/{id}/matches 200 text/csv is gone": [
        ("/v1/tournaments/{id}/matches get responses 200 content text/csv", GONE)
    ],
    "NewGame.private is gone": [("NewGame properties private", GONE)],
    "NewGame.clock is now required": [("NewGame required", plus("clock"))],
    "NewGame.seed can no longer be string": [("NewGame properties seed anyOf", [{"type": "integer"}])],
    "NewSeat.house has a tighter enum": [("NewSeat properties house enum", ["greedy"])],
    "NewMessage.text has a tighter pattern": [("NewMessage properties text pattern", "^[a-z]+$")],
    "NewTournament.format can no longer be league": [("NewTournament properties format enum", less("league"))],
    "NewTournament.rounds can no longer be null": [("NewTournament properties rounds type", "integer")],
    "CriteriaOptions.tiebreaker has another default": [("CriteriaOptions properties tiebreaker default", True)],
    "CriteriaPass.type has another const": [("CriteriaPass properties type const", "fold")],
    "Seat.house is gone": [("Seat properties house", GONE)],
    "Game.turn may now be missing": [("Game required", less("turn"))],
    "Game.id can now be null": [("Game properties id", {"anyOf": [TEXT, NULL]})],
    "Game.created_at has another format": [("Game properties created_at format", GONE)],
    "Game.sides[][] can no longer be integer": [("Game properties sides items items", TEXT)],
    "Result.scores[] can now be number": [("Result properties scores items type", "number")],
    "Standing.tiebreaks[] can now be string": [("Standing properties tiebreaks additionalProperties", TEXT)],
    "Event can no longer be GameStarted": [("Event anyOf", less(ref("GameStarted")))],
    "TurnsPlayed.results[] can now be Problem": [("TurnsPlayed properties results items anyOf", plus(ref("Problem")))],
    "PlayerRecord is gone": [("PlayerRecord", GONE), ("Tally", {}), ("Profile properties record items", ref("Tally"))],
    "Problem.detail is gone": [("Problem properties detail", GONE)],
    "the code game_over is no longer a 409": [("Problem x-codes game_over", 410)],
    "the code resync is no longer a 409": [("Problem x-codes resync", GONE)],
}

CURLING = {"type": "object", "properties": {"stones": {"type": "integer"}}, "required": ["stones"]}
ADDITIONS = {
    "a route": [("/v1/news", {"get": {"operationId": "get_news", "tags": ["news"], "responses": {}}})],
    "a parameter": [("/v1/games get parameters", plus({"name": "rated", "in": "query", "schema": TEXT}))],
    "a described refusal": [("/v1/games post responses 429", {"description": "Too many."})],
    "a field of a request": [("NewGame properties title", TEXT)],
    "a field of an answer": [("Game properties title", TEXT), ("Game required", plus("title"))],
    "an option": [("CriteriaOptions properties jokers", {"type": "integer", "default": 0})],
    "an enum value": [(f"{name} properties format enum", plus("ladder")) for name in ("NewTournament", "Tournament")],
    "a game": [
        ("Curling", CURLING),
        *((f"{union} anyOf", plus(ref("Curling"))) for union in ("View", "Move", "Event")),
    ],
    "a move": [("Fold", CURLING), ("CriteriaView properties legal_moves items anyOf", plus(ref("Fold")))],
    "a code": [("Problem x-codes too_many_friends", 429)],
    "a looser limit": [("NewTournament properties games_per_match maximum", 1000)],
    "a request that needs less": [("NewTournament required", less("format"))],
    "a request that takes more": [("NewTournament properties extra_games type", ["number", "null"])],
    "an answer that is never null": [("Seat properties name", TEXT)],
    "other words": [("Game description", "A table."), ("/v1/games get summary", "Find games")],
}


@pytest.mark.parametrize("told", BREAKS)
def test_a_break_is_named(told):
    assert told in breaks(RELEASED, changed(*BREAKS[told]))


@pytest.mark.parametrize("addition", ADDITIONS)
def test_an_addition_is_allowed(addition):
    assert breaks(RELEASED, changed(*ADDITIONS[addition])) == []

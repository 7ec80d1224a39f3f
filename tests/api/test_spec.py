import filecmp
import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from service.api.problems import problem_of
from service.domain import errors
from service.domain.games import RULESETS
from tests.api.scenes import Scenes
from tools.generate import PYTHON_SDK, SPEC, write_python_sdk, write_spec

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def spec(server):
    return server.anonymous().ok("GET", "/openapi.json")


def test_the_spec_and_the_sdk_are_not_stale(tmp_path):
    write_spec(tmp_path)
    write_python_sdk(tmp_path)
    fresh, kept = ({path.relative_to(root) for path in (root / PYTHON_SDK).rglob("*.py")} for root in (tmp_path, ROOT))
    stale = [path for path in [SPEC, *fresh & kept] if not filecmp.cmp(tmp_path / path, ROOT / path, shallow=False)]
    assert (stale, fresh ^ kept) == ([], set()), "run `make generate`"


def test_the_server_serves_that_spec_and_its_reference(spec, nobody):
    assert spec == json.loads(json.dumps(yaml.safe_load((ROOT / SPEC).read_text())))
    assert "swagger-ui" in nobody.get("/docs", follow_redirects=True).text


def test_every_operation_has_an_id_and_a_summary_and_every_json_body_an_example(spec):
    for path in spec["paths"].values():
        for operation in (value for key, value in path.items() if key != "parameters"):
            assert operation["operationId"] and operation["summary"]
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                assert "example" in body, operation["operationId"]
                jsonschema.validate(body["example"], {**spec, **body["schema"]})


def test_every_schema_parameter_and_request_field_is_described(spec):
    schemas = spec["components"]["schemas"]
    operations = [value for path in spec["paths"].values() for key, value in path.items() if key != "parameters"]
    things = dict(schemas)
    for place in [*spec["paths"].values(), *operations]:
        things |= {(place.get("operationId"), given["name"]): given for given in place.get("parameters", ())}
    for name, schema in schemas.items():
        if name.startswith("New"):
            things |= {(name, field): value for field, value in schema["properties"].items() if "$ref" not in value}
    assert [name for name, thing in things.items() if not thing.get("description")] == []


def test_every_time_is_a_date_time(spec):
    for name, schema in spec["components"]["schemas"].items():
        for field, value in schema.get("properties", {}).items():
            if re.fullmatch(r"(.*_)?at|deadline|server_time", field):
                assert value.get("anyOf", [value])[0].get("format") == "date-time", f"{name}.{field}"


def test_the_spec_lists_exactly_the_codes_that_the_source_gives(spec):
    source = "".join(path.read_text() for path in (ROOT / "service").rglob("*.py"))
    given = {(code, int(status)) for status, code in re.findall(r'_problem_response\(\s*(\d+),\s*"(\w+)"', source)}
    kinds = "Refusal|Unauthorized|Forbidden|NotFound|Conflict|Unprocessable|TooMany|Unavailable"
    for kind, code in re.findall(rf'\b({kinds})\(\s*"(\w+)",', source):
        given.add((code, problem_of(getattr(errors, kind)(code, "")).status))
    # These are named by their classes.
    given |= {("invalid_request", 422), ("illegal_move", 422), ("invalid_roster", 422), ("game_failed", 500)}
    assert given == set(spec["components"]["schemas"]["Problem"]["x-codes"].items()), "see service/api/codes.py"


def test_each_message_of_a_stream_fits_its_schema(spec, server):
    scenes = Scenes(server)
    streams = {
        "/v1/games/{id}".format(**scenes.ended_game()): "StreamEventsMessage",
        "/v1/tournaments/{id}".format(**scenes.finished_tournament()): "StreamTournamentEventsMessage",
    }
    for path, schema in streams.items():
        messages = re.findall(
            r"^event: (\w+)\ndata: (.*)", scenes.player.get(f"{path}/events/stream").text, re.MULTILINE
        )
        assert len({name for name, _ in messages}) == 2
        validator = jsonschema.Draft202012Validator({**spec, "$ref": f"#/components/schemas/{schema}"})
        for name, data in messages:
            validator.validate({"event": name, "data": json.loads(data)})


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_what_the_hot_routes_send_fits_its_schema(spec, ada, rules):
    def check(name, data):
        jsonschema.Draft202012Validator({**spec, "$ref": f"#/components/schemas/{name}"}).validate(data)
        return data

    check("Game", ada.create(*[ada] * rules.usual_seats, ruleset=rules.id, clock={"move_seconds": 600}, seed=1))
    turns = check("Turns", ada.ok("GET", "/v1/turns"))
    for _ in range(4):
        moves = [
            {"game": game["id"], "turn": game["turn"], "seat": game["seat"], "move": game["view"]["legal_moves"][0]}
            for game in turns["items"]
        ]
        turns = check("TurnsPlayed", ada.ok("POST", "/v1/turns", {"moves": [*moves, {}]}, events=True))
        assert [result["ok"] for result in turns["results"]] == [True] * len(moves) + [False]
    game = turns["items"][0]
    check("Game", ada.play(game).json())
    check("ScoreSheet", ada.read(game, "/score"))

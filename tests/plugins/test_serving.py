"""A plug-in on a real server: as it is installed, upgraded and removed."""

import copy
import json
import random
import subprocess
from pathlib import Path

import numpy
import pytest

from gamenight_client import Runner, models
from gamenight_client.wire import parse_event
from service.domain.games import registered
from service.domain.replay import Mismatch, parse_replay, verify
from tests.plugins import pebbles
from tests.servers import GAMENIGHT, Server, eventually, refusal

ROOT = Path(__file__).parents[2]
AGAINST_SEARCH = [{"player": "me"}, {"house": "search"}]


def install(server, **entry_points):
    """Do what pip would: put a package with these entry points where the server's next start finds it."""
    folder = server.folder / "site/stranger-1.0.dist-info"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "METADATA").write_text("Metadata-Version: 2.1\nName: stranger\nVersion: 1.0\n")
    lines = [f"{name} = tests.plugins.pebbles:{box}" for name, box in entry_points.items()]
    (folder / "entry_points.txt").write_text("\n".join(["[gamenight.games]", *lines]))
    server.env["PYTHONPATH"] = f"{folder.parent}:{ROOT}"
    return server


def create_cup(organiser, ruleset):
    return organiser.ok("POST", "/v1/tournaments", {"name": "Cup", "ruleset": ruleset, "format": "round_robin"})


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("plugins"), games="pebbles, criteria, chess")
    with install(server, pebbles="BOX", broken="NO_SUCH_BOX"):
        yield server


def test_only_the_listed_games_are_offered_and_the_log_names_what_is_left_out(served):
    ada = served.player()
    assert [ruleset["id"] for ruleset in ada.ok("GET", "/v1/rulesets")["items"]] == ["pebbles", "criteria"]
    refused = ada.post("/v1/games", json={"ruleset": "winter-war", "seats": AGAINST_SEARCH})
    assert refusal(refused) == (422, "invalid_request")
    logged = [json.loads(line)["message"] for line in served.output().splitlines() if line.startswith("{")]
    assert any("The game broken" in line for line in logged)
    assert any("GAMENIGHT_GAMES lists 'chess'" in line for line in logged)


def test_the_spec_is_the_same_whatever_is_served(served, nobody):
    assert served.anonymous().ok("GET", "/openapi.json") == nobody.ok("GET", "/openapi.json")


def test_a_ruleset_gives_its_schemas_and_assets(served):
    nobody = served.anonymous()
    ruleset = nobody.ok("GET", "/v1/rulesets/pebbles")
    assert ruleset["house_bots"] == ["random", "search"]
    assert "pebbles" in ruleset["move_schema"]["$defs"]["CriteriaPass"]["properties"]
    assert "heap" in ruleset["view_schema"]["$defs"]["CriteriaView"]["properties"]
    assert {"Passed", "GameEnded"} <= ruleset["event_schema"]["$defs"].keys()
    assert [nobody.get(path).status_code for path in ruleset["assets"].values()] == [200] * 3


def test_the_sdk_plays_it_and_keeps_every_field(served):
    client, sent = served.player().sdk(), []

    def choose(view, context):
        assert (view.seat, view.options.to_dict(), view.move_ranges) == (0, {}, [])
        assert view.heap == view["heap"] and view["legal_moves"] == view.to_dict()["legal_moves"]
        assert all(event.left == event["left"] for event in context.events if event.type_ == "play")
        sent.append(random.Random(view.heap).choice(view.legal_moves))
        return sent[-1]

    (game,) = Runner(client, choose).run([client.create_game("pebbles", AGAINST_SEARCH)])
    assert game.result.reason == "completed"
    replay = client.replay(game.id)
    assert [move.move.to_dict() for move in replay.moves if move.seat == 0] == [move.to_dict() for move in sent]
    assert sum(move.move.pebbles for move in replay.moves) == 10
    events = list(client.events(game.id))
    assert sum(event.move["pebbles"] for event in events if isinstance(event, models.MovePlayed)) == 10
    assert [event.left for event in events if event.type_ == "play"][-1] == 0


def test_the_sdk_keeps_the_fields_of_an_event_that_has_one_of_our_tags():
    data = {"id": 4, "turn": 1, "type": "criteria.card_played", "card": "AS"}
    assert parse_event(data).to_dict() == data


def test_a_field_of_a_move_is_the_same_by_key_and_by_attribute():
    move = models.CriteriaPlay.from_dict({"type": "play", "card": 1, "speed": 1})
    move["card"], move["speed"] = 2, 3
    assert (move.card, move.speed, move["card"], "card" in move) == (2, 3, 2, True)
    assert copy.deepcopy(move).to_dict() == {"type": "play", "card": 2, "speed": 3}
    assert numpy.random.default_rng(0).choice([move, move]) is move


def test_it_has_tournaments(served):
    ada = served.player()
    cup = create_cup(ada, "pebbles")
    path = f"/v1/tournaments/{cup['id']}"
    for house in ("random", "search"):
        ada.ok("POST", f"{path}/entrants", {"name": house.title() + " bot", "house": house})
    ada.ok("POST", f"{path}/start")
    eventually(lambda: ada.ok("GET", path)["status"] == "finished")


def test_its_plain_starter_plays_in_the_arena(served):
    def gamenight(*arguments):
        return subprocess.run([*GAMENIGHT, *arguments], env=served.env, cwd=served.folder, capture_output=True)

    assert gamenight("bot", "new", "pebbles").returncode == 0
    contest = gamenight("arena", "pebbles", "pebbles_bot.py", "random", "--games", "10", "--jobs", "0")
    assert b"10 games" in contest.stdout and b"failed" not in contest.stdout, contest.stderr


def test_a_game_is_only_ever_played_by_the_rules_that_dealt_it(tmp_path):
    server = Server(tmp_path)
    with install(server, pebbles="BOX"):
        ada = server.player()
        kept, orphaned, aborted = (ada.create(ada, "search", ruleset="pebbles") for _ in range(3))
        other = ada.create(ada, "random")
        _, other_cup = (create_cup(ada, ruleset) for ruleset in ("pebbles", "criteria"))

    with install(server):
        shown = ada.read(orphaned)
        assert (shown["status"], shown["rules_version"], shown["view"]) == ("active", 1, None)
        assert refusal(ada.play(orphaned)) == (409, "rules_unavailable")
        assert refusal(ada.post(f"/v1/games/{orphaned['id']}/resignation", json={})) == (409, "rules_unavailable")
        assert refusal(ada.get(f"/v1/games/{orphaned['id']}/events")) == (409, "rules_unavailable")
        assert other["id"] in [game["id"] for game in ada.ok("GET", "/v1/games", player="me")["items"]]
        assert other_cup["id"] in [cup["id"] for cup in ada.ok("GET", "/v1/tournaments")["items"]]
        assert ada.get(f"/v1/players/{ada.name}").is_success
        assert [turn["id"] for turn in ada.ok("GET", "/v1/turns", events=True)["items"]] == [other["id"]]
        assert ada.delete(f"/v1/games/{aborted['id']}").is_success

    with install(server, pebbles="SECOND_WITH_FIRST"):
        three = {"type": "pass", "pebbles": 3}
        assert refusal(ada.play(kept, three)) == (422, "illegal_move")
        assert ada.play(ada.create(ada, "search", ruleset="pebbles"), three).is_success
        assert ada.finish(ada.read(orphaned))["result"]["reason"] == "completed"
        assert ada.read(aborted)["status"] == "aborted"
        replay = ada.read(orphaned, "/replay", frames=True)

    assert replay["rules_version"] == 1 and replay["frames"]
    with registered(pebbles.SECOND_WITH_FIRST):
        assert verify(parse_replay(replay)) == len(replay["moves"])
    with registered(pebbles.SECOND_ALONE), pytest.raises(Mismatch, match="version 1"):
        verify(parse_replay(replay))

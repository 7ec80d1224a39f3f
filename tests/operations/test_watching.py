"""Metrics, logs and retention, on two API hosts."""

import json
import subprocess

import pytest
from prometheus_client.parser import text_string_to_metric_families
from redis import Redis

from tests.servers import GAMENIGHT, Player, Server, eventually, refusal
from tests.tournaments.served import Cup


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), log_level="info", retention_days=4 / 86_400) as running:
        yield running


def metric(client, name, **labels):
    samples = [s for family in text_string_to_metric_families(client.get("/metrics").text) for s in family.samples]
    return sum(s.value for s in samples if s.name == f"gamenight_{name}" and labels.items() <= s.labels.items())


def test_metrics_add_up_across_processes_and_outlive_them(tmp_path, server, nobody, ada):
    turns = metric(nobody, "turns_total", ruleset="winter-war")
    with Server(tmp_path, "api", **server.stores) as other:
        for client in (nobody, other.anonymous(), other.anonymous()):
            client.get("/v1/rulesets/chess")
        eventually(lambda: metric(nobody, "api_processes") == 2)
        game = ada.create(ada, "random", ruleset="winter-war")
        with Player(other.url).stream("GET", f"/v1/games/{game['id']}/events/stream"):
            eventually(lambda: metric(nobody, "waiters") == 1)
        eventually(lambda: metric(nobody, "requests_total", operation="get_ruleset", status="404") == 3)
    assert metric(nobody, "request_seconds_count", operation="get_ruleset") == 3
    assert metric(nobody, "games", ruleset="winter-war", status="active") == 1
    assert ada.finish(game)["turn"] - 1 == metric(nobody, "turns_total", ruleset="winter-war") - turns
    assert metric(nobody, "games", ruleset="winter-war", status="active") == 0


def test_logs_are_json_with_request_ids_and_no_secret(server, ada, nobody):
    ticket = ada.ok("POST", "/v1/tokens", {"kind": "ticket"})["token"]
    game = ada.create(ada, {"invite": True}, private=True)
    code = game["seats"][1]["invite_code"]
    nobody.get(f"/v1/games/{game['id']}", params={"ticket": ticket, "invite_code": code})
    nobody.get(f"/v1/players/{ada.token}")
    assert ada.get("/v1/players/me", headers={"X-Request-ID": "mine-1"}).headers["X-Request-ID"] == "mine-1"
    made_up = ada.get("/v1/players/me", headers={"X-Request-ID": '"; no'}).headers["X-Request-ID"]
    lines = [json.loads(line) for line in server.output().partition("Ctrl-C stops it.\n")[2].splitlines()]
    by_id = {line.get("request_id"): line for line in lines}
    for id in ("mine-1", made_up):
        assert (by_id[id]["message"], by_id[id]["status"], by_id[id]["player"]) == ("GET /v1/players/me", 200, ada.name)
    assert not [secret for secret in (ada.token, ticket, code, server.operator().token) if secret in server.output()]


def test_retention_deletes_ended_games_whole_but_not_live_ones_or_a_tournaments(server, ada):
    live, (kept,) = ada.create(ada, "greedy"), Cup(ada, bots=2).start().finished().games()
    ended = ada.create(ada, "greedy")
    ada.ok("POST", f"/v1/games/{ended['id']}/resignation")
    eventually(lambda: ada.get(f"/v1/games/{ended['id']}").status_code == 404)
    assert [game["id"] for game in ada.ok("GET", "/v1/games", player="me")["items"]] == [live["id"]]
    assert ada.read({"id": kept})["result"]
    assert ada.ok("GET", "/v1/players/me")["record"][0]["losses"] == 1
    redis = Redis.from_url(server.redis_url)
    assert not [key for key in redis.scan_iter("gn:*", 1000) if ended["id"].encode() in key + _members(redis, key)]


def _members(redis, key):
    return b" ".join(redis.zrange(key, 0, -1)) if redis.type(key) == b"zset" else b""


def test_a_new_operator_token_revokes_the_old(server):
    old = server.operator()
    command = [*GAMENIGHT, "operator-token", "--data-dir", server.folder / "data"]
    token = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    assert refusal(old.get("/v1/tokens")) == (401, "invalid_token")
    assert server.operator().token == token
    assert server.operator().get("/v1/tokens").is_success

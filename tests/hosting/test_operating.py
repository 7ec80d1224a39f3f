"""What the operator decides: whose bots are hosted, their budgets, and what happens without a sandbox or an archive."""

import os
import subprocess

import pytest

from service.settings import variable
from tests.hosting.helpers import after_the_trial, ended, hosted_bot, post_version, program
from tests.hosting.test_versions import zipped
from tests.servers import GAMENIGHT, Server, eventually, refusal
from tests.stores import RedisServer

LIMITS = {
    "max_bots": 2,
    "max_upload_bytes": 5000,
    "max_upload_files": 2,
    "max_uploads_per_hour": 6,
    "max_cpu_seconds_per_day": 1.5,
}
BURN = "import time; end = time.process_time() + {}; exec('while time.process_time() < end: pass')"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"turn_cpu_seconds": 0.5, "bot_processes": 2, "logged_games": 2, "archive_after_seconds": 0}
    with Server(tmp_path_factory.mktemp("server"), hosting="approved", **settings, **LIMITS) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture
def owner(server, ada):
    server.operator().ok("PUT", f"/v1/players/{ada.name}/approval")
    return ada


def assert_limited(answer, code, limit):
    assert refusal(answer)[1] == code
    assert f"{LIMITS[limit]} ({variable(limit)})" in answer.json()["detail"]


def sandboxes(server):
    return [process for process in server.children() if process.is_running() and process.name() == "bwrap"]


def test_an_upload_needs_the_approval_that_its_refusal_names(server, ada, bob):
    answer = post_version(ada, "hopeful")
    assert refusal(answer) == (403, "approval_needed")
    assert f"gamenight approve {ada.name}" in answer.json()["detail"]
    subprocess.run([*GAMENIGHT, "approve", ada.name, "--url", server.url], env=server.env, check=True)
    hosted_bot(ada, name="hopeful")
    hosting = ada.ok("GET", "/v1/hosting")
    assert hosting["account"]["approved"] and hosting["limits"]["bots"] == 2
    assert "python" in [language["id"] for language in hosting["languages"]]
    server.operator().ok("DELETE", f"/v1/players/{ada.name}/approval")
    answer = bob.post("/v1/games", json={"ruleset": "criteria", "seats": [{"player": "hopeful"}]})
    assert refusal(answer) == (403, "approval_needed")


def test_uploads_have_limits(owner):
    assert_limited(post_version(owner, "a", "#" * 5001), "body_too_large", "max_upload_bytes")
    many = post_version(owner, "a", zipped({"bot.py": program(), "b": "", "c": ""}), "bot.zip")
    assert (refusal(many)[1], many.json()["detail"]) == ("invalid_bot", "A bot may have at most 2 files.")
    assert post_version(owner, "a").is_success and post_version(owner, "b").is_success
    assert_limited(post_version(owner, "c"), "too_many_bots", "max_bots")
    assert post_version(owner, "a").is_success
    assert_limited(post_version(owner, "a"), "too_many_uploads", "max_uploads_per_hour")


def test_overruns_are_faults_and_challengers_cannot_use_up_the_owners_budget(owner, bob):
    bot = hosted_bot(owner, after_the_trial(f"turn['turn'] > 2 and exec({BURN.format(0.6)!r}, globals())"))
    body = {"ruleset": "criteria", "seats": [{"house": "random"}, {"player": bot}]}
    game = ended(bob, bob.ok("POST", "/v1/games", body))
    assert owner.ok("GET", f"/v1/bots/{bot}/faults")["items"][0]["kind"] == "timeout"
    assert game["seats"][1]["cpu_seconds"] > 1.5
    assert_limited(bob.post("/v1/games", json=body), "cpu_budget", "max_cpu_seconds_per_day")
    assert post_version(owner, bot).is_success


def test_more_bots_than_processes_all_play_and_then_hold_none(server, bob):
    owners = [server.player() for _ in range(3)]
    for player in owners:
        server.operator().ok("PUT", f"/v1/players/{player.name}/approval")
    bots = [{"player": hosted_bot(player)} for player in owners]
    games = [bob.create(bots[number % 3], bots[(number + 1) % 3]) for number in range(6)]
    assert not any(seat["faults"] for game in games for seat in ended(bob, game)["seats"])
    eventually(lambda: not sandboxes(server))

    def logged():
        return [
            bool(answer.is_success and answer.json()["items"])
            for answer in (owners[0].get(f"/v1/games/{game['id']}/logs") for game in games)
        ]

    eventually(lambda: logged() == [False, False, False, True, False, True])  # its newest two, from the archive


def assert_off_but_playing(server, reason, remedy):
    ada = server.player()
    hosting = eventually(lambda: not (found := ada.ok("GET", "/v1/hosting"))["available"] and found)
    assert reason in hosting["reason"] and remedy in hosting["remedy"]
    answer = post_version(ada, "bot")
    assert refusal(answer) == (409, "hosting_off") and remedy in answer.json()["detail"]
    assert ada.finish(ada.create(ada, "greedy"))["status"] == "finished"


def test_without_a_working_sandbox_hosting_is_off_and_all_else_runs(tmp_path):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    server = Server(tmp_path, hosting="everyone")
    server.env["PATH"] = f"{tmp_path}{os.pathsep}{server.env['PATH']}"
    with server:
        assert_off_but_playing(server, "No permissions", "user namespaces")
        assert "This machine hosts no bots" in server.output()


def test_without_an_archive_hosting_is_off_and_all_else_runs(tmp_path):
    with RedisServer(tmp_path / "store") as store, Server(tmp_path, hosting="everyone", redis_url=store.url) as server:
        assert_off_but_playing(server, "no archive", "--archive-url")

"""Ladders through the API, the SDK and the command, with remote bots."""

import csv
import signal
import subprocess
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from gamenight.cli import app
from service.domain.games import RULESETS
from service.store import due, queues
from service.store.store import Store
from tests.ladders.served import await_rest, quick_ladder, running
from tests.servers import GAMENIGHT, eventually, refusal


def games_of(client, ladder, **filters):
    return client.ok("GET", "/v1/games", ladder=ladder, limit=200, **filters)["items"]


def test_every_game_has_a_public_ladder_that_stores_nothing(server, nobody):
    listed = [ladder["id"] for ladder in nobody.ok("GET", "/v1/ladders")["items"] if ladder["organiser"] is None]
    assert listed == list(RULESETS)
    lines = nobody.ok("GET", "/v1/ladders/tobogganists/standings")["items"]
    assert {line["name"]: line["status"] for line in lines}["greedy"] == "house"
    assert not Store(server.redis_url).redis.keys("gn:ladder*:tobogganists")
    assert refusal(nobody.get("/v1/ladders/chess")) == (404, "ladder_not_found")


def test_remote_bots_are_ranked_and_the_ladder_rests_and_ends(server, ada, bob, nobody):
    id, ladders = quick_ladder(ada, final_games_per_entrant=5), ada.sdk().ladders
    with running(ada, id), running(bob, id):
        await_rest(ada, id)
        eventually(lambda: not due.scheduled(Store(server.redis_url), queues.LADDERS, [id]))
        ladders.end(id)
        assert refusal(bob.post(f"/v1/ladders/{id}/entrants", json={"player": "me", "label": "late"}))[1] == (
            "ladder_closed"
        )
        ended = ladders.wait_for_end(id)

    games = games_of(nobody, id)
    assert len(games) == ended.games and {game["ladder"] for game in games} == {id}
    lines = ladders.standings(id)
    assert [line.rank for line in lines] == [1, 2, 3, 4, 5, 6]
    played = Counter(seat["name"] for game in games for seat in game["seats"])
    assert {line.name: line.games for line in lines} == played
    assert all(line.low <= line.rating <= line.high for line in lines)

    record, grid = ladders.entrant(id), ladders.head_to_head(id)
    losses = games_of(ada, id, player="me", outcome="loss")
    assert sum(side.score.losses for side in record.by_seat) == len(losses)
    assert sum(rival.score.losses for rival in record.by_rival) == len(losses)
    assert sum(row[grid.names.index(ada.name)].wins for row in grid.scores) == len(losses)

    rows = list(csv.DictReader(ladders.export(id).decode("utf-8-sig").splitlines()))
    assert [(row["name"], float(row["rating"])) for row in rows] == [(line.name, line.rating) for line in lines]
    assert [notice["type"] for notice in ada.ok("GET", "/v1/feed")["items"]] == ["placed", "ladder_ended"]
    assert not any(game["ladder"] for game in nobody.ok("GET", "/v1/games")["items"])


def test_a_game_cannot_be_called_off_and_a_staller_loses_and_is_benched(server, ada):
    id, ladders = quick_ladder(ada, precision=50, clock={"move_seconds": 0.1}), ada.sdk().ladders
    ladders.enter(id)
    assert ladders.get(id).games_in_play == 0
    ladders.set_presence(id, 5)
    game = eventually(lambda: games_of(ada, id, player="me"))[0]
    assert refusal(ada.delete(f"/v1/games/{game['id']}")) == (409, "game_started")
    *_, record = ladders.follow_placement(id)
    assert (record.status, record.rank) == ("benched", None)
    assert sum(side.score.losses for side in record.by_seat) == record.games >= 5
    (notice,) = (notice for notice in ada.ok("GET", "/v1/feed")["items"] if notice["type"] == "benched")
    assert notice["ladder"] == id and "ran out of time" in notice["text"]
    ladders.set_presence(id, 0)
    assert ladders.enter(id).status == "active"
    ladders.delete(id)
    assert not Store(server.redis_url).redis.keys(f"gn:ladder*:{id}")
    assert list(ladders.find(player="me")) == []


def test_one_bot_cannot_keep_a_ladder_changing(ada):
    path = f"/v1/ladders/{quick_ladder(ada)}/entrants"
    answers = [ada.post(path, json={"player": "me", "label": str(label)}) for label in range(31)]
    assert [len(answer.json()["versions"]) for answer in answers[:30]] == [1] * 30
    assert refusal(answers[30]) == (429, "too_many_requests")


def test_it_ends_by_itself_at_its_time(ada):
    id = quick_ladder(ada, ends_at=datetime.now(UTC) + timedelta(seconds=0.5))
    assert ada.sdk().ladders.wait_for_end(id).games == 0


def test_only_the_organiser_brings_back_a_bot_that_the_organiser_removed(ada, bob):
    path = f"/v1/ladders/{quick_ladder(ada)}/entrants"
    assert refusal(ada.post(path, json={"player": bob.name})) == (403, "not_your_entrant")
    bob.ok("POST", path, {"player": "me"})
    ada.ok("DELETE", f"{path}/{bob.name}")
    bob.ok("DELETE", f"{path}/me")
    assert refusal(bob.post(path, json={"player": "me"})) == (403, "entrant_removed")
    assert ada.ok("POST", path, {"player": bob.name})["status"] == "active"


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"ruleset": "chess"}, "ruleset"),
        ({"entrants_per_table": 50}, "entrants_per_table"),
        ({"ends_at": "2001-01-01T00:00:00Z"}, "ends_at"),
        ({"options": {"colour": 1}}, "options"),
    ],
)
def test_terms_that_cannot_work_are_refused_by_name(ada, terms, field):
    answer = ada.post("/v1/ladders", json={"name": "Ladder", "ruleset": "criteria", **terms})
    assert answer.status_code == 422 and answer.json()["field"].startswith(field)


def test_bot_run_and_the_ladder_commands(server, ada, bob, tmp_path):
    def run(*arguments):
        result = CliRunner().invoke(app, ["ladder", *arguments, "--url", server.url, "--token", ada.token])
        assert result.exit_code == 0, result.output
        return result.stdout

    id = quick_ladder(ada, "[bold]Cup")
    for version, move in enumerate(["0", "-1"], 1):
        (tmp_path / "bot.py").write_text(f"def choose(view):\n    return view.legal_moves[{move}]\n")
        command = [*GAMENIGHT, "bot", "run", "bot.py", "--ladder", id, "--url", server.url, "--token", bob.token]
        with subprocess.Popen([*command, "--at-once", "2"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as bot:
            bot.stdout.readline()
            assert bot.stdout.readline().startswith(f"Version {version} is on the ladder")
            while bob.sdk().ladders.entrant(id).games < 3:
                assert len(games_of(bob, id, player="me", status="active")) <= 2
                time.sleep(0.05)
            bot.send_signal(signal.SIGINT)
            bot.communicate(timeout=60)
        assert bot.returncode == 0
        assert games_of(bob, id, player="me", status="active") == []

    assert "[bold]Cup" in run("list", "--mine") and bob.name in run("standings", f"{server.url}/#/ladders/{id}")
    assert f"{bob.name}, version 2: " in run("show", id, bob.name)
    run("change", id, "--final-games-per-entrant", "0")
    assert "ended" in run("end", id, "--wait") and "ended" in run("watch", id)
    assert "rank,name,version" in run("export", id)
    pairs = run("create", "Pairs", "downdraft-skiing", "--entrants-per-table", "3").strip()
    assert "has entered" in run("enter", pairs, ada.name)
    run("withdraw", pairs, ada.name)
    run("delete", pairs, "--yes")

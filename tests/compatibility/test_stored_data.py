"""What any release stored opens whole, and plays on."""

import gzip
import json
import subprocess

import pytest

from service.archive import tables
from service.domain.games import RULESETS
from service.domain.replay import parse_replay, verify
from service.store.backup_file import Row, read
from service.store.format import FORMAT
from tests.archive.helpers import await_archiver
from tests.chaos.players import Witness
from tests.compatibility.data_set import body_of, folder_of
from tests.compatibility.records import PASSWORD
from tests.servers import GAMENIGHT, Player, Server, eventually
from tests.stores import RedisServer

FREE_TO_CHANGE = {"server_time", "deadline", "title", "detail"}


def differences(then, now, path):
    """Where `now` no longer says what `then` did. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        keys = then.keys() - FREE_TO_CHANGE
        return [at for key in keys for at in differences(then[key], now.get(key, ...), f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [at for n, pair in enumerate(zip(then, now, strict=True)) for at in differences(*pair, f"{path}[{n}]")]
    return [] if then == now else [path]


def test_differences_allow_only_additions():
    then = {"a": [{"b": 1, "c": None}], "d": [1], "server_time": 1}
    assert differences(then, then | {"e": 2, "server_time": 2}, "") == []
    assert sorted(differences(then, {"a": [{"b": 2}], "d": [1, 2]}, "")) == [".a[0].b", ".a[0].c", ".d"]


def assert_same_answers(client, answers):
    for then in answers:
        now = client.get(then["path"], headers={"Authorization": f"Bearer {then['token']}"})
        assert (now.status_code, differences(then["body"], body_of(now), then["path"])) == (then["status"], [])


def answers_of(format):
    return json.loads(gzip.decompress((folder_of(format) / "answers.json.gz").read_bytes()))


def test_a_deployment_without_an_archive_works_as_it_did_and_can_gain_one_later(tmp_path, postgres):
    with RedisServer(tmp_path / "store") as store:
        plain = Server(tmp_path, redis_url=store.url, archive_after_seconds=0)
        subprocess.run([*GAMENIGHT, "restore", folder_of(1) / "data.backup"], env=plain.env, check=True)
        games = len(store.redis.keys("gn:game:*"))
        with plain:
            assert_same_answers(plain.anonymous(), answers_of(1))
        assert len(store.redis.keys("gn:game:*")) == games

        grown = Server(tmp_path, redis_url=store.url, archive_url=postgres.new_database(), archive_after_seconds=0)
        with grown:
            await_archiver(grown)
            assert len(store.redis.keys("gn:game:*")) < games / 2
            assert_same_answers(grown.anonymous(), answers_of(1))
            assert f"all {games} games are queued" in grown.output()
        refused = subprocess.run([*GAMENIGHT, "worker"], env=plain.env, capture_output=True, text=True, timeout=60)
        assert (refused.returncode, "Name it with --archive-url" in refused.stderr) == (1, True)


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_a_data_set_gives_the_answers_it_gave_and_plays_on(tmp_path, format):
    folder, server = folder_of(format), Server(tmp_path, archive_after_seconds=0, webhook_networks="")
    answers = answers_of(format)
    subprocess.run([*GAMENIGHT, "restore", folder / "data.backup"], env=server.env, check=True)
    with server:
        client = server.anonymous()
        assert_same_answers(client, answers)  # from format 1, games are moving to the archive meanwhile
        await_archiver(server)
        assert_same_answers(client, answers)
        if format >= 2:
            signed_in = Player(server.url, client.sdk().account.sign_in("ada", PASSWORD).token)
            assert "recovery_link_made" in {notice["type"] for notice in signed_in.ok("GET", "/v1/feed")["items"]}

        games = {then["body"]["id"]: then["body"] for then in answers if "view" in then["body"]}.values()
        live = [game["id"] for game in games if game["status"] == "active"]
        for status in ("active", "finished"):
            assert len({game["ruleset"] for game in games if game["status"] == status}) >= 6
        (cup,) = client.ok("GET", "/v1/tournaments", status="running")["items"]
        first, second = dict.fromkeys(then["token"] for then in answers)
        with Witness(server.url, "ada", 1, first) as ada, Witness(server.url, "Zoë", 1, second):
            eventually(lambda: ada.tournaments.get(cup["id"]).status == "finished", 120)
            eventually(lambda: all(ada.game(id).result for id in live), 120)
            for game in games:
                if game["status"] != "waiting" and game["rules_version"] == RULESETS[game["ruleset"]].version:
                    verify(parse_replay(ada.request("GET", f"/v1/games/{game['id']}/replay")))


def test_the_newest_data_set_has_rows_in_every_table_of_the_archive():
    filled = {record.table for record in read(folder_of(FORMAT) / "data.backup") if isinstance(record, Row)}
    assert filled == set(tables.metadata.tables) - {tables.identity.name}

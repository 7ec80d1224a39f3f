"""What any release stored opens whole, and plays on."""

import gzip
import json
import subprocess

import pytest

from service.domain.games import RULESETS
from service.domain.replay import parse_replay, verify
from service.store.format import FORMAT
from tests.chaos.players import Witness
from tests.compatibility.data_set import folder_of
from tests.servers import GAMENIGHT, Server, eventually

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


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_a_data_set_gives_the_answers_it_gave_and_plays_on(tmp_path, format):
    folder, server = folder_of(format), Server(tmp_path)
    answers = json.loads(gzip.decompress((folder / "answers.json.gz").read_bytes()))
    subprocess.run([*GAMENIGHT, "restore", folder / "data.backup"], env=server.env, check=True)
    with server:
        client = server.anonymous()
        for then in answers:
            now = client.get(then["path"], headers={"Authorization": f"Bearer {then['token']}"})
            assert (now.status_code, differences(then["body"], now.json(), then["path"])) == (then["status"], [])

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

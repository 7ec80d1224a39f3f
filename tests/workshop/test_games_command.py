"""`gamenight games`, the SDK's methods behind it, and `verify` on many replays."""

import gzip
import json
from datetime import date, timedelta

import pytest


@pytest.fixture
def played(server, ada, bob, home, monkeypatch):
    """Ada has beaten bob in private, and resigned against greedy."""
    monkeypatch.setenv("GAMENIGHT_URL", server.url)
    monkeypatch.setenv("GAMENIGHT_TOKEN", ada.token)
    won = bob.ok("POST", f"/v1/games/{ada.start(ada, bob, private=True)['id']}/resignation")
    lost = ada.ok("POST", f"/v1/games/{ada.create(ada, 'greedy')['id']}/resignation")
    return won["id"], lost["id"]


def test_list_and_show(gamenight, played, ada, bob):
    won, lost = played
    shown = gamenight("games", "list", "--mine", "--status", "finished", "--status", "active").stdout
    assert shown.index(lost) < shown.index(won) and f"{ada.name} won by resignation" in shown
    for flags in (["--outcome", "win"], ["--rival", bob.name, "--since", date.today() - timedelta(1)]):
        assert json.loads(gamenight("games", "list", *flags, "--json").stdout)["id"] == won
    assert gamenight("games", "list", "--mine", "--until", "2020-01-01").stdout == "No game fits.\n"
    assert "no day" in gamenight("games", "list", "--since", "2020-13-01", status=1).stderr
    assert "finished: greedy won by resignation" in gamenight("games", "show", lost).stdout
    assert "There is no game" in gamenight("games", "show", "nothing", status=1).stderr


def test_an_export_verifies_and_a_bad_line_is_named(gamenight, played, ada, home):
    assert "Wrote 2 replays" in gamenight("games", "export", "--mine").stdout
    assert [replay.id for replay in ada.sdk().games.replays(player="me")] == list(played[::-1])
    assert "Verified 2 replays" in gamenight("verify", "replays.jsonl.gz").stdout

    packed = (home / "replays.jsonl.gz").read_bytes()
    first, second = gzip.decompress(packed).splitlines()
    (home / "one.json").write_bytes(first)
    (home / "edited.jsonl").write_bytes(first + b"\r\n\r\n" + second.replace(b'"seed":"', b'"seed":"0'))
    said = gamenight("verify", ".", status=1).stderr
    assert "Line 3 of edited.jsonl does not verify" in said and "1 of 5 replays do not verify" in said
    (home / "short.gz").write_bytes(packed[:-20])
    assert "Cannot read short.gz" in gamenight("verify", "one.json", "short.gz", status=1).stderr

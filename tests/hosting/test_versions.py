"""Uploading and steering versions, through the API, the SDK and the command."""

import io
import json
import shutil
import uuid
import zipfile

import pytest

from service.actions.backend import Backend
from service.actions.hosting.deleting import delete_bots
from service.settings import Settings
from tests.hosting.helpers import after_the_trial, ended, hosted_bot, post_version, program, upload
from tests.servers import refusal
from tests.workshop.conftest import gamenight, home  # noqa: F401


@pytest.fixture
def name():
    return f"bot-{uuid.uuid4().hex[:10]}"


@pytest.fixture
def command(gamenight, server, ada, monkeypatch):  # noqa: F811
    monkeypatch.setenv("GAMENIGHT_URL", server.url)
    monkeypatch.setenv("GAMENIGHT_TOKEN", ada.token)
    return gamenight


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return buffer.getvalue()


def test_a_failed_version_leaves_the_one_before_current_and_says_why(command, tmp_path, ada, name):
    (tmp_path / "good.py").write_text(program())
    (tmp_path / "bad.py").write_text("def choose(view):\n    print('about to')\n    return 1 / 0\n")
    first = json.loads(command("bot", "submit", "good.py", "--name", name, "--json").stdout)
    assert (first["bot"], first["version"], first["status"], first["current"]) == (name, 1, "ready", True)
    told = command("bot", "submit", "bad.py", "--name", name, status=1).stderr
    assert all(words in told for words in ("ZeroDivisionError", "about to", "Version 1 stays current"))
    notices = [(n["type"], n["player"], n["version"]) for n in ada.ok("GET", "/v1/feed")["items"]]
    assert notices == [("version_ready", name, 1), ("version_failed", name, 2)]
    assert ada.ok("GET", f"/v1/players/{name}")["record"] == [], "a trial counts for nothing"


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_a_compiled_bot_is_built_or_shows_the_compilers_words(command, tmp_path, name):
    (tmp_path / "broken.cpp").write_text("int main() { return nonsense; }")
    assert "nonsense" in command("bot", "submit", "broken.cpp", "--name", name, status=1).stderr
    command("bot", "new", "criteria", "--language", "cpp")
    assert "Version 2 is now current" in command("bot", "submit", "criteria_bot.cpp", "--name", name).stdout


def test_the_owner_lists_labels_downloads_rolls_back_and_retires(command, tmp_path, ada, bob, name):
    sources = [program(f"{number}") for number in (1, 2, 1)]
    first, second, third = (upload(ada, name, source) for source in sources)
    assert [version["parent"] for version in (first, second, third)] == [None, 1, 2]
    assert first["digest"] == third["digest"] != second["digest"]
    command("bot", "label", name, 2, "the good one")
    assert "Version 2" in command("bot", "rollback", name).stdout
    assert "current" in next(line for line in command("bot", "versions", name).stdout.splitlines() if "good" in line)
    command("bot", "download", name)
    assert zipfile.ZipFile(tmp_path / f"{name}-2.zip").read("bot.py").decode() == sources[1]
    assert name in command("bot", "list").stdout

    def seat(who, **version):
        return who.post("/v1/games", json={"ruleset": "criteria", "seats": [{"player": name, **version}]})

    assert seat(bob).json()["seats"][0]["version"] == 2
    assert seat(ada, version=3).json()["seats"][0]["version"] == 3
    assert refusal(seat(bob, version=3)) == (403, "not_your_bot")
    assert "no current version" in command("bot", "retire", name, 2).stdout
    assert refusal(seat(ada, version=2)) == (409, "version_not_ready")
    assert refusal(seat(ada, version=9)) == (404, "version_not_found")
    public = bob.ok("GET", f"/v1/bots/{name}/versions", limit=2)
    assert [(v["version"], v["status"], v["digest"]) for v in public["items"]] == [
        (3, "ready", None),
        (2, "retired", None),
    ]
    assert [v["version"] for v in bob.ok("GET", f"/v1/bots/{name}/versions", cursor=public["next"])["items"]] == [1]


def test_a_zip_as_people_make_it_plays_and_a_bad_one_makes_no_bot(ada, name):
    for files in ({"../bot.py": program()}, {"notes.txt": "no bot here"}, {"bot.py": " " * 20_000_001}):
        assert refusal(post_version(ada, name, zipped(files), "bot.zip")) == (422, "invalid_bot")
    assert refusal(ada.get(f"/v1/bots/{name}")) == (404, "bot_not_found")
    source = program('open("weights.json").close()').replace("\n", "\r\n")
    files = {"My Bot\\bot.py": source, "My Bot\\weights.json": "{}", "__MACOSX/My Bot/._bot.py": "junk"}
    assert upload(ada, name, zipped(files), "My Bot.zip")["status"] == "ready"


def test_the_sdk_submits_a_folder_and_a_repeated_request_makes_one_version(tmp_path, ada, name):
    (tmp_path / "bot.py").write_text(program())
    (tmp_path / ".env").write_text("SECRET=1")
    with ada.sdk() as client:
        assert client.bots.submit(name, tmp_path, ruleset="winter-war").ruleset == "winter-war"
        assert zipfile.ZipFile(io.BytesIO(client.bots.download(name, 1))).namelist() == ["bot.py"]
    ada.headers["Idempotency-Key"] = "once"
    assert [post_version(ada, name).json()["version"] for _ in range(2)] == [2, 2]


def test_a_fault_is_read_in_the_logs_and_replayed_into_the_local_bot(command, tmp_path, ada):
    source = after_the_trial('print("doomed\\x1b[2J", file=sys.stderr); sys.exit(7)')
    name = hosted_bot(ada, source)
    game = ended(ada, ada.create("random", {"player": name}))
    logs = command("games", "logs", game["id"]).stdout
    assert "doomed?[2J" in logs and "Fault (crash): The program exited with status 7" in logs
    assert game["id"] in command("bot", "faults", name).stdout
    (tmp_path / "bot.py").write_text(source)
    assert "status 7" in command("bot", "replay", "bot.py", game["id"], status=1).stderr

    (tmp_path / "bot.py").write_text(program('json.dump(turn, open("seen.json", "w"))'))
    turn = ada.read(game, "/logs")["items"][1]["turn"]
    assert "Now bot.py plays" in command("bot", "replay", "bot.py", game["id"], "--turn", turn).stdout
    seen, frame = (
        json.loads((tmp_path / "seen.json").read_text()),
        ada.read(game, "/replay", frames=True)["frames"][turn - 1],
    )
    assert (seen["turn"], seen["view"] | {"legal_moves": []}) == (turn, frame["seat_views"][1])


def test_deleting_an_owners_bots_removes_their_files(server, ada):
    name = hosted_bot(ada)
    delete_bots(Backend(Settings(**server.stores)), ada.ok("GET", "/v1/players/me")["id"])
    assert refusal(ada.get(f"/v1/bots/{name}/versions/1/source")) == (404, "bot_not_found")
    assert ada.ok("GET", "/v1/bots")["items"] == []

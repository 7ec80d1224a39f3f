import json
import os
import re
import signal
import subprocess
import sys
import uuid
from pathlib import Path

import httpx
import pytest

from gamenight_client import Client, GamenightError
from service.domain.games import RULESETS
from tests.servers import Server, eventually

ROOT = Path(__file__).parents[2]
FIRST = "RULESET = 'criteria'\ndef choose(view): return view.legal_moves[0]"


def links_in(text):
    return re.findall(r"^(?:won|drawn|lost) .*/#/games/(\S+)$", text, re.MULTILINE)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_starter_beats_random_in_the_arena_and_runs_unchanged_on_a_server(gamenight, server, nobody, ruleset):
    gamenight("bot", "new", ruleset, "mine.py")
    games = {"winter-war": 60, "tobogganists": 4}.get(ruleset, 2)
    results = gamenight("arena", ruleset, "mine.py", "random", "--games", games, "--jobs", 0, "--json").stdout
    assert json.loads(results)["bots"][0]["score"] > 0.5
    [id] = links_in(gamenight("bot", "run", "mine.py", "--url", server.url, "--against", "random").stdout)
    game = nobody.read({"id": id})
    assert game["result"]["reason"] == "completed"
    assert [seat for seat, held in enumerate(game["seats"]) if not held["house"]] in game["sides"]


def test_the_change_that_the_criteria_starter_suggests_takes_it_past_greedy(gamenight, home):
    gamenight("bot", "new", "criteria")
    starter = home / "criteria_bot.py"
    starter.write_text(starter.read_text().replace("KEEP = 0", "KEEP = 2"))
    assert "criteria_bot.py is stronger" in gamenight("arena", "criteria", starter.name, "greedy", "--jobs", 0).stdout


def test_a_starter_never_overwrites(gamenight, home):
    assert "gamenight arena criteria criteria_bot.py greedy" in gamenight("bot", "new", "criteria").stdout
    (home / "criteria_bot.py").write_text("my work")
    assert "exists already" in gamenight("bot", "new", "criteria", status=1).stderr
    assert (home / "criteria_bot.py").read_text() == "my work"


def test_games_are_started_with_the_seats_rotated_and_the_token_is_reused(gamenight, server, nobody, write, home):
    name = f"bot-{uuid.uuid4().hex[:8]}"
    command = "bot", "run", write(f"{name}.py", FIRST), "--url", server.url, "--against", "greedy"
    printed = gamenight(*command, "--games", 4, "--at-once", 3).stdout + gamenight(*command).stdout
    games = [nobody.read({"id": id}) for id in links_in(printed)]
    assert sorted([seat["name"] for seat in game["seats"]].index(name) for game in games) == [0, 0, 0, 1, 1]
    won = sum([game["seats"][seat]["name"] for seat in game["result"]["winners"]] == [name] for game in games)
    assert sum(map(int, re.findall(r"(\d+) won, ", printed))) == won
    saved = (home / "config/gamenight/tokens").iterdir()
    [(token, mode)] = {(file.read_text().strip(), file.stat().st_mode & 0o777) for file in saved}
    assert mode == 0o600
    assert token not in printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("missing.py", "There is no file missing.py"),
        ("first.py --against nobody-at-all", "no player named 'nobody-at-all'"),
        ("first.py --against greedy --seats 11", "1 to 10 seats"),
        ("first.py --ruleset winter-war", "plays criteria, not winter-war"),
        ("first.py --as {ada}", "pass its --token"),
        ("first.py --against any.py", "any.py is a file"),
        ("first.py --token wrong", "token"),
        ("first.py --token “pasted”", "characters that no token has"),
        ("first.py --url 127.0.0.1:8000", "must begin with http://"),
        ("first.py --url http://127.0.0.1:port", "is not a URL"),
        ("any.py --games 2", "set RULESET"),
        ("any.py --ruleset chess", "no ruleset 'chess'"),
    ],
)
def test_what_stops_a_run_is_named(gamenight, server, ada, write, arguments, words):
    write("first.py", FIRST), write("any.py", "def choose(view): pass")
    arguments = arguments.format(ada=ada.name).split()
    assert words in gamenight("bot", "run", "--url", server.url, *arguments, status=1).stderr


@pytest.mark.parametrize("command", ["bot run first.py", "play criteria", "arena criteria greedy random"])
def test_a_clock_that_is_no_number_is_refused(gamenight, command):
    assert "--move-seconds" in gamenight(*command.split(), "--move-seconds", "nan", status=2).stderr


def test_a_token_may_end_in_a_newline_and_a_page_is_not_taken_for_an_answer(server, ada):
    client = Client(server.url, f"{ada.token}\r\n")
    assert client.player().name == ada.name
    with pytest.raises(GamenightError, match="did not answer with JSON"):
        client.request("GET", "/")


def only_the_sdk(folder):
    """A command that sees the standard library, the SDK and what the SDK depends on, and nothing else."""
    folder.mkdir()
    installed = Path(httpx.__file__).parents[1]
    for name in "httpx httpcore h11 certifi idna anyio attr attrs typing_extensions.py".split():  # noqa: SIM905
        (folder / name).symlink_to(installed / name)
    return ["env", f"PYTHONPATH={folder}{os.pathsep}{ROOT / 'clients/python'}", sys.executable, "-S"]


def test_with_only_the_sdk_a_bot_keeps_to_its_policy_and_rides_out_a_restart(home, write):
    log = home / "bot.log"
    with Server(home / "server") as server, log.open("w") as output:
        command = [*only_the_sdk(home / "sdk"), "-m", "gamenight_client", write("steady.py", FIRST)]
        bot = subprocess.Popen(
            [*command, "--url", server.url, "--min-move-seconds", "30"], stdout=output, stderr=output
        )
        try:
            eventually(lambda: "Waiting for invitations" in log.read_text() or bot.poll() is not None)
            assert bot.poll() is None, log.read_text()
            ada, steady = server.player(), {"player": "steady"}
            hasty = ada.create(ada, steady, clock={"move_seconds": 29})
            other = ada.create(ada, steady, ruleset="winter-war")
            game = ada.create(steady, ada)
            eventually(lambda: ada.read(game)["turn"] == 2)
            server.stop(signal.SIGKILL)
            eventually(lambda: "Trying again" in log.read_text())
            server.start()
            assert ada.finish(ada.read(game))["result"]["reason"] == "completed"
            assert [ada.read(game)["status"] for game in (hasty, other)] == ["aborted", "waiting"]
            eventually(lambda: links_in(log.read_text()) == [game["id"]])
            bot.send_signal(signal.SIGINT)
            assert bot.wait(30) == 130
        finally:
            bot.kill()
    assert "Traceback" not in log.read_text()

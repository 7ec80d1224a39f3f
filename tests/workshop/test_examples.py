import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_sdk_bot_finishes_its_five_games(server, nobody):
    lines = run(sys.executable, "examples/sdk_bot.py", server.url).splitlines()
    games = [nobody.read({"id": line.split()[0]}) for line in lines]
    assert lines == [f"{game['id']} finished {game['result']['scores']}" for game in games]
    assert len(games) == 5


@pytest.mark.parametrize("ruleset", ["criteria", "figure-skating"])
def test_the_javascript_bot_finishes_a_game(server, nobody, ruleset):
    id, status, scores = run("node", "examples/fetch_bot.mjs", server.url, ruleset).split()
    assert (status, json.loads(scores)) == ("finished", nobody.read({"id": id})["result"]["scores"])


def test_the_search_bot_plays_in_the_arena_and_on_a_server(gamenight, server):
    bot = ROOT / "examples/search_bot.py"
    results = json.loads(gamenight("arena", "criteria", bot, "random", "--games", 2, "--jobs", 0, "--json").stdout)
    assert results["bots"][0]["score"] == 1
    printed = gamenight("bot", "run", bot, "--url", server.url, "--ruleset", "criteria", "--seats", 1, "--games", 1)
    assert "/#/games/" in printed.stdout


def test_the_bot_on_the_sdks_own_page_is_a_bot_file(gamenight, write):
    [source] = re.findall(r"```python\n(.*?)```", (ROOT / "clients/python/README.md").read_text(), re.DOTALL)
    printed = gamenight("arena", "criteria", write("my_bot.py", source), "greedy", "--games", 2, "--jobs", 0).stdout
    assert "my_bot.py" in printed


def test_help_imports_nothing_heavy():
    script = "import sys; from gamenight.cli import app; app(['--help'], standalone_mode=False); print(*sys.modules)"
    imported = {name.partition(".")[0] for name in run(sys.executable, "-c", script).splitlines()[-1].split()}
    assert "typer" in imported
    assert not imported & {"rich", "httpx", "flask", "redis", "pymunk", "msgspec", "gamenight_client"}


@pytest.mark.parametrize("page", ["bots.md", "workshop.md", "arena.md", "learning.md"])
def test_the_python_on_a_page_runs_from_top_to_bottom(gamenight, server, monkeypatch, page):
    monkeypatch.setenv("GAMENIGHT_URL", server.url)
    gamenight("arena", "criteria", "random", "greedy", "--games", 2, "--jobs", 0, "--save-losses", "lost")
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert len(blocks) > 1
    exec("\n".join(blocks), {"__name__": "page"})

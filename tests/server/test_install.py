"""The distributions work outside the checkout. Dependencies are held to the lock file."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from service.domain.games import RULESETS
from tests.servers import Server
from tests.tournaments.served import Cup
from tests.web.visitor import Table, Visitor
from tools.browser import DESKTOP, MISSING, chromium, find_chromium

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
EXAMPLE = "examples/mini-whist"

BOT = """
import sys
from gamenight_client import Client, Runner
client = Client(sys.argv[1])
client.sign_up()
ruleset, rival = sys.argv[2:] or ["criteria", "greedy"]
game = client.create_game(ruleset, [{"player": "me"}, {"house": rival}])
print(Runner(client, lambda view: view.legal_moves[0]).run([game])[0].result.reason)
"""

WHIST_BOT = """
def choose(view):
    if not view.trick:
        return max(view.legal_moves, key=lambda move: move.rank)
    led = view.trick[0]
    winning = [move for move in view.legal_moves if move.suit == led["suit"] and move.rank > led["rank"]]
    return min(winning or view.legal_moves, key=lambda move: move.rank)
"""


def run(*command, cwd):
    ended = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    return ended.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, as a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__")
    shutil.copytree(ROOT, copy, symlinks=True, ignore=ignored, dirs_exist_ok=True)
    shutil.rmtree(copy / "tests")
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-m", "t"],
    ):
        run("git", *command, cwd=copy)
    return copy


def install(requirement, folder):
    run(UV, "venv", "--python", sys.executable, "venv", cwd=folder)
    pins = [line.rstrip(" \\") for line in (ROOT / "requirements.lock").read_text().splitlines() if "==" in line]
    (folder / "pins.txt").write_text("\n".join(pins))
    run(UV, "pip", "install", "--python", "venv", "--constraint", "pins.txt", requirement, cwd=folder)
    return folder / "venv/bin"


def test_a_server_installed_from_git_plays_a_game(repository, tmp_path):
    scripts = install(f"git+{repository.as_uri()}", tmp_path)
    with Server(tmp_path, command=[scripts / "gamenight"]) as server:
        assert run(scripts / "python", "-c", BOT, server.url, cwd=tmp_path) == "completed\n"
        assert all(ruleset["rules"] for ruleset in server.anonymous().ok("GET", "/v1/rulesets")["items"])


def test_the_wheel_serves_our_games_and_two_from_packages_of_their_own(repository, tmp_path):
    """One test, so that the wheel is built and installed once however the tests are shared out."""
    run(UV, "build", "--out-dir", tmp_path, cwd=repository)  # by way of the sdist
    scripts = install(next(tmp_path.glob("*.whl")), tmp_path)

    def installed(program, *arguments):
        return run(scripts / program, *arguments, cwd=tmp_path)

    installed("gamenight", "game", "new", "last-stone")
    pytest_pin = f"pytest=={pytest.__version__}"
    run(UV, "pip", "install", "--python", "venv", "./last-stone", repository / EXAMPLE, pytest_pin, cwd=tmp_path)

    assert "3 passed" in installed("pytest", "last-stone")
    assert "secret fields are: hands, pile." in installed("gamenight", "game", "check", "mini-whist")
    (tmp_path / "thrifty.py").write_text(WHIST_BOT)
    verdict = installed("gamenight", "arena", "mini-whist", "thrifty.py", "random", "--games", "200", "--jobs", "1")
    assert "thrifty.py is stronger than random" in verdict

    with Server(tmp_path, command=[scripts / "gamenight"]) as server, server.player() as ada:
        rulesets = {ruleset["id"]: ruleset for ruleset in ada.ok("GET", "/v1/rulesets")["items"]}
        assert list(rulesets) == [*RULESETS, "last-stone", "mini-whist"]
        for id, ruleset in rulesets.items():
            assert ruleset["rules"] and ada.get(f"/games/{id}/table.js").is_success
            assert all(ada.get(path).is_success for path in ruleset["assets"].values())
        assert "Whist" not in ada.get("/openapi.json").raise_for_status().text

        assert installed("python", "-c", BOT, server.url) == "completed\n"
        assert installed("python", "-c", BOT, server.url, "mini-whist", "search") == "completed\n"
        (tmp_path / "replay.json").write_bytes(play_whist_through_the_api(ada))
        assert installed("gamenight", "verify", "replay.json").startswith("Verified")
        cup = Cup(ada, ruleset="mini-whist", bots=3).start().finished()
        assert [line["played"] for line in cup.items("standings")] == [2, 2, 2]
        play_both_in_the_browser(server)


def play_whist_through_the_api(ada):
    """Returns the game's replay."""
    game = ada.finish(ada.create(ada, "search", "random", ruleset="mini-whist"))
    assert sum(game["result"]["scores"]) == 8
    draws = [event for event in ada.read(game, "/events")["items"] if event["type"] == "mini-whist.card_drawn"]
    assert {(event["seat"], event["card"] is not None) for event in draws} == {(0, True), (1, False), (2, False)}
    return ada.get(f"/v1/games/{game['id']}/replay").content


def play_both_in_the_browser(server):
    if not find_chromium() and not os.environ.get("GAMENIGHT_NEEDS_BROWSER"):
        pytest.skip(f"All but the browser's part passed. {MISSING}.")
    with chromium() as browser:
        visitor = Visitor(browser.new_page(**DESKTOP), server).sign_up()
        visitor.page.set_default_timeout(60_000)
        for title, move, told in [("Mini Whist", " of ", "takes the trick"), ("Last Stone", "Take", "takes 1 stone")]:
            visitor.open()
            visitor.page.get_by_role("article", name=title).get_by_role("button", name="Play now").click()
            Table(visitor).play_to_end(lambda table, move=move: table.click(move))
            expect(visitor.page.get_by_role("log", name="Play-by-play")).to_contain_text(told)
        assert not visitor.errors


def test_the_sdk_installs_alone_and_plays_a_game(repository, tmp_path, server):
    scripts = install(repository / "clients/python", tmp_path)
    assert "flask" not in run(UV, "pip", "list", "--python", "venv", cwd=tmp_path)
    assert run(scripts / "python", "-c", BOT, server.url, cwd=tmp_path) == "completed\n"


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13"])
@pytest.mark.parametrize("platform", ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "macos", "windows"])
def test_the_lock_installs_without_a_compiler(tmp_path, platform, python):
    target = [
        "--python",
        sys.executable,
        "--python-platform",
        platform,
        "--python-version",
        python,
        "--target",
        tmp_path,
    ]
    run(UV, "pip", "install", "--dry-run", "--only-binary", ":all:", *target, "-r", "requirements.lock", cwd=ROOT)

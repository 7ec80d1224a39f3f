"""The distributions work outside the checkout. Dependencies are held to the lock file."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import Server

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")

BOT = """
import sys
from gamenight_client import Client, Runner
client = Client(sys.argv[1])
client.sign_up()
game = client.create_game("criteria", [{"player": "me"}, {"house": "greedy"}])
print(Runner(client, lambda view: view.legal_moves[0]).run([game])[0].result.reason)
"""


def run(*command, cwd):
    ended = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, as a repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "tests")
    shutil.copytree(ROOT, copy, symlinks=True, ignore=ignored, dirs_exist_ok=True)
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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_server_plays_a_game(repository, tmp_path, source):
    if source == "wheel":
        run(UV, "build", "--out-dir", tmp_path, cwd=repository)  # by way of the sdist
    scripts = install(next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{repository.as_uri()}", tmp_path)
    with Server(tmp_path, command=[scripts / "gamenight"]) as server:
        assert run(scripts / "python", "-c", BOT, server.url, cwd=tmp_path) == "completed\n"
        assert all(ruleset["rules"] for ruleset in server.anonymous().ok("GET", "/v1/rulesets")["items"])


def test_the_sdk_installs_alone_and_plays_a_game(repository, tmp_path, server):
    scripts = install(repository / "clients/python", tmp_path)
    assert "flask" not in run(UV, "pip", "list", "--python", "venv", cwd=tmp_path)
    assert run(scripts / "python", "-c", BOT, server.url, cwd=tmp_path) == "completed\n"

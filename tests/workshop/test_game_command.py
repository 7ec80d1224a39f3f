"""`gamenight game new` and `check`. tests/server/test_install.py installs what `new` writes, and plays it."""

import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/mini-whist"


@pytest.mark.parametrize(
    ("name", "id"), [("liars-dice", "liars-dice"), ("games/Liars Dice", "liars-dice"), ("liars_dice", "liars_dice")]
)
def test_new_renames_every_part_of_the_template(gamenight, home, name, id):
    said = gamenight("game", "new", name).output
    assert f"./{name}" in said and f"gamenight game check {id}" in said
    text = "".join(f"{file}\n{file.read_text()}" for file in (home / name).rglob("*") if file.is_file())
    assert not any(spelling in text for spelling in ("my-game", "my_game", "My Game", "MyGame"))
    assert f'{id} = "gamenight_liars_dice:BOX"' in text and "class LiarsDiceRules" in text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("criteria", "already a game with the id 'criteria'"),
        ("client", "would be gamenight_client"),
        ("2048", "cannot be a game's id"),
        ("nim-", "cannot be a game's id"),
        ("it's", "cannot be a game's id"),
        ("mine", "mine already exists"),
        ("mine/notes/nim", "Cannot write"),
    ],
)
def test_new_refuses_a_name_that_cannot_work_and_writes_nothing(gamenight, home, write, name, cause):
    write("mine/notes", "Keep this.")
    assert cause in gamenight("game", "new", name, status=1).output
    assert sorted(path.name for path in home.rglob("*")) == ["mine", "notes"]


def test_check_says_how_to_install_a_game_that_is_not(gamenight):
    assert "pip install -e ./nim" in gamenight("game", "check", "./nim/", status=1).output


def test_check_passes_a_game_of_ours_and_lists_its_secrets(gamenight):
    assert "secret fields are: alliances." in gamenight("game", "check", "winter-war").output


@pytest.mark.parametrize(
    ("source", "causes"),
    [
        ("import nothing_of_the_kind", ["ModuleNotFoundError", "faulty.py, line 1"]),
        (
            "from gamenight.kit import Box, Ruleset\n"
            "from gamenight_mini_whist.rules import MiniWhist\n"
            "MiniWhist.view_event = Ruleset.view_event\n"
            "BOX = Box(MiniWhist())",
            ["An event leaks", "`view_event`", "mini-whist.card_drawn"],
        ),
        (
            "from gamenight_mini_whist import BOX\nBOX = type(BOX)(BOX.rules)",
            ["another installed game has the id"],
        ),
    ],
    ids=["does not import", "leaks", "takes an id"],
)
def test_check_names_the_fault_of_an_installed_game(home, write, monkeypatch, source, causes):
    write("faulty.py", source)
    write("faulty-1.dist-info/METADATA", "Name: faulty\nVersion: 1")
    write(
        "faulty-1.dist-info/entry_points.txt",
        "[gamenight.games]\nfaulty = faulty:BOX\nearlier = gamenight_mini_whist:BOX",
    )
    monkeypatch.setenv("PYTHONPATH", f"{home}:{EXAMPLE}")
    command = [sys.executable, "-m", "gamenight", "game", "check", "faulty"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode == 1
    assert all(cause in ended.stderr for cause in causes) and "Traceback" not in ended.stderr, ended.stderr

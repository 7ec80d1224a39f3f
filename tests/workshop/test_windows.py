"""What differs on Windows, as far as another system can show it."""

import os
import subprocess
import sys

import pytest

from tests.servers import GAMENIGHT

WITHOUT_UNIX = """
import sys
from gamenight.cli import main
sys.modules.update(dict.fromkeys(["fcntl", "resource"]))
sys.platform = "win32"
main()
"""


@pytest.mark.parametrize("command", [["serve"], ["backup", "file"]])
def test_the_servers_commands_refuse_in_a_sentence(command):
    ended = subprocess.run([sys.executable, "-c", WITHOUT_UNIX, *command], capture_output=True, text=True)
    assert (ended.returncode, len(ended.stderr.splitlines())) == (1, 1)
    assert "does not run on Windows" in ended.stderr


def test_play_on_a_cp1252_pipe(home):
    command = [*GAMENIGHT, "play", "winter-war", "--seed", "1", "--as", "Łukasz"]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ended = subprocess.run(command, input=b"\x81\n1\n1\n", env=env, capture_output=True)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert b"?ukasz" in ended.stdout

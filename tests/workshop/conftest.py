import json
import textwrap

import pytest
from typer.testing import CliRunner

from gamenight.cli import app


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, for a user with no saved tokens and no GAMENIGHT_* variables."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("PYTHONHASHSEED", "0")
    monkeypatch.syspath_prepend(tmp_path)  # so that what bot files add to the path is undone
    for name in "GAMENIGHT_URL", "GAMENIGHT_TOKEN", "GAMENIGHT_NAME":
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def gamenight(home):
    """Runs the command in this process."""

    def run(*arguments, typed=None, status=0):
        result = CliRunner().invoke(app, [str(word) for word in arguments], typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def arena(gamenight):
    def run(*arguments, jobs=0, status=0):
        result = gamenight("arena", *arguments, "--jobs", jobs, "--json", status=status)
        return json.loads(result.stdout) | {"stderr": result.stderr}

    return run


@pytest.fixture
def write(home):
    def write(name, source):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(textwrap.dedent(source))
        return name

    return write

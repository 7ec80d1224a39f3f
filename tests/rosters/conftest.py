import shlex

import pytest
from typer.testing import CliRunner

from gamenight.cli import app
from tests.servers import Server


@pytest.fixture(scope="package")
def closed_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("closed"), signup_code="mulled wine") as server:
        yield server


@pytest.fixture
def run(closed_server, tmp_path, monkeypatch):
    """The command, against a server with a sign-up code. Each `computer` has saved tokens of its own."""
    monkeypatch.chdir(tmp_path)

    def run(line, computer="organiser", status=0):
        env = {"GAMENIGHT_URL": closed_server.url, "XDG_CONFIG_HOME": str(tmp_path / computer), "GAMENIGHT_TOKEN": None}
        env["LOGNAME"] = f"{computer} {tmp_path.name}"
        result = CliRunner().invoke(app, shlex.split(line.removeprefix("gamenight ")), env=env)
        assert result.exit_code == status, result.output
        return result

    return run

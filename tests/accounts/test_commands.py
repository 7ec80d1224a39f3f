import gzip
import re
import subprocess
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from gamenight.cli import app
from tests.servers import GAMENIGHT


@pytest.fixture
def run(server, tmp_path, monkeypatch):
    for name in ("GAMENIGHT_TOKEN", "GAMENIGHT_NAME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GAMENIGHT_URL", server.url)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))

    def run(*arguments, typed=None, fails=False):
        result = CliRunner().invoke(app, list(map(str, arguments)), input=typed)
        assert bool(result.exit_code) == fails, (result.output, result.exception)
        return result

    return run


def test_login_waits_for_approval_and_logout_revokes_that_token(run, ada):
    with subprocess.Popen([*GAMENIGHT, "login"], stdout=subprocess.PIPE, text=True) as login:
        try:
            ada.sdk().account.approve_login(re.search(r"#/login/(\S+)", login.stdout.readline())[1])
            assert f"Signed in as {ada.name}" in login.communicate(timeout=60)[0]
        finally:
            login.kill()
    assert run("token").stdout == run("token", "--as", ada.name).stdout
    run("logout")
    assert len(ada.sdk().account.tokens()) == 1
    assert "gamenight login" in run("account", "show", fails=True).output


def test_a_saved_token_follows_a_player_who_is_renamed_elsewhere(run, nobody):
    old, new = uuid4().hex, uuid4().hex
    made = run("token", "--as", old)
    assert "Made a new player" in made.stderr
    client = nobody.sdk()
    client.token = made.stdout
    client.account.rename(new)
    for name in (new, old):
        again = run("token", "--as", name)
        assert again.stdout == made.stdout and "new player" not in again.stderr


def test_an_account_is_recovered_looked_after_and_deleted(run, server, ada, tmp_path):
    link = run("account", "recovery-link", ada.name, "--token", server.operator().token).stdout
    run("login", "--recovery", link)
    run("account", "password", typed="correct horse\n")
    run("account", "rename", name := uuid4().hex)
    run("logout")
    run("login", "--as", name, "--password", typed="correct horse\n")
    run("account", "new-token", "my bot", "--play-only")
    run("account", "revoke", re.search(r"Token (\w+) .* play  my bot", run("account", "show").stdout)[1])
    run("account", "export", "-o", tmp_path / "me.gz")
    assert name.encode() in gzip.decompress((tmp_path / "me.gz").read_bytes())
    run("account", "delete", typed="n\n", fails=True)
    run("account", "delete", "--yes")
    assert ada.get("/v1/players/me").status_code == 401

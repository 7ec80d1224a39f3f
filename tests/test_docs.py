"""The README and the pages that have no tests of their own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from service.settings import Settings, variable
from tests.servers import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("clients/*/README.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture
def run(server, tmp_path):
    env = server.env | {"GAMENIGHT_URL": server.url, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def run(*command):
        ended = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    return run


def test_the_readmes_bot_plays_its_games(run):
    (bot,) = blocks("README.md", "python")
    assert re.fullmatch(r"(\[\d+, \d+\]\n){5}", run("python", "-c", bot))


def test_the_readmes_way_to_a_verdict(run):
    (script,) = (block for block in blocks("README.md", "sh") if "arena" in block)
    run("gamenight", "bot", "new", "criteria")
    script = script.replace("$EDITOR", "sed -i 's/KEEP = 0/KEEP = 2/'")
    assert re.search(r'# "(.*)"', script)[1] in run("bash", "-ec", script)


def test_the_readmes_way_to_a_hosted_bot(tmp_path):
    (script,) = (block for block in blocks("README.md", "sh") if "bot submit" in block)
    with Server(tmp_path, hosting="approved") as server:
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        env = server.env | {"GAMENIGHT_URL": server.url, "PATH": path, "XDG_CONFIG_HOME": str(tmp_path)}
        ended = subprocess.run(["bash", "-ec", script], env=env, cwd=tmp_path, capture_output=True, text=True)
    assert re.search(r'# "(.*)"', script)[1] in ended.stdout, ended.stderr


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
def test_the_game_with_curl(run, tmp_path):
    (script,) = blocks("docs/api.md", "sh")
    run("bash", "-ec", script)
    assert msgspec.json.decode((tmp_path / "replay.json").read_bytes())["result"]["reason"] == "completed"


def test_the_operators_backup_and_restore(run):
    (script,) = (block for block in blocks("docs/operations.md", "sh") if "gamenight restore" in block)
    assert "Restored games.backup" in run("bash", "-ec", script)


def test_every_setting_is_listed_with_its_default():
    listed = dict(re.findall(r"`(GAMENIGHT_\w+)` \|(.*?)\|", (ROOT / "docs/operations.md").read_text("utf-8")))
    for field in msgspec.structs.fields(Settings):
        assert listed[variable(field.name)].strip() == ("" if field.default is None else str(field.default))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]

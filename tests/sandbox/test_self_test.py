"""The self-test, where bubblewrap comes from, and the guards again as another user."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gamenight.programs.errors import BadProgram
from gamenight.programs.package import read_upload
from gamenight.programs.process import Allowance
from service.sandbox import Sandbox, SandboxUnavailable, drop_root, open_sandbox
from service.sandbox.bubblewrap import Bubblewrap, find_bubblewrap
from service.sandbox.toolchains import Toolchains, find_toolchains

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can change user; the guards have run as this ordinary one")
def test_the_guards_hold_for_an_ordinary_user(sandbox, tmp_path):
    home, bubblewrap = tmp_path / "home", find_bubblewrap(print)
    home.mkdir()
    os.chown(home, drop_root.NOBODY, drop_root.NOBODY)
    toolchains = find_toolchains()
    paths = {str(path.resolve()) for path in (*toolchains.paths, ROOT, home, bubblewrap.parents[1])}
    environment = [f"PATH={bubblewrap.parent}:{toolchains.search_path}", f"HOME={home}", "GAMENIGHT_NEEDS_SANDBOX=1"]
    pytest_arguments = ["-q", "-pno:cacheprovider", f"--basetemp={home}/tests", "--confcutdir=tests/sandbox"]
    command = [
        *(sys.executable, drop_root.__file__, *paths, "--", shutil.which("env"), f"--chdir={ROOT}", *environment),
        *("PYTEST_DISABLE_PLUGIN_AUTOLOAD=1", sys.executable, "-m", "pytest", *pytest_arguments),
        "tests/sandbox/test_guards.py",
    ]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr


@pytest.mark.parametrize(
    ("complaint", "remedy"),
    [
        ("bwrap: No permissions to create new namespace", "seccomp=unconfined"),
        ("bwrap: Unknown option --size", "bubblewrap 0.7 or newer"),
    ],
)
def test_a_sandbox_that_cannot_work_gives_the_reason_and_the_remedy(sandbox, tmp_path, monkeypatch, complaint, remedy):
    stand_in = tmp_path / "bin/bwrap"
    stand_in.parent.mkdir()
    stand_in.write_text(f"#!/bin/sh\necho '{complaint}' >&2; exit 1")
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", f"{stand_in.parent}:{os.environ['PATH']}")
    with pytest.raises(SandboxUnavailable) as refusal:
        open_sandbox(print)
    assert complaint in refusal.value.reason
    assert remedy in refusal.value.remedy


def test_without_bubblewrap_on_path_conda_forges_is_used(sandbox, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "gamenight/bubblewrap" in str(find_bubblewrap(print))
    python_only = open_sandbox(print)
    assert "python" in python_only.languages


def test_a_language_that_the_server_lacks_is_refused_with_those_it_has(sandbox, tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "languages", {"python": "3.11"})
    with pytest.raises(BadProgram, match=r"cannot run Rust\. It has Python\."):
        sandbox.build(read_upload("bot.rs", b"fn main() {}"), tmp_path / "bot")


def test_a_data_folder_inside_a_toolchain_stays_unseen(sandbox, tmp_path):
    for name in "tools/data", "bot":
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "tools/data/canary").touch()
    usual = find_toolchains()
    toolchains = Toolchains((*usual.paths, tmp_path / "tools"), usual.search_path)
    hiding = Sandbox(Bubblewrap(find_bubblewrap(print), toolchains, [tmp_path / "tools/data"]))
    process = hiding.start(["sh", "-c", f"cd {tmp_path}/tools && echo * data/*"], tmp_path / "bot")
    try:
        assert process.exchange(b"", Allowance(5)) == b"data data/*"
    finally:
        process.close()

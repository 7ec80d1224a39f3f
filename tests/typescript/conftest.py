import fcntl
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = ["clients/typescript", "tests/typescript"]
QUIET = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true", "npm_config_update_notifier": "false"}


@pytest.fixture(scope="session")
def run():
    """Runs a command that must succeed, with this folder's npm tools on PATH, and gives what it printed."""
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("GAMENIGHT_NEEDS_NODE") else pytest.skip)("needs Node 20 or newer")
    env = {**os.environ, **QUIET, "PATH": f"{ROOT}/tests/typescript/node_modules/.bin{os.pathsep}{os.environ['PATH']}"}

    def run(*command, cwd=ROOT):
        ended = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True, timeout=200)
        assert ended.returncode == 0, ended.stdout + ended.stderr
        return ended.stdout

    with open(__file__) as lock:  # pytest's other processes may be installing too
        fcntl.flock(lock, fcntl.LOCK_EX)
        run("make", *(f"{package}/node_modules/.package-lock.json" for package in PACKAGES))
    return run

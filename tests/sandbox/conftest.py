import os
import time

import psutil
import pytest

from service.sandbox import SandboxUnavailable, open_sandbox


@pytest.fixture(scope="session")
def sandbox():
    try:
        return open_sandbox(print)
    except SandboxUnavailable as error:
        if os.environ.get("GAMENIGHT_NEEDS_SANDBOX"):
            raise
        pytest.skip(str(error))


@pytest.fixture(autouse=True)
def nothing_is_left_behind(tmp_path):
    """The arguments of a sandbox's init name the test's folder, and no process in a sandbox outlives its init."""
    yield

    def survivors():
        commands = (process.info["cmdline"] or () for process in psutil.process_iter(["cmdline"]))
        return [command for command in commands if any(str(tmp_path) in word for word in command)]

    give_up = time.monotonic() + 30
    while survivors() and time.monotonic() < give_up:
        time.sleep(0.05)
    assert not survivors()

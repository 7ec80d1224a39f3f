"""Release 1's own SDK, unchanged, against today's server.

The archive is `git archive 6eacb0d:clients/python gamenight_client | xz -9`, and never changes.
"""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

HERE = Path(__file__).parent


def test_release_1s_sdk_plays_all_six_games_and_a_tournament(server, tmp_path):
    with tarfile.open(HERE / "sdk-1.0.0.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    command = [sys.executable, HERE / "old_sdk_program.py", server.url]
    env = os.environ | {"PYTHONPATH": str(tmp_path), "no_proxy": "*"}
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=200)
    assert (ended.returncode, ended.stderr) == (0, "")
    report = json.loads(ended.stdout)
    assert Path(report.pop("sdk")).is_relative_to(tmp_path)
    assert list(report.pop("reasons").values()) == ["completed"] * 6
    assert report == {"faults": 0, "refusal": "game_over", "listed": 8, "tournament": "finished", "played": [2, 2, 2]}

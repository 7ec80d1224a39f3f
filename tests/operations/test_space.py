"""A store that has run out of memory or disk, or whose file is damaged."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.servers import GAMENIGHT, Server, eventually, refusal
from tests.stores import RedisServer

GAME = {"ruleset": "criteria", "seats": [{"player": "me"}, {"house": "greedy"}]}


def test_at_maxmemory_space_is_freed_and_no_worker_restarts(tmp_path):
    with RedisServer(tmp_path) as store, Server(tmp_path, redis_url=store.url, retention_days=1e-6) as server:
        ada = server.player()
        doomed, kept = ada.create(ada, "greedy"), ada.create(ada, "greedy")
        ada.play(kept, wait=30)  # so a job is under way when the store fills
        processes = server.children()
        store.redis.config_set("maxmemory", 1)
        assert "maxmemory" in ada.get("/readyz").json()["detail"]
        assert refusal(ada.delete(f"/v1/games/{doomed['id']}")) == (503, "store_unavailable")

        assert server.operator().ok("DELETE", f"/v1/games/{doomed['id']}")["status"] == "aborted"
        eventually(lambda: not store.redis.exists(f"gn:game:{doomed['id']}"))
        store.redis.client_kill_filter(_type="normal")  # each RQ worker now tries to write, and is refused
        eventually(lambda: "cmdstat_hset" in (stats := store.redis.info("commandstats")) and refused(stats) >= 2)

        store.redis.config_set("maxmemory", 0)
        eventually(lambda: ada.get("/readyz").is_success)
        assert ada.finish(ada.read(kept))["status"] == "finished"
        assert server.children() == processes
        assert "Workers wait, because the store is full" in server.output()
        assert "Traceback" not in server.output()


def refused(stats):
    return stats["cmdstat_hset"]["rejected_calls"]


def is_ready(client):
    try:
        return client.get("/readyz").is_success
    except httpx.TransportError:
        return False


def test_a_filling_disk_stops_new_games_first_and_recovers_unaided(tmp_path):
    (tmp_path / "data").mkdir()
    # The server gets a disk of 20 MB in a mount namespace of its own, which ends with it.
    small_disk = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=20m none data && exec "$@"', "sh"]
    if not os.environ.get("GAMENIGHT_NEEDS_SANDBOX") and subprocess.run([*small_disk, "true"], cwd=tmp_path).returncode:
        pytest.skip("This needs Linux's user namespaces.")
    with Server(tmp_path, command=[*small_disk, *GAMENIGHT]) as server:
        disk = Path(f"/proc/{server.process.pid}/root{tmp_path}/data")
        ada = server.player()
        game = ada.create(ada, "greedy")

        def fill(name, leaving):
            space = os.statvfs(disk)
            (disk / name).write_bytes(bytes(space.f_bavail * space.f_frsize - leaving))

        fill("most", leaving=1_500_000)
        for answer in (ada.post("/v1/games", json=GAME), ada.get("/readyz")):
            assert refusal(answer) == (503, "store_unavailable")
            assert "disk is nearly full" in answer.json()["detail"]
        game = ada.play(game, wait=30).raise_for_status().json()
        eventually(lambda: "disk is nearly full" in server.output())

        with pytest.raises(OSError, match="No space"):
            fill("rest", leaving=-100_000)
        eventually(lambda: ada.post("/v1/players").status_code == 503 and "stopped because the disk" in server.output())
        assert "disk is nearly full" in ada.get("/readyz").json()["detail"]
        assert "Starting it again" not in server.output()

        (disk / "most").unlink()
        eventually(lambda: is_ready(ada) and "has room again" in server.output())
        assert ada.read(game)["view"] == game["view"]
        assert ada.finish(game)["status"] == "finished"
        assert ada.post("/v1/games", json=GAME).status_code == 201


def test_a_torn_file_is_reported_and_a_damaged_one_can_be_repaired_as_told(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        game = ada.create(ada, "greedy")
    (file,) = (tmp_path / "data/appendonlydir").glob("*.incr.aof")
    whole = file.read_bytes()

    file.write_bytes(whole + bytes(100))
    ended = subprocess.run([*GAMENIGHT, "serve", "--port", "0"], env=server.env, capture_output=True, text=True)
    assert ended.returncode == 1
    repair = re.search("append-only file is damaged.*`(.*)`", ended.stderr)[1]
    subprocess.run(shlex.split(repair), input=b"y\n", capture_output=True, check=True)
    assert file.read_bytes() == whole

    file.write_bytes(whole + b"*3\r\n$3\r\nSET\r\n$5\r\ngn")
    with server:
        assert "append-only file was torn" in server.output()
        assert ada.read(game)["view"] == game["view"]

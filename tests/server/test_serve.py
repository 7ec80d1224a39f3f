import signal
import socket
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from service.store.embedded import DataFolder
from tests.servers import GAMENIGHT, Server, eventually


def one_line_from(tmp_path, *arguments, **settings):
    env = Server(tmp_path, **settings).env
    ended = subprocess.run([*GAMENIGHT, *map(str, arguments)], env=env, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    (line,) = ended.stderr.splitlines()
    return line


def test_it_stops_cleanly_answers_its_waiters_and_finds_its_games_again(tmp_path):
    with Server(tmp_path / (" deep" * 30)) as server:
        assert "gamenight bot new" in server.output()
        ada = server.player()
        game = ada.play(ada.create(ada, "greedy"), wait=30).json()
        for how in (signal.SIGINT, signal.SIGTERM):
            with ThreadPoolExecutor(1) as pool, ada.stream("GET", f"/v1/games/{game['id']}/events/stream") as stream:
                waiter = pool.submit(ada.read, game, after=game["version"], wait=60)
                lines = stream.iter_lines()
                next(line for line in lines if line == "event: game")
                ada.read(game, after=game["version"], wait=0.5)
                server.stop(how)
                assert waiter.result()["version"] == game["version"]
                assert list(lines)  # and ends without a broken connection
            assert server.process.returncode == 0
            assert "Traceback" not in server.output()
            assert server.start().output().count("operator's token") == 0
        server.stop(signal.SIGKILL)
        server.start()
        assert ada.read(game)["view"] == game["view"]
        assert ada.finish(game)["status"] == "finished"


def test_a_child_that_dies_is_started_again(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        game = ada.create(ada, "greedy")
        for child in server.children():
            child.kill()

        def ready():
            try:
                return ada.get("/readyz").is_success
            except httpx.TransportError:
                return False

        eventually(ready)
        assert ada.finish(game)["status"] == "finished"


def test_the_store_and_the_operators_token_are_for_this_user_only(server):
    for name in ("", "operator-token", "appendonlydir"):
        assert stat.S_IMODE((server.folder / "data" / name).stat().st_mode) & 0o077 == 0
    (store,) = (child for child in server.children() if "-server" in child.name())
    assert store.net_connections("inet") == []


def test_the_supervisor_sleeps_while_all_is_well(server):
    supervisor = psutil.Process(server.process.pid)
    before = supervisor.num_ctx_switches().voluntary
    eventually(lambda: supervisor.num_ctx_switches().voluntary > before + 5)


def test_with_no_store_on_path_it_uses_valkey_and_keeps_to_it(tmp_path):
    server = Server(tmp_path)
    path, server.env["PATH"] = server.env["PATH"], str(tmp_path)
    with server:
        ada = server.player()
        game = ada.finish(ada.create(ada, "greedy"))
    server.env["PATH"] = path
    with server:
        assert "valkey-server" in [child.name() for child in server.children()]
        assert ada.read(game)["result"] == game["result"]


def test_a_folder_that_redis_wrote_keeps_to_redis_once_valkey_is_on_path(tmp_path, monkeypatch):
    for program in ("redis-server", "valkey-server"):
        (tmp_path / program).touch(mode=0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    folder = DataFolder(tmp_path / "data")
    assert folder.server(print) == str(tmp_path / "valkey-server")
    folder.append_only_dir.mkdir(parents=True)
    (folder.append_only_dir / "appendonly.aof.1.base.rdb").write_bytes(b"REDIS0012\xfa\x09redis-ver\x057.4.0")
    (folder.path / "written-by-valkey").touch()  # release 1 left this even if Valkey failed to start
    assert folder.server(print) == str(tmp_path / "redis-server")


def test_a_taken_port(server, tmp_path):
    assert f"Port {server.port} on 127.0.0.1 is taken" in one_line_from(tmp_path, "serve", "--port", server.port)


def test_a_data_folder_in_use(server, tmp_path):
    assert "is in use" in one_line_from(tmp_path, "serve", "--port", 0, "--data-dir", server.folder / "data")


@pytest.mark.parametrize("role", [("serve", "--port", 0), ("api", "--port", 0), ("worker",)])
def test_an_unreachable_redis(tmp_path, role):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        line = one_line_from(tmp_path, *role, "--redis-url", f"redis://:hunter2@127.0.0.1:{unused.getsockname()[1]}")
    assert "Cannot use the store at redis://***@127.0.0.1" in line
    assert "hunter2" not in line


def test_a_bad_setting(tmp_path):
    assert "choose from info, warning, error" in one_line_from(tmp_path, "serve", "--port", 0, log_level="loud")
    assert "GAMENIGHT_IDLE_SECONDS cannot be 'soon'" in one_line_from(
        tmp_path, "serve", "--port", 0, idle_seconds="soon"
    )

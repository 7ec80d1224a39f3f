"""The commands and health checks of docker-compose.yml, as plain processes. No container is run."""

import os
import subprocess
import sys
from pathlib import Path

import yaml
from redis import Redis

from service.store.embedded import find_server
from tests.servers import Server, eventually
from tests.stores import free_port

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())["services"]
SCRIPTS = Path(sys.executable).parent


def healthy(service, host):
    _, program, *arguments = SERVICES[service]["healthcheck"]["test"]
    env = host.env | {"GAMENIGHT_PORT": str(host.port)}
    return subprocess.run([SCRIPTS / program, *arguments], env=env, capture_output=True).returncode == 0


def host(tmp_path, service, url, archive_url):
    program, role = SERVICES[service]["command"]
    return Server(tmp_path, role, command=[SCRIPTS / program], redis_url=url, archive_url=archive_url)


def test_the_services_play_a_game_and_say_how_they_are(tmp_path, postgres):
    archive_url = postgres.new_database()
    port, program = free_port(), find_server(print)
    command = [program, *SERVICES["store"]["command"][1:], "--bind", "127.0.0.1", "--port", str(port)]
    _, _, *ping = SERVICES["store"]["healthcheck"]["test"]
    ping = [program.replace("-server", "-cli"), "-p", str(port), *ping]
    url = f"redis://127.0.0.1:{port}"
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as store:
        try:
            eventually(lambda: subprocess.run(ping, capture_output=True).returncode == 0)
            with host(tmp_path, "api", url, archive_url) as api:
                assert (healthy("api", api), healthy("worker", api)) == (True, False)
                with host(tmp_path, "worker", url, archive_url) as worker:
                    ada = api.player()
                    assert ada.finish(ada.create(ada, "greedy"))["status"] == "finished"
                    assert healthy("worker", worker)
                    assert "Warning" not in api.output() + worker.output()
                Redis.from_url(url).config_set("maxmemory", 1)
                assert not healthy("api", api)
        finally:
            store.kill()
    assert "appendonlydir" in os.listdir(tmp_path)

"""A store that is down, hung or full."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from service.workers.processes import processes
from tests.servers import Server, eventually, is_running, refusal
from tests.stores import RedisServer


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("store")) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, store):
    with Server(tmp_path_factory.mktemp("server"), redis_url=store.url) as running:
        yield running


def assert_unavailable(answer):
    assert (refusal(answer), answer.headers["Retry-After"]) == ((503, "store_unavailable"), "1")


def test_a_store_that_is_down_and_the_time_that_is_given_back(store, ada, bob, nobody):
    game = ada.start(ada, bob, clock={"move_seconds": 5, "on_timeout": "forfeit"})
    cursor = bob.ok("GET", "/v1/turns")["cursor"]
    store.kill()
    went_down = time.monotonic()
    for answer in (ada.play(game), nobody.get("/readyz"), nobody.post("/v1/players"), nobody.get("/v1/games")):
        assert_unavailable(answer)
    assert nobody.get("/healthz").is_success
    time.sleep(5.5)
    down = time.monotonic() - went_down
    store.start()
    eventually(lambda: nobody.get("/readyz").is_success)

    before, after = (datetime.fromisoformat(shown["seats"][0]["deadline"]) for shown in (game, ada.read(game)))
    assert (after - before).total_seconds() >= down
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(bob.ok, "GET", "/v1/turns", after=cursor, wait=50)
        assert ada.play(game, {"type": "pass"}).is_success
        assert [turn["id"] for turn in waiting.result()["items"]] == [game["id"]]


def test_workers_stop_by_themselves_while_the_store_is_away(tmp_path):
    with RedisServer(tmp_path) as store, Server(tmp_path, "worker", redis_url=store.url) as workers:
        eventually(lambda: store.redis.scard("rq:workers") == len(processes(store.url, 1)) - 1)  # all but the sweeper
        store.kill()
        eventually(lambda: "the store is away" in workers.output())
        children = workers.children()
        workers.stop(signal.SIGKILL)  # so that no supervisor is left to insist
        assert not any(map(is_running, children))


def test_a_store_that_hangs(store, ada):
    game = ada.create(ada, "greedy")
    store.process.send_signal(signal.SIGSTOP)
    try:
        assert_unavailable(ada.play(game))
    finally:
        store.process.send_signal(signal.SIGCONT)
    assert ada.finish(game)["status"] == "finished"


def test_a_full_store_refuses_writes_whole_and_still_reads(store, ada, nobody):
    game = ada.create(ada, "greedy")
    store.redis.config_set("maxmemory", 1)
    try:
        for answer in (ada.play(game), nobody.get("/readyz"), nobody.post("/v1/players")):
            assert_unavailable(answer)
        assert ada.read(game)["version"] == game["version"]
        assert "gamenight_store_bytes" in nobody.get("/metrics").text
    finally:
        store.redis.config_set("maxmemory", 0)
    assert ada.finish(game)["status"] == "finished"

"""The kinds of store that the service runs on, and those that it warns of or refuses."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import trustme

from service.store import durability
from service.store.connection import StoreError, without_password
from service.store.format import FORMAT, open_store
from service.store.store import META, Store
from service.store.write import Write
from tests.servers import GAMENIGHT, Server, eventually, refusal
from tests.stores import RedisServer, free_port


def test_tls_with_a_password_and_a_warning_at_the_start(tmp_path):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "store.pem")
    tls = [f"tls-port {port}", "tls-cert-file store.pem", "tls-key-file store.pem", "tls-auth-clients no"]
    url = f"rediss://gamenight:hunter2@127.0.0.1:{port}/3"
    with RedisServer(tmp_path, *tls, "user gamenight on >hunter2 ~* &* +@all -config", "appendonly no"):
        with pytest.raises(StoreError, match="CERTIFICATE_VERIFY_FAILED"):
            open_store(Store(url))
        with Server(tmp_path, redis_url=f"{url}?ssl_ca_certs={tmp_path}/ca.pem") as server:
            ada = server.player()
            assert ada.finish(ada.create(ada, "greedy"))["status"] == "finished"
            assert "Warning: The store does not persist" in server.output()
            assert "hunter2" not in server.output()


def test_warnings_follow_the_stores_configuration(tmp_path):
    with RedisServer(tmp_path) as redis:
        store = Store(redis.url)
        assert durability.warnings(store) == []
        redis.redis.config_set("maxmemory-policy", "allkeys-lru", "appendfsync", "everysec")
        evicts, power = durability.warnings(store)
        assert "evicts keys when it is full (allkeys-lru)" in evicts
        assert "appendfsync everysec" in power


def test_a_rush_queues_for_a_connection_for_as_long_as_the_store_answers(tmp_path):
    with RedisServer(tmp_path) as redis, ThreadPoolExecutor(320) as pool:
        store = Store(f"{redis.url}?timeout=2")
        assert list(pool.map(lambda _: store.execute("BLPOP", "nothing", 0.3), range(320))) == [None] * 320


def test_a_newer_format_is_refused_and_left_alone(tmp_path):
    with RedisServer(tmp_path) as redis:
        redis.redis.hset(META, mapping={"format": FORMAT + 1, "epoch": "0" * 8})
        before = redis.redis.hgetall(META)
        for command in (["api", "--port", "0"], ["worker"], ["backup", tmp_path / "backup"]):
            ended = subprocess.run([*GAMENIGHT, *command, "--redis-url", redis.url], capture_output=True, text=True)
            assert (ended.returncode, len(ended.stderr.splitlines())) == (1, 1)
            assert f"holds format {FORMAT + 1}, and this Gamenight reads up to {FORMAT}" in ended.stderr
        assert (redis.redis.keys(), redis.redis.hgetall(META)) == ([META.encode()], before)


@pytest.mark.parametrize(
    "url", ["localhost:6379", "redis://:hunter2@a:port", "redis+sentinel://a,b?sentinel_password=hunter2"]
)
def test_a_url_that_is_none(url):
    with pytest.raises(StoreError, match="is not a Redis URL") as raised:
        Store(url)
    assert "hunter2" not in str(raised.value) + without_password(url)


def test_a_fail_over_through_sentinel(tmp_path):
    primary = RedisServer(tmp_path / "primary")
    replica = RedisServer(tmp_path / "replica", f"replicaof 127.0.0.1 {primary.port}")
    watching = [f"sentinel monitor gn 127.0.0.1 {primary.port} 1", "sentinel down-after-milliseconds gn 2000"]
    sentinel = RedisServer(tmp_path / "sentinel", *watching, "sentinel failover-timeout gn 3000", sentinel=True)
    with primary, replica:
        eventually(lambda: replica.redis.info()["master_link_status"] == "up")
        with sentinel, Server(tmp_path, redis_url=f"redis+sentinel://127.0.0.1:{sentinel.port}/gn") as server:
            ada = server.player()
            game = ada.play(ada.create(ada, "greedy"), wait=30).json()
            cursor = ada.ok("GET", "/v1/turns")["cursor"]
            eventually(lambda: sentinel.redis.sentinel_slaves("gn") and replica.redis.exists(f"gn:game:{game['id']}"))
            key = f"gn:game:{game['id']}"
            eventually(lambda: replica.redis.hget(key, "rev") == primary.redis.hget(key, "rev"))

            primary.kill()
            assert refusal(ada.get("/readyz")) == (503, "store_unavailable")
            eventually(lambda: ada.get("/readyz").is_success, 60)
            assert replica.redis.info()["role"] == "master"
            eventually(lambda: ada.get("/v1/turns", params={"after": cursor}).status_code == httpx.codes.CONFLICT)
            assert [waiting["view"] for waiting in ada.ok("GET", "/v1/turns")["items"]] == [game["view"]]
            assert ada.finish(game)["status"] == "finished"


def test_a_user_without_channels_is_refused_at_the_start(tmp_path):
    with RedisServer(
        tmp_path, "user mute on >hunter2 ~* +@all", "user enough on >hunter2 ~* &gn:* &rq:* +@all"
    ) as redis:
        url = redis.url.replace("//", "//mute:hunter2@")
        ended = subprocess.run([*GAMENIGHT, "worker", "--redis-url", url], capture_output=True, text=True)
        assert ended.returncode == 1
        assert "may not use pub/sub channels" in ended.stderr
        durability.require_channels(Store(url.replace("mute", "enough")))
        assert Store(url).commit([Write(commands=[("SET", "gn:key", 1)], wake=["topic"])]) == [True]

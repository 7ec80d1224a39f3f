"""The archiver as a real worker."""

from redis import Redis

from tests.archive.site import resigned
from tests.servers import Server, eventually


def test_games_leave_a_store_that_is_full(tmp_path):
    with Server(tmp_path, archive_after_seconds=2) as server, Redis.from_url(server.redis_url) as redis:
        ada, bob = server.player(), server.player()
        game = resigned(ada, bob, ada, bob)
        replay = ada.read(game, "/replay")
        redis.config_set("maxmemory", 1)
        eventually(lambda: not redis.keys("gn:game:*"))
        assert ada.read(game, "/replay") == replay
    assert "Traceback" not in server.output()

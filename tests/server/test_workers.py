import os
import signal

from redis import Redis
from rq import Worker

from service.store import queues
from service.store.store import Store
from tests.servers import Server, eventually, refusal


def test_a_two_second_clock_ends_a_game_that_everyone_has_left(ada, bob):
    game = ada.start(ada, bob, clock={"move_seconds": 2})
    assert game["seats"][0]["deadline"] > game["server_time"]
    ada.close()
    ended = eventually(lambda: bob.read(game)["result"], 90)
    assert ended["reason"] == "timeout"
    assert {move["by"] for move in bob.read(game, "/moves")["items"]} == {"timeout"}
    assert refusal(bob.play(game | {"turn": 2, "seat": 1}, {"type": "pass"})) == (409, "turn_timed_out")


def test_an_idle_game_expires_and_stays_readable_while_a_busy_one_goes_on(tmp_path):
    with Server(tmp_path, idle_seconds=3) as server:
        ada = server.player()
        busy, idle, waiting = ada.create(ada, "greedy"), ada.create(ada, "greedy"), ada.create(ada, {"open": True})

        def expired():
            ada.ok("POST", f"/v1/games/{busy['id']}/messages", {"text": "still here"})
            return ada.read(idle)["status"] == ada.read(waiting)["status"] == "expired"

        eventually(expired)
        assert ada.read(busy)["status"] == "active"
        assert (ada.read(idle)["view"]["hand"], ada.read(idle)["result"]) == (idle["view"]["hand"], None)
        assert ada.read(idle, "/replay")["status"] == "expired"


def test_a_worker_killed_in_the_middle_of_a_bots_turn_delays_the_game_by_seconds(tmp_path):
    with Server(tmp_path) as server:
        ada, store = server.player(), Store(server.redis_url)
        owner = ada.ok("GET", "/v1/players/me")["id"]
        (worker,) = eventually(lambda: [w for w in Worker.all(store.redis) if w.queue_names() == ["search"]])

        def caught_thinking():
            """Freeze the worker once it holds the lease of a game in which it has not yet moved."""
            game = ada.create("search", ada)
            while (due := store.redis.zscore(queues.SEARCH.key(owner), game["id"])) and due <= store.now().wall:
                pass
            os.kill(worker.pid, signal.SIGSTOP)
            if ada.read(game)["turn"] == 1:
                return game
            return os.kill(worker.pid, signal.SIGCONT)

        game = eventually(caught_thinking)
        os.kill(worker.pid, signal.SIGKILL)
        assert ada.read(game, after=game["version"], wait=30)["turn"] > 1
        assert [move["turn"] for move in ada.read(game, "/moves")["items"]].count(1) == 1


def test_house_bots_alone_play_a_game_out_and_leave_only_its_archiving_and_retention_due(server, ada):
    game = ada.create("greedy", "random")
    eventually(lambda: ada.read(game)["status"] == "finished")
    store = Redis.from_url(server.redis_url)
    due = [key.decode() for key in store.scan_iter("gn:due:*:*", 1000) if store.zscore(key, game["id"])]
    assert sorted(due) == [queues.ARCHIVE.key(""), queues.RETENTION.key("")]
    assert not store.exists(f"gn:log:{game['id']}")

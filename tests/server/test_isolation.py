"""One broken game, or one piece of work that keeps failing, harms nothing else."""

import subprocess

import pytest
from msgspec import msgpack
from redis import Redis

from service.actions import playing, turns, work
from service.actions.reading import load_game
from service.domain.games import RULESETS
from service.store import due, failures, queues
from service.store.games import game_key
from service.store.write import Write
from tests.server.use_cases import create, sign_up
from tests.servers import GAMENIGHT, Server, eventually, refusal


def test_rules_that_raise_in_one_game_cost_no_other_move_of_the_batch(backend, monkeypatch, caplog):
    ada, rules = sign_up(backend, None), RULESETS["criteria"]
    ids = [create(backend, ada, {"player": "me"}, {"player": "me"}, seed=seed) for seed in (1, 2, 3)]
    doomed, apply = load_game(backend.store, ids[1])[1].game.state, rules.apply
    monkeypatch.setattr(rules, "apply", lambda state, *rest: 1 / 0 if state == doomed else apply(state, *rest))
    moves = [playing.MoveRequest(id, 1, {"type": "pass"}, 0) for id in ids]
    refusals, _ = turns.play_turns(backend, ada, [], moves, turns.TurnQuery())
    assert [refused and refused.code for refused in refusals] == [None, "game_failed", None]
    assert [load_game(backend.store, id)[1].game.turn for id in ids] == [2, 1, 2]
    assert f"Game {ids[1]} failed" in caplog.text and "ZeroDivisionError" in caplog.text


def test_work_that_fails_backs_off_alone_and_is_then_set_aside(backend):
    store, queue, done = backend.store, queues.TOURNAMENTS, []

    def handler(_, ids):
        if "bad" in ids:
            raise ValueError("no good")
        done.extend(ids)

    store.commit([Write().schedule(queue, "bad", 0)])
    for attempt in range(backend.settings.work_attempts - 1):
        began = store.now().wall
        work.run_batch(backend, queue, handler, {"good": "", "bad": ""})
        failed_at = store.redis.zscore(queue.key(""), "bad") - 1000 * 2**attempt
        assert began <= failed_at <= store.now().wall
        assert failures.list_set_aside(store) == []
    work.run_batch(backend, queue, handler, {"bad": ""})
    (failure,) = failures.list_set_aside(store)
    assert (failure.id, failure.attempts, failure.error) == ("tournaments:bad", 8, "ValueError: no good")
    assert (done, due.claim(store, queue)) == (["good"] * 7, {})
    failures.retry(store, failure)
    assert (due.claim(store, queue), failures.list_set_aside(store)) == ({"bad": ""}, [])


def test_work_that_waits_for_something_is_never_set_aside(backend):
    def handler(*_):
        raise work.TryLater("the archive is away")

    backend.store.commit([Write().schedule(queues.RETENTION, "patient", 0)])
    for _ in range(backend.settings.work_attempts + 1):
        work.run_batch(backend, queues.RETENTION, handler, {"patient": ""})
    assert backend.store.redis.zscore(queues.RETENTION.key(""), "patient") == 0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), work_attempts=1) as running:
        yield running


def garbage(_):
    return b"\xc1 not MessagePack"


def without_its_state(record):
    return msgpack.encode(msgpack.decode(record) | {"state": "lost"})


def damage(server, game, how):
    """Gives the record as it was."""
    redis = Redis.from_url(server.redis_url)
    record = redis.hget(game_key(game["id"]), "record")
    redis.hset(game_key(game["id"]), "record", how(record))
    return record


def test_one_unreadable_record_stops_no_other_clock_and_the_operator_can_retry_it(server, ada, bob):
    clock, operator = {"move_seconds": 1, "on_timeout": "forfeit"}, server.operator()
    broken = ada.create(ada, ada, clock=clock | {"move_seconds": 3})
    record = damage(server, broken, garbage)
    others = [ada.start(ada, bob, clock=clock) for _ in range(9)]
    eventually(lambda: all(ada.read(game)["result"] for game in others))

    (failure,) = eventually(lambda: operator.ok("GET", "/v1/failures")["items"])
    assert (failure["queue"], failure["subject"]) == ("clocks", broken["id"])
    assert f"Game {broken['id']} failed" in server.output()
    assert 'gamenight_set_aside{lane="clocks"} 1.0' in ada.get("/metrics").text

    def command(*arguments):
        flags = ["--url", server.url, "--token", operator.token]
        return subprocess.run([*GAMENIGHT, "failures", *arguments, *flags], capture_output=True, text=True).stdout

    assert command("list").startswith(failure["id"])
    damage(server, broken, lambda _: record)
    assert "tried again" in command("retry", failure["id"])
    assert eventually(lambda: ada.read(broken)["result"])["reason"] == "timeout"
    assert operator.ok("GET", "/v1/failures")["items"] == []


@pytest.mark.parametrize("how", [garbage, without_its_state])
def test_an_unreadable_game_is_left_out_of_lists_and_the_operator_can_abort_it(server, ada, how):
    sound, broken = ada.create(ada, "greedy"), ada.create(ada, "greedy")
    record, path = how(damage(server, broken, how)), f"/v1/games/{broken['id']}"
    for listed in (ada.ok("GET", "/v1/games", player="me"), ada.ok("GET", "/v1/turns")):
        assert [game["id"] for game in listed["items"]] == [sound["id"]]
    assert sound["id"] in [game["id"] for game in ada.ok("GET", "/v1/games")["items"]]
    assert refusal(ada.get(path)) == refusal(ada.delete(path)) == (500, "game_failed")

    assert server.operator().ok("DELETE", path)["status"] == "aborted"
    assert Redis.from_url(server.redis_url).get(f"gn:unreadable:{broken['id']}") == record
    assert ada.get(path).status_code == (404 if how is garbage else 200)

"""Steps that overlap, repeat or are cut off, on a real store."""

import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from redis.exceptions import ConnectionError

from service.actions import leaving, players, profiles, results
from service.actions.backend import Backend
from service.actions.callers import Caller, identify
from service.actions.ratings import rate_games
from service.actions.tournaments import entering, organising, reading, steps
from service.actions.tournaments.entering import EntrantRequest
from service.domain.tournaments import organiser
from service.domain.tournaments.terms import TournamentTerms
from service.settings import Settings
from service.store import due, queues
from service.store.embedded import DataFolder, find_server
from service.store.format import open_store
from service.store.games import NO_LOG, load_games
from service.store.idempotency import IdempotencyKey
from tests.servers import Server, eventually
from tests.tournaments.pages import read_matches
from tests.tournaments.served import Cup, resign


@pytest.fixture
def backend(tmp_path):
    """A store with no workers, so that the test decides when each job runs."""
    folder = DataFolder(tmp_path)
    folder.socket.parent.mkdir(exist_ok=True)
    with subprocess.Popen(folder.server_command(find_server(print))) as process:
        backend = Backend(Settings(redis_url=folder.url))

        def answers():
            try:
                return backend.store.redis.ping()
            except ConnectionError:
                return False

        try:
            eventually(answers)
            open_store(backend.store)
            yield backend
        finally:
            process.terminate()


def round_whose_games_have_ended(backend, **terms):
    """A rated Swiss of four. No job has heard yet that the two games of its first round are over."""
    tokens = {name: players.sign_up(backend, Caller("test"), name, None).token for name in "ABCD"}
    callers = {name: identify(backend, "test", token) for name, token in tokens.items()}
    wished = TournamentTerms(name="Cup", ruleset="criteria", format="swiss", rounds=3, rated=True, **terms)
    id = organising.create(backend, callers["A"], wished, IdempotencyKey()).id
    for caller in callers.values():
        entering.enter(backend, caller, id, EntrantRequest(), IdempotencyKey())
    organising.command(backend, callers["A"], id, organiser.start)
    matches = read_matches(backend, id).items
    for match in matches:
        leaving.resign(backend, callers[match.names[1]], match.games[0], None)
    return id, matches, callers


def together(backend, monkeypatch, jobs):
    """Run the jobs so that each has read the store before any of them commits."""
    barrier, first, commit = threading.Barrier(len(jobs)), threading.local(), backend.store.commit

    def held(writes):
        if not hasattr(first, "done"):
            first.done = True
            barrier.wait(60)
        return commit(writes)

    with monkeypatch.context() as patch, ThreadPoolExecutor(len(jobs)) as pool:
        patch.setattr(backend.store, "commit", held)
        for future in [pool.submit(*job) for job in jobs]:
            future.result()


def assert_one_next_round(backend, id):
    matches = read_matches(backend, id).items
    assert [(match.round, len(match.games)) for match in matches] == [(1, 1), (1, 1), (2, 1), (2, 1)]
    assert len(list(backend.store.redis.scan_iter("gn:game:*"))) == 4
    assert [profiles.profile(backend, name).ratings[0].games for name in "ABCD"] == [1] * 4
    assert not backend.store.redis.exists(queues.RESULTS.key(""))


@pytest.mark.parametrize("rated_already", [False, True])
def test_the_last_two_games_ending_together_make_one_next_round(backend, monkeypatch, caplog, rated_already):
    id, matches, _ = round_whose_games_have_ended(backend)
    one, other = (match.games[0] for match in matches)
    if rated_already:  # so that the commits that collide are the tournament's own
        for stored in load_games(backend.store, {one: NO_LOG, other: NO_LOG})[1].values():
            rate_games(backend.store, [stored.game])
    batches = [[one], [other], [one, other], [other, one]]
    together(backend, monkeypatch, [(results.take_results, backend, batch) for batch in batches])
    results.take_results(backend, [one, other])
    steps.take_steps(backend, [id, id])
    assert_one_next_round(backend, id)
    assert not caplog.records


def test_the_step_after_a_gap_running_twice_makes_one_next_round(backend, monkeypatch, caplog):
    id, matches, _ = round_whose_games_have_ended(backend, round_gap_seconds=0.2)
    results.take_results(backend, [match.games[0] for match in matches])
    assert eventually(lambda: list(due.claim(backend.store, queues.TOURNAMENTS))) == [id]
    together(backend, monkeypatch, [(steps.take_steps, backend, [id])] * 3)
    assert_one_next_round(backend, id)
    assert not caplog.records


def test_a_win_that_no_job_has_heard_of_survives_the_winners_withdrawal(backend):
    id, (match, _), callers = round_whose_games_have_ended(backend)
    entering.withdraw(backend, callers[match.names[0]], id, match.entrants[0])
    assert reading.read_these_matches(backend, id, [match.id]).items[0].result.points == [1, 0]


def test_a_server_killed_in_mid_round_finishes_with_no_game_lost_or_doubled(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        cup = Cup(ada, players=[ada], bots=7, games_per_match=2, clock={"move_seconds": 600}).start()
        eventually(lambda: cup.read()["progress"]["games_finished"])
        known = cup.games()
        for process in server.children():
            process.kill()
        server.stop(signal.SIGKILL)
        server.start()
        assert cup.read()["round"] == 1, "the round was waiting for a person"

        def resign_what_is_in_play():
            for game in ada.ok("GET", "/v1/games", player="me", status="active")["items"]:
                if game["my_seats"]:
                    resign(ada, game["id"])
            return cup.read()["status"] == "finished"

        eventually(resign_what_is_in_play, 150)
        games = ada.ok("GET", "/v1/games", tournament=cup.id, limit=200)["items"]
        assert sorted(game["id"] for game in games) == sorted(cup.games())
        assert (len(games), {game["status"] for game in games}) == (56, {"finished"})
        assert set(known) < set(cup.games())
        assert sum(cup.points().values()) == 28

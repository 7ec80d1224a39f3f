"""A move is judged by when it arrived. No worker runs here, so nobody else calls time."""

import pytest

from service.actions import playing, seating, upkeep
from service.actions.changes import change_game
from service.actions.reading import load_game
from service.domain.errors import Conflict
from service.domain.game import Clock
from service.store.store import META
from tests.server.use_cases import create, sign_up

PASS = {"type": "pass"}


def let_time_pass(backend, seconds):
    """Clocks run on the store's time less its outages, so a negative outage moves them on."""
    backend.store.redis.hincrby(META, "outage", -seconds * 1000)


def start(backend, clock):
    first, second = sign_up(backend, None), sign_up(backend, None)
    id = create(backend, first, {"player": "me"}, {"open": True}, clock=clock, seed=1)
    seating.take_seat(backend, second, id, None, None, False)
    assert load_game(backend.store, id)[1].game.to_move == (0,)
    return first, id


def refusal_of_a_pass(backend, caller, id):
    with pytest.raises(Conflict) as refused:
        playing.play(backend, caller, playing.MoveRequest(id, 1, PASS), 0)
    return refused.value.code


def test_a_late_move_forfeits_on_a_forfeit_clock(backend):
    ada, id = start(backend, Clock(100, on_timeout="forfeit"))
    let_time_pass(backend, 101)
    assert refusal_of_a_pass(backend, ada, id) == "game_over"
    result = load_game(backend.store, id)[1].game.result
    assert (result.reason, result.winners) == ("timeout", (1,))


def test_a_late_move_gives_way_to_the_default_move(backend):
    ada, id = start(backend, Clock(100, 100))
    let_time_pass(backend, 201)
    assert refusal_of_a_pass(backend, ada, id) == "turn_timed_out"
    game = load_game(backend.store, id)[1].game
    assert (game.turn, game.seats[0].timeouts, game.seats[0].has_moved) == (2, 1, False)


def test_the_bank_counts(backend):
    ada, id = start(backend, Clock(100, 100, "forfeit"))
    let_time_pass(backend, 150)
    shown = playing.play(backend, ada, playing.MoveRequest(id, 1, PASS), 0)
    assert (shown.turn, round(shown.seats[0].bank_seconds, -1)) == (2, 50)
    upkeep.call_time(backend, [id])
    assert load_game(backend.store, id)[1].game.status == "active"


def test_a_move_that_arrived_in_time_counts_though_it_lost_a_race(backend):
    ada, id = start(backend, Clock(100, on_timeout="forfeit"))
    move, attempts = playing.move_edit(playing.log_reader(backend.store), ada, playing.MoveRequest(id, 1, PASS)), []

    def overtaken(referee):
        if not attempts:
            change_game(backend.store, id, lambda other: other.say(1, "all", "Too slow!"))
            let_time_pass(backend, 101)
        attempts.append(referee)
        move(referee)

    game = change_game(backend.store, id, overtaken).game
    assert (len(attempts), game.status, game.seats[0].has_moved) == (2, "active", True)


def test_an_outage_is_given_back_with_nothing_added(backend):
    before = backend.store.now()
    backend.store.redis.hset(META, "beat", before.wall - 5000)
    during = backend.store.now()
    backend.store.redis.hdel(META, "beat")
    assert during.outage - before.outage == during.wall - (before.wall - 5000)

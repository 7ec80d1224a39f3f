"""The use cases on a real store with no workers, so that a test decides what happens in which order."""

import pytest

from gamenight.kit import WithEvents
from service.actions import leaving, playing, profiles, results, retention, seating, talk, turns, upkeep
from service.actions.backend import Backend
from service.actions.reading import load_game
from service.domain.game import Clock
from service.domain.games import HOUSE_BOTS
from service.domain.projection import Viewer, show_events
from service.settings import Settings
from service.store import due, queues
from service.store.games import NO_LOG, load_games
from service.store.idempotency import IdempotencyKey
from tests.server.use_cases import create, sign_up


def test_retention_keeps_a_game_until_it_has_been_rated(backend):
    ada, bob = sign_up(backend, "ada"), sign_up(backend, "bob")
    id = create(backend, ada, {"player": "me"}, {"open": True}, clock=Clock(600), rated=True)
    seating.take_seat(backend, bob, id, None, None, False)
    leaving.resign(backend, bob, id, None)
    retention.forget_games(backend, [id])
    results.take_results(backend, [id])
    assert [rating.games for rating in profiles.profile(backend, "ada").ratings] == [1]
    retention.forget_games(backend, [id])
    assert load_games(backend.store, {id: NO_LOG})[1] == {}


def test_talking_over_a_house_bot_does_not_keep_its_worker(backend, monkeypatch):
    carol, greedy, thoughts = sign_up(backend, "carol"), HOUSE_BOTS["criteria"]["greedy"], []
    id = create(backend, carol, {"house": "greedy"}, {"player": "me"})

    def interrupted(view, rng):
        thoughts.append(talk.say(backend, carol, id, None, "all", "Wait!", IdempotencyKey()))
        return greedy(view, rng)

    with monkeypatch.context() as patch:
        patch.setitem(HOUSE_BOTS["criteria"], "greedy", interrupted)
        upkeep.house_turns(queues.BOTS)(backend, [id])
    assert len({thought.turn for thought in thoughts}) == 1 < len(thoughts) < 10
    assert list(due.claim(backend.store, queues.BOTS)) == [id]
    upkeep.house_turns(queues.BOTS)(backend, [id])
    assert load_game(backend.store, id)[1].game.to_move == (1,)


def test_a_house_bot_that_reads_events_gets_the_whole_log_as_its_seat_sees_it(backend, monkeypatch):
    eve, greedy, given = sign_up(backend, "eve"), HOUSE_BOTS["criteria"]["greedy"], []
    id = create(backend, eve, {"player": "me"}, {"house": "greedy"})

    @WithEvents
    def reader(view, rng, events):
        given.append(events)
        return greedy(view, rng)

    monkeypatch.setitem(HOUSE_BOTS["criteria"], "greedy", reader)
    while len(given) < 4:
        game = load_game(backend.store, id)[1].game
        if game.to_move == (0,):
            move = greedy(game.rules.view(game.state, 0), None).to_dict()
            playing.play(backend, eve, playing.MoveRequest(id, game.turn, move, 0), 0)
        upkeep.house_turns(queues.BOTS)(backend, [id])
    stored = load_games(backend.store, {id: 0})[1][id]
    assert given[-1] == show_events(stored.game, stored.log[: len(given[-1])], Viewer(1))
    assert stored.log[len(given[-1])].type_ == "move_played"
    draws = [event for event in given[-1] if event.type_ == "criteria.card_drawn"]
    assert {(draw.seat, draw.card is None) for draw in draws} == {(0, True), (1, False)}


def test_a_batch_of_repeats_reads_the_log_once(backend):
    dan = sign_up(backend, "dan")
    move = playing.MoveRequest(create(backend, dan, {"player": "me"}, {"player": "me"}), 1, {"type": "pass"}, 0)
    playing.play(backend, dan, move, 0)
    backend.store.redis.config_resetstat()
    assert turns.play_turns(backend, dan, [], [move] * 50, turns.TurnQuery())[0] == [None] * 50
    assert backend.store.redis.info("commandstats")["cmdstat_lrange"]["calls"] == 1


@pytest.mark.parametrize(("rated", "status", "winners"), [(True, "finished", (1,)), (False, "expired", None)])
def test_whoever_sits_out_a_rated_game_until_it_expires_loses(backend, rated, status, winners):
    eve, fay = sign_up(backend, f"eve {rated}"), sign_up(backend, f"fay {rated}")
    id = create(backend, eve, {"player": "me"}, {"open": True}, clock=Clock(86_400), rated=rated)
    seating.take_seat(backend, fay, id, None, None, False)
    upkeep.expire_idle(Backend(Settings(backend.store.url, idle_seconds=0)), [id])
    game = load_games(backend.store, {id: NO_LOG})[1][id].game
    assert (game.status, game.result and game.result.winners, game.counts) == (status, winners, rated)

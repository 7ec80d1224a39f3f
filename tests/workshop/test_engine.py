import random
from itertools import islice

import numpy as np
import pytest

from gamenight import engine
from gamenight.replays import write_replay
from gamenight_client import models
from gamenight_client.wire import parse_view
from service.domain.games import RULESETS
from service.domain.projection import SPECTATOR
from service.domain.replay import show_replay
from tests.games.tables import finished

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def replay_of(ruleset):
    referee = finished(RULESETS[ruleset], RULESETS[ruleset].usual_seats, seed=5)
    return show_replay(referee.game, referee.events, SPECTATOR)


@every_ruleset
def test_the_same_seed_and_moves_give_the_referees_game(ruleset):
    replay, game = replay_of(ruleset), engine.start(ruleset, seed=5)
    assert engine.start(ruleset, seed=replay.seed) == game
    for played in replay.moves:
        assert (game.turn, game.outcome) == (played.turn, None)
        game = game.after(played.move.to_dict(), played.seat)
    assert (game.over, game.legal_moves(), game.score) == (True, (), replay.score)
    assert (game.outcome.ranks, game.outcome.winners) == (replay.result.ranks, replay.result.winners)


@every_ruleset
def test_a_world_is_imagined_from_the_sdks_view_and_takes_the_sdks_moves(ruleset):
    game, rng = engine.start(ruleset, seed=1), random.Random(1)
    for _ in range(25):
        seat = game.to_move[0]
        view = parse_view(engine.to_json(game.view(seat)))
        world = engine.imagine(view, seed=2)
        assert engine.to_json(world.view(seat)) == view.to_dict()
        assert [move.type_ for move in world.legal_moves(seat)] == [move.type_ for move in view.legal_moves]
        assert world.move_ranges(seat) == game.move_ranges()
        game = game.after(rng.choice(view.legal_moves))
        if game.over:
            break


def test_worlds_differ_in_what_is_hidden_and_repeat_with_their_seed():
    view = engine.start("criteria", seed=1).view(0)
    worlds = list(islice(engine.worlds(view, seed=7), 5))
    assert len({str(world.view(1).hand) for world in worlds}) == 5
    assert worlds == list(islice(engine.worlds(engine.to_json(view), seed=7), 5))


def test_a_weight_keeps_worlds_in_proportion_and_a_constraint_keeps_only_those_that_fit():
    view = engine.start("criteria", seed=1).view(0)

    def is_even(world):
        return world.view(1).hand[0].id % 2 == 0

    def share_even(weight):
        return sum(map(is_even, islice(engine.worlds(view, seed=7, weight=weight), 400))) / 400

    assert share_even(is_even) == 1
    assert share_even(lambda world: 0.8 if is_even(world) else 0.2) == pytest.approx(0.8, abs=0.07)


def test_a_constraint_that_nothing_fits_is_refused(monkeypatch):
    monkeypatch.setattr(engine, "MOST_REJECTED_WORLDS", 50)
    with pytest.raises(engine.Invalid, match="turned down 50 worlds"):
        engine.imagine(engine.start("criteria", seed=1).view(0), weight=lambda world: False)


def test_a_sealed_turn_waits_for_every_seat_in_any_order():
    game, duck, throw = engine.start("winter-war", seed=1), {"type": "duck"}, {"type": "snowball", "target": 0}
    half = game.after(throw, 1)
    assert (half.turn, half.to_move, half.events, half.view(1).legal_moves) == (1, (0,), (), ())
    assert half.after(duck) == game.after(duck).after(throw)
    assert half.playout().over
    with pytest.raises(engine.IllegalMove, match="Seat 1 is not to move"):
        half.after(duck, 1)


def test_a_simulated_shot_has_no_shake_and_a_real_one_has():
    game = engine.start("downdraft-skiing", seed=1)
    blow, lucks = game.legal_moves()[0], [game.reseeded(seed) for seed in range(4)]
    assert len({luck.simulate(blow).view(None).ball for luck in lucks}) == 1
    assert len({luck.after(blow).view(None).ball for luck in lucks}) == 4
    steady = engine.start("downdraft-skiing", options={"shake": 0})
    assert game.simulate(blow).view(None).ball == steady.after(blow).view(None).ball


def test_a_playout_is_the_game_that_its_moves_give_one_by_one():
    game = slow = engine.start("criteria", 3, seed=1)
    rng = random.Random(1)
    while not slow.over:
        slow = slow.after(rng.choice(slow.legal_moves()))
    assert game.playout(random.Random(1).choice) == slow
    assert game.turn == 1


@every_ruleset
def test_a_replay_is_stepped_through_from_a_file_or_from_the_sdk(ruleset, tmp_path):
    replay = replay_of(ruleset)
    write_replay(tmp_path / "replay.json", replay)
    steps = list(engine.steps(tmp_path / "replay.json"))
    assert steps == list(engine.steps(models.Replay.from_dict(engine.to_json(replay))))
    assert [move for step in steps for move in step.moves.values()] == [played.move for played in replay.moves]
    again = steps[3].before
    for seat, move in steps[3].moves.items():
        again = again.after(move, seat)
    assert (again.state, again.turn) == (steps[3].after.state, steps[3].after.turn)
    assert steps[-1].after.outcome.scores == replay.result.scores


@pytest.mark.parametrize(
    ("act", "error", "words"),
    [
        (lambda game: engine.start("chess"), engine.Invalid, "Choose from criteria"),
        (lambda game: engine.start("criteria", 11), engine.Invalid, "1 to 10 seats"),
        (lambda game: engine.start("criteria", options={"blanks": 3}), engine.Invalid, "options.blanks"),
        (lambda game: game.after({"type": "play", "card": 999}), engine.IllegalMove, "not in your hand"),
        (lambda game: game.after(models.WinterWarDuck()), engine.Invalid, "move.type"),
        (lambda game: game.after({"type": "play", "card": object()}), engine.Invalid, "no form in JSON"),
        (lambda game: game.after(None), engine.Invalid, "move"),
        (lambda game: game.playout().after({"type": "pass"}), engine.IllegalMove, "over"),
        (lambda game: game.view(-1), engine.Invalid, "no seat -1"),
        (lambda game: engine.imagine({"id": "a game"}), engine.Invalid, "not a view"),
        (lambda game: engine.house_move("greedy", game.view(1)), engine.Invalid, "not to move"),
        (lambda game: engine.house_move("clever", game.view(0)), engine.Invalid, "no house bot"),
        (lambda game: engine.imagine(game.view(0), weight=lambda world: 3), engine.Invalid, "from 0 to 1, not 3"),
        (lambda game: engine.imagine(game.view(0), weight=lambda world: None), engine.Invalid, "not None"),
        (lambda game: engine.imagine(game.view(0), events=[{"type": "rain"}]), engine.Invalid, r"events\[0\]"),
        (lambda game: engine.imagine(game.view(0), events=7), engine.Invalid, "a list of events"),
    ],
)
def test_a_mistake_is_named(act, error, words):
    with pytest.raises(error, match=words):
        act(engine.start("criteria", seed=1))


def test_numpys_numbers_serve_in_a_move():
    game = engine.start("criteria", seed=1)
    move = game.legal_moves()[0]
    assert game.after(models.CriteriaPlay(card=np.int64(move.card))) == game.after(move)

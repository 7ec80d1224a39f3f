"""`expert`, and the model of the game that it plans with."""

import subprocess
import sys
from statistics import quantiles

import numpy as np
import pytest

from gamenight.games.downdraft_skiing.bots import RULES, expert, model
from gamenight.games.downdraft_skiing.bots.networks import Networks
from gamenight.games.downdraft_skiing.course import MAKES, RADIANS, away_from, draw_course
from gamenight.games.downdraft_skiing.rolling import blow_on, roll
from gamenight.games.downdraft_skiing.schema import SkiingBall, SkiingCross, SkiingOptions, SkiingPuff, SkiingTouch
from gamenight.kit.chance import Chance, seed_from
from tests.games.downdraft_skiing.slope import ended, play, position
from tests.games.tables import finished
from tools.training import downdraft_skiing as training


def move_of(state):
    return expert(RULES.view(state, state.to_play), Chance(seed_from("bot")))


def test_the_model_follows_the_real_physics():
    chance, errors, agreed, seen = Chance(b"blows"), [], 0, set()
    course = draw_course(SkiingOptions(), chance)
    for _ in range(300):
        gates, material, side = chance.below(6), chance.below(3), chance.choice(["near", "far"])
        ball = SkiingBall(400 * gates + 200, chance.between(150, 750), chance.below(900), chance.between(-500, 500))
        angle, strength, ms = chance.below(1200), chance.between(100, 2400), chance.between(300, 700)
        make, away = list(MAKES.values())[material], away_from(side)
        real = roll(course, make, blow_on(ball, make, side, SkiingPuff(away * angle, strength), 0), gates, ms)

        floats = np.array([[ball.x, ball.y, ball.vx, ball.vy, away, 0]], np.float32).T
        runs = model.Runs(*floats[:4], np.array([gates]), floats[4], np.array([0]), np.array([material]), floats[5])
        blows = model.Blows(*np.array([[angle * RADIANS, strength, ms / 1000]], np.float32).T)
        played = model.play(model.Courses.of([course]), runs, blows, np.zeros((3, 1), np.float32))

        ending = "fell" if played.fell[0] else "finished" if played.finished[0] else "on_table"
        agreed += (ending, played.runs.gates[0]) == (real.ending, gates + len(real.gates))
        errors.append(np.hypot(played.runs.x[0] - real.ball.x, played.runs.y[0] - real.ball.y))
        seen |= {real.ending, *(["hit"] if real.hits else []), *(["gate"] if real.gates else [])}
    assert seen == {"on_table", "fell", "finished", "hit", "gate"}
    assert agreed >= 297
    assert quantiles(errors, n=10)[-1] < 5


@pytest.mark.parametrize("options", [{"shake": 0}, {"cans": 9, "stagger": 200, "drawn_course": True, "shake": 200}])
def test_expert_finishes_every_run(options):
    state = finished(RULES, 2, options, bot=expert).game.state
    assert {run.status for run in (*state.earlier_runs, state.run)} == {"finished"}


@pytest.mark.parametrize("round", [1, 2, 3])
@pytest.mark.parametrize("ball", [(500, 700), (460, 450), (2380, 880), (20, 20)])
def test_expert_gets_to_the_first_gate_from_anywhere(ball, round):
    state = position(ball, round=round)
    while not state.run.gates:
        state, _ = play(state, move_of(state))
        assert state.run.team == 0 and state.run.moves < 30
    assert state.run.points == 0


def test_expert_touches_a_ball_that_cannot_be_saved():
    assert move_of(position((800, 780, 300, 1500), round=2, gates=2)) == SkiingTouch()


def test_expert_leaves_its_side_only_when_nothing_else_can_win_the_round():
    close, easy = (
        move_of(position((2100, 30), round=3, team=1, gates=5, time=2900, earlier=[ended(3, 0, to_beat)]))
        for to_beat in (3000, 3500)
    )
    assert isinstance(close, SkiingCross) and not isinstance(easy, SkiingCross)


def test_the_training_script_writes_weights_of_the_size_that_expert_reads(tmp_path):
    training.train(steps=10).save(tmp_path / "weights.npy")
    weights = np.load(tmp_path / "weights.npy")
    assert len(weights) == sum(len(network.parameters) for network in Networks.blank())
    assert np.isfinite(weights).all() and weights.any()


def test_loading_the_games_does_not_load_numpy():
    games = "gamenight.games.downdraft_skiing, gamenight.games.figure_skating"
    subprocess.run([sys.executable, "-c", f"import sys, {games}; assert 'numpy' not in sys.modules"], check=True)

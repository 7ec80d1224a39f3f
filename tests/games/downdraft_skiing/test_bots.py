"""The house bots ski as a sensible person would."""

import pytest

from gamenight.games.downdraft_skiing.bots import RULES, greedy, search
from gamenight.games.downdraft_skiing.schema import SkiingCross, SkiingTouch
from gamenight.kit.chance import Chance, seed_from
from tests.games.downdraft_skiing.slope import ended, play, position
from tests.games.tables import finished


def move_of(bot, state):
    return bot(RULES.view(state, state.to_play), Chance(seed_from("bot")))


@pytest.mark.parametrize("options", [{}, {"shake": 0}, {"cans": 9, "stagger": 200}, {"cans": 6, "shake": 200}])
def test_greedy_finishes_every_run(options):
    state = finished(RULES, 4, options, bot=greedy).game.state
    assert {run.status for run in (*state.earlier_runs, state.run)} == {"finished"}


@pytest.mark.parametrize("round", [1, 2, 3])
@pytest.mark.parametrize("ball", [(500, 700), (460, 450), (340, 460), (2380, 880), (20, 20), (1250, 440)])
def test_greedy_gets_to_the_first_gate_from_anywhere(ball, round):
    state = position(ball, round=round)
    while not state.run.gates:
        state, _ = play(state, move_of(greedy, state))
        assert state.run.team == 0 and state.run.moves < 30
    assert state.run.points == 0


@pytest.mark.parametrize("bot", [greedy, search])
def test_a_ball_that_cannot_be_saved_is_touched_rather_than_let_fall(bot):
    assert move_of(bot, position((800, 780, 300, 1500), round=2, gates=2)) == SkiingTouch()


def test_search_leaves_its_side_when_only_that_can_win_the_round():
    state = position((2100, 30), round=3, team=1, gates=5, time=2900, earlier=[ended(3, 0, 3000)])
    assert isinstance(move_of(search, state), SkiingCross)

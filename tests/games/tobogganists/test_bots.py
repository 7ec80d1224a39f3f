"""What a sensible player would do in plain positions."""

import numpy as np
import pytest
from msgspec.structs import astuple, replace

from gamenight.games.tobogganists.bots import expert, greedy, search
from gamenight.games.tobogganists.bots.planner.runs import Slope
from gamenight.games.tobogganists.rules import NOTHING
from gamenight.games.tobogganists.schema import TobogganPlaceBillboard, TobogganPlaceCigarette
from gamenight.kit.chance import Chance, seed_from
from tests.games.tobogganists.kit import RULES, mountain, play, push, with_pad

CROWDED = [(250, 400), (370, 470), (120, 700), (230, 700), (330, 900), (480, 800), (270, 1200)], [(0, 1), (2, 3)]


def choice(bot, state):
    return bot(RULES.view(state, state.to_play), Chance(seed_from(0)))


@pytest.mark.parametrize("bot", [greedy, search, expert])
def test_a_bot_steers_round_a_billboard_into_the_best_lane(bot):
    state = mountain([(295, 300), (400, 300)], [(0, 1)])
    assert play(state, choice(bot, state))[0].runs[-1].points == 6


@pytest.mark.parametrize("bot", [greedy, expert])
def test_a_bot_puts_its_cigarette_in_a_rivals_way_but_not_in_a_teammates(bot):
    holes = [(60, 400), (300, 500), (500, 900)]
    assert choice(bot, push(mountain(empty=holes, shake=100))[0]) == TobogganPlaceCigarette(1)
    assert choice(bot, push(mountain(empty=holes, shake=100, seats=4, teams=[[0, 1], [2, 3]]))[0]) == NOTHING


@pytest.mark.parametrize("bot", [greedy, expert])
def test_a_bot_leaves_the_mountain_open_when_it_has_much_to_make_up(bot):
    state = replace(with_pad(mountain(empty=[(300, 500)]), *[1, 6] * 4, 1), phase="cigarette")
    assert choice(bot, state) == NOTHING


@pytest.mark.parametrize("bot", [search, expert])
def test_a_bot_ends_a_game_that_it_leads_by_not_scoring(bot):
    state = with_pad(mountain(), 4, 6, 0)
    state, _ = play(state, choice(bot, state))
    assert (state.phase, RULES.outcome(state).winners) == ("over", (1,))


def test_expert_places_a_cigarette_for_the_billboard_that_it_will_carry():
    state = mountain([(225, 1250)], empty=[(300, 700), (375, 1250)], shake=100)
    state = replace(state, runs=push(mountain())[0].runs, phase="cigarette")
    state, _ = play(state, choice(expert, state))
    assert choice(expert, state) == TobogganPlaceBillboard(0, 2)


def test_expert_takes_a_risk_on_the_last_run_only_if_it_needs_the_points():
    def last_runs(behind):
        state = with_pad(mountain(*CROWDED, shake=100), *[2] * 14, behind)
        move = choice(expert, state)
        return np.array([play(state, move, seed)[0].runs[-1].points for seed in range(100)])

    level, far_behind = last_runs(0), last_runs(5)
    assert np.mean(level > 0) > np.mean(far_behind > 0)
    assert np.mean(level == 6) < np.mean(far_behind == 6)


@pytest.mark.parametrize("steepness", [7, 12, 25])
def test_the_experts_model_of_the_mountain_agrees_with_the_physics(steepness):
    state = mountain(*CROWDED, shake=100, steepness=steepness)
    runs = [push(state, 60 + 3 * n, 700 + 37 * n % 400, 300 + 7 * n, seed=n)[1] for n in range(160)]
    assert {event.run.outcome for event in runs} == {"clean", "touched", "stuck", "off_side"}
    modelled = Slope(state.mountain, steepness).points(*np.array([astuple(event.shot) for event in runs]).T)
    real = [event.run.points for event in runs]
    assert np.mean(modelled == real) > 0.8  # After a bounce, a small difference can change the lane.
    assert np.mean(modelled) == pytest.approx(np.mean(real), abs=0.15)

"""Runs, the pad and the end. The mountain is 600 mm wide, and its lanes meet at x = 120, 240, 360 and 480."""

from itertools import combinations
from math import dist
from statistics import stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.tobogganists.mountain import shaken
from gamenight.games.tobogganists.rules import NOTHING
from gamenight.games.tobogganists.schema import (
    TobogganBillboard,
    TobogganEndedEarly,
    TobogganOptions,
    TobogganPlaceBillboard,
    TobogganPlaceCigarette,
    TobogganPush,
)
from gamenight.kit.chance import Chance, seed_from
from service.domain.errors import IllegalMove, Invalid
from tests.games.tables import finished
from tests.games.tobogganists.kit import RULES, mountain, play, push, with_pad

OFF_THE_SIDE = TobogganPush(30, 1350, 1000)
CUP = {"cigarettes": [(200, 500), (400, 500), (300, 600)], "billboards": [(0, 2), (1, 2)]}


@pytest.mark.parametrize(
    ("x", "lane", "points"), [(60, 0, 2), (119, 0, 2), (120, 1, 4), (300, 2, 6), (420, 3, 4), (540, 4, 2)]
)
def test_a_clean_run_scores_twice_its_lane(x, lane, points):
    run = push(mountain(), x)[1].run
    assert (run.outcome, run.lane, run.points, run.x, run.y) == ("clean", lane, points, x, 1400)


def test_a_clean_run_earns_a_cigarette_and_then_a_billboard():
    state, _ = push(mountain([(100, 1150)]))
    assert (state.phase, RULES.to_move(state)) == ("cigarette", (0,))
    state, _ = play(state, TobogganPlaceCigarette(1))
    assert RULES.legal_moves(state, 0) == [TobogganPlaceBillboard(0, 1), NOTHING]
    state, _ = play(state, TobogganPlaceBillboard(0, 1))
    view = RULES.view(state, None)
    assert (view.phase, view.to_play, view.cigarettes_left, view.billboards_left) == ("push", 1, 18, 7)


def test_a_run_that_touches_scores_its_lane_once_and_earns_only_a_cigarette():
    state, event = push(mountain([(317, 1380), (450, 1380)]))
    assert (event.run.outcome, event.run.points, event.cigarettes_touched) == ("touched", 3, (0,))
    assert state.phase == "cigarette"
    assert RULES.to_move(play(state, TobogganPlaceCigarette(2))[0]) == (1,)


def test_a_stuck_run_scores_nothing_and_earns_only_a_cigarette():
    state, event = push(mountain(**CUP), 280)
    assert (event.run.outcome, event.run.lane, event.run.points) == ("stuck", None, 0)
    assert TobogganBillboard(0, 2) in event.billboards_touched
    assert 500 < event.run.y < 600
    assert state.phase == "cigarette"
    assert RULES.to_move(play(state, NOTHING)[0]) == (1,)


def test_a_run_off_the_side_earns_nothing_but_goes_on_the_pad():
    state, (event,) = play(mountain(), OFF_THE_SIDE)
    assert (event.run.outcome, event.run.x) == ("off_side", 0)
    assert (state.phase, RULES.to_move(state)) == ("push", (1,))
    assert [(line.section, line.label, line.points) for line in RULES.score(state).lines] == [
        ("Run 1", "Off the side", 0)
    ]


def test_a_slanting_billboard_turns_the_toboggan_aside():
    run = push(mountain([(260, 1000), (350, 1120)], [(0, 1)]))[1].run
    assert run.outcome == "touched" and run.x > 360


def test_a_steeper_mountain_is_a_quicker_ride():
    gentle, steep = (push(mountain(steepness=degrees), speed=100)[1] for degrees in (7, 25))
    assert gentle.run.outcome == steep.run.outcome == "clean"
    assert gentle.path[-1].t > 2 * steep.path[-1].t


def test_the_bearings_make_the_toboggan_hard_to_control_unless_shake_is_0():
    assert stdev(push(mountain(shake=100), seed=seed)[1].run.x for seed in range(30)) > 50
    assert len({push(mountain(**CUP), 210, seed=seed)[1] for seed in range(5)}) == 1


@pytest.mark.parametrize(("speed", "shake"), [(100, 100), (1500, 100), (1500, 200)])
def test_the_hand_shakes_as_published(speed, shake):
    chance, published = Chance(seed_from(0)), RULES.data()["shake"]
    shots = [shaken(TobogganPush(300, 900, speed), TobogganOptions(shake=shake), chance) for _ in range(1000)]
    sigmas = {
        "x": published.x,
        "direction": published.direction + published.direction_per_speed * speed,
        "speed": published.speed_share * speed,
        "drift": published.drift,
    }
    for field, sigma in sigmas.items():
        assert stdev(getattr(shot, field) for shot in shots) == pytest.approx(sigma * shake / 100, rel=0.1)


@settings(derandomize=True, deadline=None, database=None, max_examples=40)
@given(st.integers(30, 570), st.integers(450, 1350), st.integers(0, 1000))
def test_the_fastest_toboggan_does_not_pass_through_a_billboard(x, direction, seed):
    wall = mountain([(-100, 250), (700, 250)], [(0, 1)], steepness=25, shake=300)
    assert max(frame.y for frame in push(wall, x, direction, 1500, seed)[1].path) < 250


def test_the_game_ends_when_everyone_has_had_eight_runs_and_most_points_wins():
    state, _ = push(with_pad(mountain(), *[1] * 14), 60)
    state, _ = push(play(state, NOTHING)[0])
    assert RULES.to_move(state) == ()
    assert (RULES.outcome(state).scores, RULES.outcome(state).winners) == ((9, 13), (1,))
    assert RULES.view(state, None).row == 8


def test_a_row_in_which_nobody_scored_ends_the_game():
    state, events = play(with_pad(mountain(seats=3), 2, 6, 6, 0, 0), OFF_THE_SIDE)
    assert events[-1] == TobogganEndedEarly(2)
    assert RULES.to_move(state) == ()
    assert RULES.outcome(state).ranks == (3, 1, 1)


def test_zeros_in_different_rows_do_not_end_the_game():
    state, _ = play(with_pad(mountain(seats=3), 2, 0, 0, 0), OFF_THE_SIDE)
    assert RULES.to_move(state) == (2,)


def test_teammates_totals_are_added():
    state = with_pad(mountain(seats=4, teams=[[3, 1], [0, 2]]), 6, 4, 1, 4)
    assert RULES.sides(state) == ((0, 2), (1, 3))
    assert (RULES.outcome(state).scores, RULES.outcome(state).winners) == ((7, 8, 7, 8), (1, 3))
    assert RULES.view(state, 0).totals == (6, 4, 1, 4)


@pytest.mark.parametrize("teams", [[[0, 1, 2], [3]], [[0, 1], [1, 2]], [[0], [1]], [[0, 1, 2, 3]], [[0, 1], [2, 4]]])
def test_teams_must_share_out_the_seats_equally(teams):
    with pytest.raises(Invalid, match=r"options\.teams"):
        RULES.check_setup(4, RULES.parse_options({"teams": teams}))


def test_a_move_out_of_its_place_or_range_is_refused_with_the_reason():
    with pytest.raises(IllegalMove, match="your turn to push"):
        play(mountain(), NOTHING)
    with pytest.raises(IllegalMove, match="`speed` must be from 100 to 1500, not 1501"):
        push(mountain(), speed=1501)
    with pytest.raises(IllegalMove, match="may now place a cigarette"):
        push(push(mountain())[0])


def test_the_seed_scatters_sixty_holes():
    one, other = (RULES.setup(2, TobogganOptions(), Chance(seed_from(seed))).mountain.holes for seed in (1, 2))
    assert one != other and len(one) == len(other) == 60
    assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(one, 2)) >= 70


def test_an_obstacle_is_never_moved_or_removed():
    referee = finished(RULES, 8)
    board = referee.game.state.mountain
    assert board.cigarettes == tuple(event.hole for event in referee.events if hasattr(event, "hole"))
    assert board.billboards == tuple(event.billboard for event in referee.events if hasattr(event, "billboard")) != ()

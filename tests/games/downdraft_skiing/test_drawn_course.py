"""The option `drawn_course`."""

import pytest
from msgspec.structs import replace

from gamenight import engine
from gamenight.games.downdraft_skiing.bots import RULES, greedy
from gamenight.games.downdraft_skiing.course import Course
from gamenight.games.downdraft_skiing.encoding import Encoder
from gamenight.games.downdraft_skiing.schema import SkiingCan, SkiingWait
from tests.games.downdraft_skiing.slope import play, position
from tests.games.tables import deal, finished

DRAWN = {"drawn_course": True}


@pytest.mark.parametrize(("stagger", "least", "most"), [(0, -100, 150), (120, 20, 200)])
def test_each_seed_draws_its_own_course_within_the_published_limits(stagger, least, most):
    views = [engine.start(RULES.id, 2, DRAWN | {"stagger": stagger}, seed).view(None) for seed in range(200)]
    assert len({view.cans for view in views}) == 200
    assert {(view.length, *(can.gate for can in view.cans)) for view in views} == {(2400, *("near", "far") * 2, "near")}
    along = [can.x - 400 * number for view in views for number, can in enumerate(view.cans, 1)]
    across = [450 - can.y if can.gate == "near" else can.y - 450 for view in views for can in view.cans]
    assert (min(along), max(along)) == (-80, 80)
    assert least <= min(across) < least + 5 and most - 5 < max(across) <= most


def test_gates_and_bounces_are_where_the_drawn_cans_stand():
    usual = position((300, 500, 1000, 0))
    moved = [Course(2400, (SkiingCan(450, y, "near"), *usual.course.cans[1:])) for y in (560, 500)]
    rolls = [play(replace(usual, drawn_course=course), SkiingWait(300))[1][0] for course in moved]
    assert [(len(rolled.gates), len(rolled.hits)) for rolled in rolls] == [(1, 0), (0, 1)]


@pytest.mark.parametrize("options", [DRAWN, DRAWN | {"cans": 9, "stagger": 200}])
def test_greedy_finishes_every_run_and_the_course_stays_for_the_whole_game(options):
    state = finished(RULES, 4, options, bot=greedy).game.state
    assert {run.status for run in (*state.earlier_runs, state.run)} == {"finished"}
    assert state.course == deal(RULES, 4, options, 0).game.state.course


def test_a_learner_sees_as_far_as_the_last_drawn_can():
    view = engine.start(RULES.id, 2, DRAWN, 0).view(0)
    other = replace(view, cans=(*view.cans[:-1], replace(view.cans[-1], y=100)))
    assert list(Encoder(2, view).features(view)) != list(Encoder(2, view).features(other))

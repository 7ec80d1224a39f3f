"""Properties of the ball's motion, through the game's own moves."""

from itertools import pairwise
from math import cos, dist, hypot, sin
from statistics import pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.downdraft_skiing.course import BALL_RADIUS, CAN_RADIUS, TOP_SPEED
from gamenight.games.downdraft_skiing.schema import SkiingBlow, SkiingWait
from tests.games.downdraft_skiing.slope import play, position

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
rounds = st.integers(1, 3)
speeds = st.integers(-2100, 2100)
balls = st.tuples(st.integers(0, 2400), st.integers(0, 390) | st.integers(510, 900), speeds, speeds)
blows = st.builds(SkiingBlow, st.integers(0, 1800), st.integers(100, 2400), st.integers(300, 3000))
CAN = (1200, 450)


def nearest_approach(path, point):
    """The least distance from the point to the lines between the key frames."""
    gaps = []
    for a, b in pairwise(path):
        dx, dy = b.x - a.x, b.y - a.y
        share = min(1, max(0, ((point[0] - a.x) * dx + (point[1] - a.y) * dy) / (dx * dx + dy * dy or 1)))
        gaps.append(dist((a.x + share * dx, a.y + share * dy), point))
    return min(gaps)


@seeded
@given(rounds, st.floats(0, 6.283), st.integers(60, 300), st.integers(-40, 40))
def test_the_ball_never_passes_through_a_can_at_top_speed(round_, heading, run_up, off_centre):
    ux, uy = cos(heading), sin(heading)
    x, y = CAN[0] - run_up * ux - off_centre * uy, CAN[1] - run_up * uy + off_centre * ux
    ball = round(x), round(y), round(TOP_SPEED * ux), round(TOP_SPEED * uy)
    _, [rolled, *_] = play(position(ball, round=round_), SkiingWait(300))
    assert rolled.hits[0].can == 2
    assert nearest_approach(rolled.path, CAN) > CAN_RADIUS + BALL_RADIUS / 2


@seeded
@given(rounds, balls, blows, st.integers(), st.integers())
def test_without_shake_the_same_intent_gives_the_same_result_whatever_the_seed(round, ball, blow, one, other):
    state = position(ball, round=round)
    after, events = play(state, blow, one)
    assert (after, events) == play(state, blow, other)
    assert (events[0].shot, events[0].wobble) == (events[0].intent, 0)


@seeded
@given(rounds, balls, st.integers(300, 3000))
def test_a_ball_left_alone_never_gains_speed(round, ball, duration):
    after, _ = play(position(ball, round=round, options={"shake": 300}), SkiingWait(duration))
    assert hypot(after.ball.vx, after.ball.vy) <= hypot(*ball[2:])


@seeded
@given(rounds, balls, blows, st.integers())
def test_a_path_begins_at_the_ball_stays_on_the_table_and_ends_in_time(round, ball, blow, seed):
    after, [rolled, *_] = play(position(ball, round=round, options={"shake": 300}), blow, seed)
    path = rolled.path
    assert (path[0].t, path[0].x, path[0].y) == (0, *ball[:2])
    assert all(a.t < b.t for a, b in pairwise(path)) and len(path) < 40
    assert all(0 <= frame.x <= 2400 and 0 <= frame.y <= 900 for frame in path)
    assert hypot(after.ball.vx, after.ball.vy) <= TOP_SPEED
    if rolled.ending == "on_table":
        assert (path[-1].t, path[-1].x, path[-1].y) == (blow.duration, after.ball.x, after.ball.y)
    else:
        assert path[-1].t <= blow.duration


@pytest.mark.parametrize(("strength", "shake", "sigma"), [(1200, 100, 39), (2400, 100, 110), (1200, 200, 78)])
def test_shake_is_the_published_size_and_grows_with_strength(strength, shake, sigma):
    state = position(options={"shake": shake})
    shots = [play(state, SkiingBlow(900, strength, 300), seed)[1][0].shot for seed in range(200)]
    assert pstdev(shot.angle for shot in shots) == pytest.approx(sigma, rel=0.15)
    assert pstdev(shot.strength for shot in shots) == pytest.approx(0.08 * strength * shake / 100, rel=0.15)


@pytest.mark.parametrize(("round", "sigma"), [(1, 10), (2, 25), (3, 50)])
def test_each_ball_has_its_own_wobble(round, sigma):
    state = position(round=round, options={"shake": 100})
    wobbles = [play(state, SkiingBlow(900, 500, 300), seed)[1][0].wobble for seed in range(200)]
    assert pstdev(wobbles) == pytest.approx(sigma, rel=0.15)

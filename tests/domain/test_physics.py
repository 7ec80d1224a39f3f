"""The shared physics: properties that hold for any shot, and cases that can be worked out on paper."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from math import exp, hypot

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from gamenight.kit import KeyFrame, outcomes_only
from gamenight.kit.physics import Body, Bounds, Obstacle, Touch, simulate, velocity
from gamenight.kit.physics.table import _Table

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)

TOP_SPEED = 5000
"""Above the highest speed of any game, shake included."""
OPEN = Bounds(-1e6, -1e6, 1e6, 1e6)
TABLE = Bounds(0, 0, 600, 900)

directions = st.integers(0, 3599)
radii = st.integers(10, 33)
lengths = st.sampled_from([0, 60])
bounces = st.integers(0, 100).map(lambda percent: percent / 100)


@st.composite
def crowded_tables(draw, friction=0, pull=(0, 0)):
    """A moving body, with others and some posts on a grid around it."""
    spots = draw(st.permutations([(x, y) for x in range(100, 600, 100) for y in range(250, 750, 100)]))
    vx, vy = velocity(draw(st.integers(100, TOP_SPEED)), draw(directions))
    bounce = draw(bounces)
    bodies = [
        Body(x, y, draw(radii), mass=draw(st.integers(1, 4)), bounce=bounce, friction=friction, pull=pull)
        for x, y in spots[: draw(st.integers(1, 6))]
    ]
    bodies[0] = replace(bodies[0], vx=vx, vy=vy)
    return bodies, [Obstacle(x, y, draw(st.integers(3, 33))) for x, y in spots[6:18]]


def energy(bodies, tracks):
    return sum(body.mass * (track.vx**2 + track.vy**2) for body, track in zip(bodies, tracks, strict=True))


@seeded
@given(radii, lengths, directions, directions, bounces, st.integers(-100, 100))
def test_nothing_gets_out_of_a_pen_of_thin_walls_at_top_speed(radius, length, angle, direction, bounce, x):
    corners = [(-200, -200), (200, -200), (200, 200), (-200, 200), (-200, -200)]
    walls = [Obstacle(*start, 1, to=end) for start, end in pairwise(corners)]
    body = Body(x, 0, radius, *velocity(TOP_SPEED, direction), bounce=bounce, length=length, angle=angle)
    motion = simulate([body], walls, Bounds(-200, -200, 200, 200), 500)
    assert motion.touches
    assert motion.tracks[0].left_by is None


@seeded
@given(radii, st.integers(100, 300), st.integers(-80, 80), st.booleans())
@example(10, 201, 70, True)
def test_nothing_passes_through_a_thin_post_or_a_small_puck_at_top_speed(radius, distance, off_centre, fixed):
    y = radius * off_centre / 100
    shot = Body(0, 0, radius, vx=TOP_SPEED)
    if fixed:
        motion = simulate([shot], [Obstacle(distance, y, 3)], OPEN, 200)
    else:
        motion = simulate([shot, Body(distance, y, 10)], [], OPEN, 200)
    assert len(motion.touches) == 1
    # A glancing blow turns the shot more than it slows it, so both count.
    assert hypot(TOP_SPEED - motion.tracks[0].vx, motion.tracks[0].vy) > 0.2 * TOP_SPEED


@seeded
@given(crowded_tables())
def test_no_collision_adds_energy(table):
    bodies, posts = table
    energies = [energy(bodies, bodies)]
    energies += [energy(bodies, simulate(bodies, posts, OPEN, ms).tracks) for ms in (40, 100, 200, 600)]
    for before, after in pairwise(energies):
        assert after**0.5 <= before**0.5 + 3  # velocities are rounded


@seeded
@given(directions, st.integers(-40, 40), bounces)
def test_a_capsule_is_never_faster_for_hitting_a_post(angle, y, bounce):
    capsule = Body(0, 0, 15, vx=2000, bounce=bounce, length=60, angle=angle)
    (track,) = simulate([capsule], [Obstacle(100, y, 4)], OPEN, 400).tracks
    assert hypot(track.vx, track.vy) <= 2001


@seeded
@given(crowded_tables(friction=1500))
def test_friction_stops_everything_that_stays_on_the_table(table):
    motion = simulate(*table, TABLE, 10_000)
    assert motion.t < 4000
    assert all(track.left_by or (track.vx, track.vy) == (0, 0) for track in motion.tracks)


@seeded
@given(crowded_tables(pull=(0, 900)), st.integers(1, 700))
def test_every_simulation_stops_in_its_time_and_repeats_exactly(table, max_ms):
    motion = simulate(*table, TABLE, max_ms)
    assert motion.t <= max_ms
    assert motion == simulate(*table, TABLE, max_ms)


@seeded
@given(crowded_tables(friction=1500))
def test_key_frames_are_few_and_follow_the_true_path(table):
    for track in simulate(*table, TABLE, 10_000).tracks:
        path = track.path()
        assert len(path) < 60
        assert (path[0].t, path[-1].t, path[-1].x, path[-1].y) == (0, track.t, track.x, track.y)
        for a, b in pairwise(path):
            assert a.t < b.t
            slack = 4 + hypot(b.x - a.x, b.y - a.y) / (b.t - a.t) + 1  # times and places are rounded
            for t, x, y, _ in track.samples:
                if a.t + 1 < t < b.t - 1:
                    share = (t - a.t) / (b.t - a.t)
                    assert hypot(a.x + share * (b.x - a.x) - x, a.y + share * (b.y - a.y) - y) <= slack


def test_friction_stops_a_disc_where_the_textbook_says():
    (track,) = simulate([Body(0, 0, 20, vx=1000, friction=1000)], [], OPEN, 5000).tracks
    assert (track.x, track.y, track.vx, track.t) == (500, 0, 0, 1000)


def test_a_ball_keeps_its_velocity_when_the_time_is_up():
    (track,) = simulate([Body(0, 0, 20, vy=1000, drag=1)], [], OPEN, 510).tracks
    assert track.y == pytest.approx(1000 * (1 - exp(-0.51)), abs=1)
    assert (track.vy, track.t) == (round(1000 * exp(-0.51)), 510)


def test_a_slope_and_a_drift_pull_a_body_from_rest():
    (track,) = simulate([Body(0, 0, 20, pull=(-100, 800))], [], OPEN, 1000).tracks
    assert (track.x, track.y, track.vx, track.vy) == (-50, 400, -100, 800)


@pytest.mark.parametrize(
    ("vx", "vy", "end"),
    [
        (-1000, 100, ("left", 0, 480, 300)),
        (1000, 0, ("right", 600, 450, 300)),
        (0, -1000, ("top", 300, 0, 450)),
        (660, 1000, ("bottom", 597, 900, 450)),
    ],
)
def test_a_body_ends_where_its_centre_crosses_an_edge(vx, vy, end):
    (track,) = simulate([Body(300, 450, 20, vx, vy)], [], TABLE, 5000).tracks
    assert (track.left_by, track.x, track.y, track.t) == end


def test_a_struck_puck_takes_over_the_motion_and_a_bystander_stays():
    pucks = [Body(100, 100, 20, vx=500, bounce=1), Body(300, 100, 20, bounce=1), Body(300, 500, 20)]
    motion = simulate(pucks, [], TABLE, 5000)
    striker, struck, bystander = motion.tracks
    assert motion.touches == (Touch(pytest.approx(320, abs=12), 0, 1, None),)
    assert (striker.vx, struck.vx, struck.left_by) == (0, 500, "right")
    assert [frame.x for frame in struck.path()] == [300, 300, 600]
    assert not bystander.moved


def test_a_bounce_is_a_key_frame_and_a_line_is_crossed_both_ways():
    motion = simulate([Body(0, 7, 20, vx=1000, bounce=0.5)], [Obstacle(0, 500, 5), Obstacle(253, 7, 33)], OPEN, 600)
    (track,) = motion.tracks
    assert [touch.obstacle for touch in motion.touches] == [1]
    assert [frame.x for frame in track.path()] == pytest.approx([0, 200, 0], abs=12)
    out, back = track.crossings(100)
    assert (out, back.forward) == ((100, 7, True), False)


def test_a_capsule_spins_when_hit_off_centre():
    (track,) = simulate([Body(0, 0, 15, vy=500, length=60)], [Obstacle(25, 100, 4)], OPEN, 600).tracks
    assert track.angle < -450


def test_a_capsule_caught_on_a_slope_comes_to_rest():
    capsule = Body(0, 0, 15, bounce=0.4, friction=100, pull=(0, 1000), length=60)
    motion = simulate([capsule], [Obstacle(-100, 100, 2, to=(100, 100))], OPEN, 60_000)
    assert motion.t < 2000
    assert (motion.tracks[0].y, motion.tracks[0].vy) == (pytest.approx(83, abs=2), 0)


def any_shot(seed):
    """Discs and capsules, a few of them moving, among posts and perhaps rails, on a flat or sloping table."""
    rng = random.Random(seed)
    spots = rng.sample([(x, y) for x in range(50, 600, 100) for y in range(50, 900, 100)], 16)
    forces = {"friction": rng.choice([0, 900]), "drag": rng.choice([0, 1.5]), "pull": rng.choice([(0, 0), (40, 900)])}
    bodies = [
        Body(x, y, 15, *velocity(speed, rng.randrange(3600)), length=rng.choice([0, 60]), **forces)
        for (x, y), speed in zip(spots, rng.choice([[2000], [300], [1500, 0, 0], [900, 0, 2500]]), strict=False)
    ]
    obstacles = [Obstacle(x, y, 4, (x + 40, y + 30) if rng.random() < 0.1 else None) for x, y in spots[3:]]
    return bodies, obstacles, TABLE, rng.randrange(1, 3000)


def test_the_short_cuts_change_no_bit_of_a_motion(monkeypatch):
    shots = [any_shot(seed) for seed in range(300)]
    quick = [simulate(*shot) for shot in reversed(shots)][::-1]
    monkeypatch.setattr(_Table, "_tick_alone", lambda table, start, max_ms: start)
    monkeypatch.setattr(
        _Table, "_distance_to_obstacle", lambda table, *at: table._make_space().distance_to_obstacle(*at)
    )
    assert quick == [simulate(*shot) for shot in shots]
    assert 100 < sum(bool(motion.touches) for motion in quick) < 280


def test_outcomes_only_drops_key_frames_in_its_own_block_and_thread_alone():
    moved, still = simulate([Body(0, 0, 20, vx=1000, friction=1000), Body(0, 500, 20)], [], OPEN, 5000).tracks
    whole = moved.path()
    assert len(whole) > 2
    with pytest.raises(KeyError), outcomes_only(), ThreadPoolExecutor(1) as pool:
        with outcomes_only():
            assert still.path() == (KeyFrame(0, 0, 500),)
        assert moved.path() == (whole[0], whole[-1])
        assert pool.submit(moved.path).result() == whole
        raise KeyError
    assert moved.path() == whole


@pytest.mark.parametrize(("mass", "bounce", "post_bounce"), [(0, 1, 1), (float("inf"), 1, 1), (1, -1, 1), (1, 1, -1)])
def test_an_impossible_mass_or_bounce_is_refused(mass, bounce, post_bounce):
    body, post = Body(0, 0, 20, vx=1000, mass=mass, bounce=bounce), Obstacle(100, 0, 4, bounce=post_bounce)
    with pytest.raises(ValueError, match="needs a"):
        simulate([body], [post], OPEN, 500)

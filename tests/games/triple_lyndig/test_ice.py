from itertools import combinations
from math import hypot
from statistics import stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.triple_lyndig import ice, rink, schema
from gamenight.kit.chance import Chance, seed_from
from service.domain.errors import IllegalMove
from tests.games.triple_lyndig.positions import HOLD, RULES, STAND, at, flag_at, ready

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
OFF_THE_TOP = schema.LyndigFlick(2700, 1000)


def octopus_at(x, y):
    return (schema.LyndigObstacle(2, "octopus", x, y),)


def test_the_rink_is_three_feet_by_two_in_six_zones_of_twenty_holes():
    assert (round(rink.LENGTH / 304.8), round(rink.WIDTH / 304.8)) == (3, 2)
    assert [{rink.zone_at(hole.x, hole.y) for hole in holes} for holes in rink.HOLES] == [{zone} for zone in range(6)]
    assert [len(set(holes)) for holes in rink.HOLES] == [20] * 6
    assert (rink.zone_at(304, 304), rink.zone_at(305, 304), rink.zone_at(915, 610)) == (0, 1, 5)


def test_a_pucks_ring_is_the_best_that_it_overlaps():
    rings = [rink.ring_at(*at(4, gap)) for gap in (45, 46, 90, 91, 140, 141)]
    assert rings == ["perfect", "excellent", "excellent", "average", "average", None]


def test_a_flick_slides_its_speed_squared_over_2000():
    [puck] = ready((100, 100)).play(schema.LyndigFlick(0, 1000)).state.pucks
    assert (puck.x, puck.y) == (pytest.approx(600, abs=1), 100)


def test_the_flag_goes_in_the_nearest_free_hole_of_the_zone_where_the_puck_stops():
    game = ready(at(0)).flick_to(at(2, 5, -60))
    assert game.state.flags == (flag_at(*at(2, 0, -140)),)
    assert game.flick_to(at(2, 5, -70)).state.flags[1] == flag_at(*at(2, 56, -140))


def test_no_flag_goes_under_a_puck():
    assert ready(at(0)).flick_to(at(1, 5, -135)).state.flags == (flag_at(*at(1, 56, -140)),)


def test_a_flag_with_no_free_hole_still_counts():
    game = ready(at(0), flags=40).change(flags=tuple(schema.LyndigFlag(0, hole) for hole in rink.HOLES[0]))
    assert game.flick_to(at(0, 30)).state.flags[-1] == schema.LyndigFlag(0, None)
    assert game.zone_flags[0] == 21


def test_a_puck_bounces_off_a_flag():
    game = ready(at(0)).change(flags=(flag_at(*at(0, 140)),)).flick_to(at(1))
    assert game.state.pucks[0].x < at(0, 100)[0]
    assert game.state.flags[0] == flag_at(*at(0, 140))


def test_obstacles_may_be_hit_freely():
    game = ready(at(0)).change(obstacles=octopus_at(*at(0, 80))).flick_to(at(1))
    assert game.state.obstacles[0].x > at(0, 200)[0]
    assert game.state.flags_left == 19
    assert [(path.piece, path.seat) for path in game.event(schema.LyndigShot).paths] == [("puck", 0), ("octopus", 2)]


def test_a_fall_costs_three_flags_in_that_zone_and_the_puck_comes_back_where_it_left():
    game = ready(at(4, 20), at(3)).play(OFF_THE_TOP)
    assert game.zone_flags == (0, 3, 0, 0, 0, 0)
    assert (game.state.pucks[0].x, game.state.pucks[0].y, game.state.pucks[0].ring) == (at(1, 20)[0], 1, None)
    assert not game.event(schema.LyndigPuckFell).free


def test_a_fall_takes_all_the_flags_that_are_left():
    game = ready(at(0), at(3), flags=2).play(OFF_THE_TOP)
    assert game.event(schema.LyndigPerformanceEnded).zone_flags == (2, 0, 0, 0, 0, 0)


def test_a_puck_knocked_off_by_its_partner_costs_three_flags():
    game = ready(at(3, 0, -100), at(0)).play(schema.LyndigFlick(2700, 1100))
    assert [(e.seat, len(e.flags)) for e in game.events if isinstance(e, schema.LyndigFlagsPlanted)] == [(0, 1), (1, 3)]


def test_a_puck_knocked_off_by_a_thrown_obstacle_comes_back_free():
    game = ready(at(0, -100), at(4), phase="heckle").play(
        schema.LyndigThrowObstacle("octopus", "right", 152, 1800, 1800)
    )
    assert game.event(schema.LyndigPuckFell).free
    assert (game.state.pucks[0].x, game.state.flags_left) == (1, 20)


def test_a_puck_knocked_off_by_an_obstacle_that_its_partner_hit_comes_back_free():
    game = ready((152, 500), (152, 10)).change(obstacles=octopus_at(152, 440)).play(schema.LyndigFlick(2700, 1000))
    assert game.event(schema.LyndigPuckFell) == schema.LyndigPuckFell(1, 0, 152, 1, free=True)
    assert game.state.flags_left == 19


def test_where_a_puck_began_is_noted_before_obstacles_are_thrown():
    game = ready((280, 152), at(0, 0, 90), phase="heckle")
    game.play(schema.LyndigThrowObstacle("octopus", "left", 152, 0, 1000), HOLD)
    assert (game.state.pucks[0].zone, game.state.pucks[0].began_in) == (1, 0)
    assert game.flick_to(at(1), at(1, 0, 70)).play(STAND, STAND).turn == ("perform", 0)


def test_an_obstacle_starts_on_the_edge_beside_whatever_is_in_its_place():
    game = ready((300, 1), at(4), phase="heckle").play(schema.LyndigThrowObstacle("banana", "top", 300, 900, 400))
    [path] = game.event(schema.LyndigShot).paths
    assert (path.frames[0].x, path.frames[0].y) == (268, 1)


def test_an_obstacle_that_slides_off_is_gone():
    game = ready(at(0), at(3), phase="heckle").play(schema.LyndigThrowObstacle("banana", "top", 700, 900, 1500))
    assert game.state.obstacles == ()


def test_a_shot_out_of_range_is_refused_with_its_limits():
    with pytest.raises(IllegalMove, match="`speed` must be from 50 to 1800, not 1801"):
        ready(at(0)).play(schema.LyndigFlick(0, 1801))
    with pytest.raises(IllegalMove, match="`along` must be from 0 to 610, not 700"):
        ready(at(0), phase="heckle").play(schema.LyndigThrowObstacle("banana", "left", 700, 0, 500))


@pytest.mark.parametrize(("speed", "percent", "tenths", "spread"), [(400, 100, 29, 22), (1000, 50, 25, 40)])
def test_shake_is_as_published_and_grows_with_speed(speed, percent, tenths, spread):
    state, chance = ready(at(0), shake=percent).state, Chance(seed_from("shake"))
    shots = [RULES.apply(state, {0: schema.LyndigFlick(300, speed)}, chance)[1][0] for _ in range(200)]
    assert stdev(event.shot.direction for event in shots) == pytest.approx(tenths, rel=0.15)
    assert stdev(event.shot.speed for event in shots) == pytest.approx(spread, rel=0.15)
    assert {(event.intent.direction, event.intent.speed) for event in shots} == {(300, speed)}


@seeded
@given(
    thing=st.sampled_from(["flag", "banana", "octopus"]),
    gap=st.integers(40, 400),
    aside=st.integers(-12, 12),
    speed=st.sampled_from([ice.MAX_SPEED, ice.SHAKEN_TOP_SPEED]),
)
def test_no_puck_passes_through_a_flag_or_an_obstacle_at_top_speed(thing, gap, aside, speed):
    game, (x, y) = ready((100, 300)), (100 + gap, 300 + aside)
    if thing == "flag":
        game.change(flags=(flag_at(x, y),))
    else:
        game.change(obstacles=(schema.LyndigObstacle(2, thing, x, y),))
    paths = RULES.apply(game.state, {0: schema.LyndigFlick(0, speed)}, Chance(b"k"))[1][0].paths
    if thing == "flag":
        assert max(frame.x for frame in paths[0].frames) < x - 10
    else:
        # The obstacle is driven on from the moment that the puck reaches it, and stays ahead.
        puck, obstacle = (path.frames for path in paths)
        struck = max(frame.t for frame in obstacle if hypot(frame.x - x, frame.y - y) < 8)
        assert max(frame.x for frame in puck if frame.t <= struck) < x - 10
        assert obstacle[-1].x > x and obstacle[-1].t < puck[-1].t


throws = st.builds(
    schema.LyndigThrowObstacle,
    st.sampled_from(["octopus", "banana"]),
    st.just("top"),
    st.integers(0, rink.LENGTH),
    st.integers(300, 1500),
    st.integers(300, 1100),
)
flicks = st.builds(schema.LyndigFlick, st.integers(0, 3599), st.integers(ice.MIN_SPEED, ice.MAX_SPEED))
a_turn = st.tuples(throws, throws, flicks, flicks, flicks, flicks)


@seeded
@given(moves=a_turn, seed=st.integers(1, 10**9))
def test_without_shake_the_same_intent_gives_the_same_result_whatever_the_seed(moves, seed):
    one, other = (ready(at(1), at(4), phase="heckle", flags=40, seed=deal) for deal in (0, seed))
    for move in moves:
        assert one.play(move).events == other.play(move).events
        assert RULES.view(one.state, None) == RULES.view(other.state, None)


@seeded
@given(moves=a_turn, seed=st.integers(0, 10**9))
def test_after_every_shot_all_is_on_the_rink_and_nothing_overlaps(moves, seed):
    game = ready(at(1), at(4), phase="heckle", flags=40, seed=seed, shake=300)
    for move in moves:
        discs = game.play(move).state.on_the_ice()
        assert all(0 <= x <= rink.LENGTH and 0 <= y <= rink.WIDTH for x, y, _ in discs)
        assert all(hypot(a[0] - b[0], a[1] - b[1]) > a[2] + b[2] - 2 for a, b in combinations(discs, 2))
        assert max(path.frames[-1].t for path in game.event(schema.LyndigShot).paths) < 3000

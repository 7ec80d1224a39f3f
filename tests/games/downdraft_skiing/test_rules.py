"""Each published rule and each ruling, from a position that can be checked by eye."""

import pytest

from gamenight.games.downdraft_skiing.bots import RULES, greedy
from gamenight.games.downdraft_skiing.schema import (
    SkiingBall,
    SkiingBlow,
    SkiingCross,
    SkiingOptions,
    SkiingPenaltyGiven,
    SkiingRoundEnded,
    SkiingRunEnded,
    SkiingTouch,
    SkiingWait,
)
from service.domain.errors import IllegalMove, Invalid
from tests.games.downdraft_skiing.slope import ended, play, position, totals
from tests.games.tables import finished

BEAT = SkiingWait(300)
ABOUT_TO_FINISH = (2399, 300, 1000, 0)
"""This ball leaves the table in 1 ms."""


def lines(state):
    return [(line.label, line.seats, line.points) for line in RULES.score(state).lines if line.counts]


# The table and the order of play


def test_neighbouring_seats_are_a_team_and_an_odd_seat_is_refused():
    assert RULES.sides(position(teams=3)) == ((0, 1), (2, 3), (4, 5))
    with pytest.raises(Invalid, match="played in pairs"):
        RULES.check_setup(5, SkiingOptions())


def test_five_cans_stand_along_the_middle_and_their_gates_alternate():
    view = RULES.view(position(), None)
    assert (view.length, view.width) == (2400, 900)
    assert [(can.x, can.y) for can in view.cans] == [(400, 450), (800, 450), (1200, 450), (1600, 450), (2000, 450)]
    assert [can.gate for can in view.cans] == ["near", "far", "near", "far", "near"]


def test_more_cans_lengthen_the_table_and_a_stagger_narrows_the_gates():
    view = RULES.view(position(options={"cans": 7, "stagger": 100}), None)
    assert view.length == 3200
    assert [can.y for can in view.cans] == [350, 550, 350, 550, 350, 550, 350]


@pytest.mark.parametrize("options", [{"cans": 4}, {"cans": 10}, {"stagger": -1}, {"stagger": 201}, {"shake": 301}])
def test_options_are_bounded(options):
    with pytest.raises(Invalid, match=f"options.{next(iter(options))}"):
        RULES.parse_options(options)


def test_each_team_runs_once_with_cotton_wool_then_a_ping_pong_ball_then_paper():
    events = finished(RULES, 4, bot=greedy).events
    runs = [(event.run.team, event.run.material) for event in events if isinstance(event, SkiingRunEnded)]
    assert runs == [(team, ball) for ball in ("cotton_wool", "ping_pong", "paper") for team in (0, 1)]


def test_a_run_starts_at_rest_in_front_of_the_lower_seat_and_teammates_act_in_turn():
    state, _ = play(position(ABOUT_TO_FINISH, gates=5), BEAT)
    assert state.ball == SkiingBall(100, 150)
    order = []
    for _ in range(4):
        order += RULES.to_move(state)
        state, _ = play(state, BEAT)
    assert order == [2, 3, 2, 3]


# Blowing


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        (0, SkiingBlow(-1, 500, 300), "from the near side goes away from it.*0 to 1800, not -1"),
        (1, SkiingBlow(900, 500, 300), "from the far side goes away from it.*-1800 to 0, not 900"),
        (0, SkiingCross(900, 500, 300), "from the far side"),
        (0, SkiingBlow(0, 2401, 300), "`strength` must be from 100 to 2400"),
        (0, SkiingBlow(0, 500, 299), "`duration` must be from 300"),
        (0, SkiingWait(3001), "to 3000, not 3001"),
    ],
)
def test_a_move_out_of_range_is_refused_with_the_reason(moves, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(position(moves=moves), move)


def test_a_blow_weakens_with_the_distance_from_the_blowers_edge():
    near, _ = play(position((100, 100)), SkiingBlow(0, 1000, 300))
    far, _ = play(position((100, 100), moves=1), SkiingBlow(0, 1000, 300))
    assert near.ball.x - 100 > 2 * (far.ball.x - 100) > 0


def test_the_ball_keeps_its_velocity_between_moves():
    once, _ = play(position((100, 100, 1000, 0)), SkiingWait(600))
    twice, _ = play(play(position((100, 100, 1000, 0)), BEAT)[0], BEAT)
    assert twice.ball.x == pytest.approx(once.ball.x, abs=1) and twice.ball.vx > 0
    assert twice.run.time == once.run.time == 600


def test_the_ping_pong_ball_keeps_rolling_and_the_paper_dies_quickly():
    cotton, ping_pong, paper = (play(position((100, 100, 700, 0), round=n), SkiingWait(3000))[0] for n in (1, 2, 3))
    assert paper.ball.x < cotton.ball.x < ping_pong.ball.x
    assert (cotton.ball.vx, paper.ball.vx) == (0, 0) and ping_pong.ball.vx > 300
    assert paper.run.time == 3000


def test_the_ball_bounces_off_a_can():
    state, [rolled] = play(position((250, 450, 600, 0), round=2), BEAT)
    assert [hit.can for hit in rolled.hits] == [0]
    assert state.ball.vx < 0 and state.run.points == 0


# Gates


@pytest.mark.parametrize(
    ("ball", "before", "after"),
    [
        pytest.param((350, 200, 800, 0), 0, 1, id="the first gate is on the near side"),
        pytest.param((350, 700, 800, 0), 0, 0, id="the wrong side of the can"),
        pytest.param((750, 700, 800, 0), 1, 2, id="the second gate is on the far side"),
        pytest.param((750, 700, 800, 0), 0, 0, id="out of order"),
        pytest.param((450, 200, -800, 0), 0, 0, id="towards the start"),
        pytest.param((350, 250, 1800, 1400), 0, 2, id="two in one move"),
    ],
)
def test_gates_count_in_order_on_their_own_side_and_towards_the_finish(ball, before, after):
    state, [rolled] = play(position(ball, round=2, gates=before), BEAT)
    assert state.run.gates == after
    assert [gate.can for gate in rolled.gates] == list(range(before, after))


def test_a_missed_gate_can_be_gone_back_for():
    state, _ = play(position((500, 200)), SkiingBlow(1800, 600, 1500))
    assert state.ball.x < 400 and state.run.gates == 0
    state, _ = play(state, SkiingBlow(0, 1500, 1000))
    assert state.run.gates == 1


def test_a_ball_that_stops_on_a_gates_line_has_passed_it():
    for speed in range(10, 60):
        state, _ = play(position((398, 200, speed, 0)), BEAT)
        assert state.run.gates == (state.ball.x >= 400)


@pytest.mark.parametrize(
    "ball", [(2300, 300, 2000, 0), (2100, 100, 0, -2000), (2100, 800, 0, 2000), (100, 100, -2000, 0)]
)
def test_after_the_last_gate_the_clock_stops_at_any_edge_and_that_is_no_fall(ball):
    _, [rolled, end] = play(position(ball, gates=5, time=4000), SkiingWait(3000))
    assert rolled.ending == end.run.status == "finished"
    assert end.run.time == pytest.approx(4052, abs=2)
    assert (end.run.falls, end.run.points) == (0, 0)


def test_the_last_gate_alone_does_not_stop_the_clock():
    state, _ = play(position((1950, 200, 500, 0), gates=4), BEAT)
    assert (state.run.gates, state.run.status) == (5, "running")


# Penalties


def test_a_fall_costs_a_point_and_two_seconds_and_the_ball_returns_where_it_went_over():
    state, [rolled, penalty] = play(position((200, 100, 1000, -1000)), SkiingWait(3000))
    assert (rolled.path[-1].x, rolled.path[-1].y) == (300, 0)
    assert state.ball == SkiingBall(300, 20)
    assert state.run.time == rolled.path[-1].t + 2000
    assert penalty == SkiingPenaltyGiven(0, "fall", 1)
    assert lines(state) == [("Falls", (0, 1), 1)]


def test_going_off_the_end_with_a_gate_missed_is_a_fall():
    state, _ = play(position(ABOUT_TO_FINISH, gates=4), BEAT)
    assert (state.run.status, state.run.falls, state.ball) == ("running", 1, SkiingBall(2380, 300))


def test_a_touch_stops_the_ball_dead_for_a_point():
    state, [_, penalty] = play(position((600, 50, 900, -900)), SkiingTouch())
    assert (state.ball, state.run.time) == (SkiingBall(600, 50), 300)
    assert penalty == SkiingPenaltyGiven(0, "touch", 1)
    assert lines(state) == [("Illegal touches", (0, 1), 1)]


def test_crossing_blows_as_the_teammate_would_for_two_points():
    crossed, [_, penalty] = play(position((600, 800)), SkiingCross(-900, 1000, 300))
    teammates, _ = play(position((600, 800), moves=1), SkiingBlow(-900, 1000, 300))
    assert crossed.ball == teammates.ball and crossed.to_play == 1
    assert penalty == SkiingPenaltyGiven(0, "cross", 2)
    assert lines(crossed) == [("Leaving a side", (0, 1), 2)]


def test_every_offence_is_paid_for_each_time():
    state = position((600, 100))
    for move in (SkiingCross(-900, 2400, 1000), SkiingTouch(), SkiingCross(-900, 2400, 1000), SkiingTouch()):
        state, _ = play(state, move)
    assert (state.run.crossings, state.run.falls, state.run.touches) == (2, 2, 2)
    assert totals(state) == (8, 8, 0, 0)


# The fastest team, and who wins


@pytest.mark.parametrize(("time", "fastest"), [(4998, (1,)), (4999, (0, 1)), (5000, (0,))])
def test_the_fastest_team_takes_two_off_and_so_do_all_that_tie(time, fastest):
    state = position(ABOUT_TO_FINISH, team=1, gates=5, time=time, earlier=[ended(1, 0, 5000)])
    assert totals(state) == (0, 0, 0, 0) and RULES.view(state, None).time_to_beat == 5000
    state, events = play(state, BEAT)
    assert events[-1] == SkiingRoundEnded(1, fastest)
    assert totals(state) == tuple(-2 if seat // 2 in fastest else 0 for seat in range(4))
    assert RULES.view(state, None).time_to_beat is None


def last_run(time, **penalties):
    """Team 0 is fastest with the cotton wool, team 1 with the ping-pong ball, and they tie with the paper."""
    earlier = [ended(1, 0, 3000), ended(1, 1, 4000), ended(2, 0, 4000), ended(2, 1, time), ended(3, 0, 5000)]
    state = position(ABOUT_TO_FINISH, round=3, team=1, gates=5, time=4999, earlier=earlier, **penalties)
    return RULES.outcome(play(state, BEAT)[0])


def test_fewest_points_wins_however_quick_the_others_were():
    outcome = last_run(2000, touches=1, points=1)
    assert (outcome.scores, outcome.winners) == ((-4, -4, -3, -3), (0, 1))


def test_a_tie_in_points_goes_to_the_lower_total_time_and_then_is_shared():
    assert last_run(2999).ranks == (2, 2, 1, 1)
    assert last_run(3001).ranks == (1, 1, 2, 2)
    assert last_run(3000).ranks == (1, 1, 1, 1)


def test_one_team_alone_is_a_time_trial():
    state = finished(RULES, 2, {"shake": 0}, bot=greedy).game.state
    assert totals(state) == (-6, -6)
    assert [line.label for line in RULES.score(state).lines if not line.counts] == ["Time in ms"] * 3


# Being cut off


@pytest.mark.parametrize(
    ("run", "limit"),
    [({"time": 59_700}, "time"), ({"moves": 79}, "moves"), ({"falls": 9, "points": 9}, "penalties")],
)
def test_a_run_is_cut_off_and_scores_twelve_and_its_missing_gates_in_place_of_penalties(run, limit):
    state, events = play(position(gates=2, **run), SkiingTouch())
    assert (events[-1].limit, events[-1].run.status, events[-1].run.time) == (limit, "cut_off", 60_000)
    assert lines(state) == [("Cut off", (0, 1), 12), ("Gates not passed", (0, 1), 3)]
    assert state.to_play == 2


def test_a_run_just_short_of_every_limit_goes_on():
    state, _ = play(position(time=59_699, moves=78, falls=8, points=8), SkiingTouch())
    assert (state.run.team, state.run.status) == (0, "running")


def test_the_ball_is_stopped_at_sixty_seconds_even_on_its_way_to_the_finish():
    _, [rolled, end] = play(position((2100, 300, 1000, 0), gates=5, time=59_900), SkiingWait(3000))
    assert rolled.path[-1].t == 100
    assert (end.limit, end.run.points) == ("time", 12)


def test_the_worst_finish_beats_the_best_cut_off():
    state = position(ABOUT_TO_FINISH, gates=5, moves=79, falls=9, points=9)
    _, events = play(state, SkiingCross(0, 1000, 300))
    assert (events[-1].run.status, events[-1].run.points) == ("finished", 11)


def test_a_run_that_was_cut_off_cannot_be_fastest():
    state = position(team=1, time=59_700, earlier=[ended(1, 0, 60_000, "cut_off", gates=0, points=17)])
    state, events = play(state, BEAT)
    assert events[-1] == SkiingRoundEnded(1, ())
    assert totals(state) == (17, 17, 17, 17)

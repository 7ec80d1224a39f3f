"""The toss. At a table of three the judges sit at x = 60 and 340, and spots 0, 4, 8 and 12 are the column x = 80."""

from itertools import pairwise
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.figure_skating import toss
from gamenight.games.figure_skating.rink import JUDGES_X, JUDGES_Y, SHAPES
from gamenight.games.figure_skating.schema import SkatingDieTossed, SkatingShot
from gamenight.games.figure_skating.stacks import jolted, stands
from service.domain.errors import IllegalMove
from tests.games.figure_skating.rink import FOUR, LOW, RULES, THREE, TWO, WIDE, Table, block

AT_SPOT_12 = {"x": 80, "y": 320}
AT_THE_WALL = {"x": 0, "y": 400, "force": 500}


def routine(*blocks, **options):
    return Table(**options).reveal("OOO").put(*blocks).play("end_routine")


def test_unused_dice_leave_the_rink_and_each_judge_decides_once_in_seat_order():
    table = Table(4).perform("OOOO").reveal("OOOO").build(TWO, "rr").play("end_routine")
    assert (table.view().loose_dice, table.view().removed_dice) == ((), 22)
    for seat in 0, 2, 3:
        assert RULES.to_move(table.state) == (seat,)
        table.play("keep_die")
    assert table.marks.performer == 1


def test_judges_toss_only_while_removed_dice_last():
    table = Table().reveal("OOO").build(WIDE, "rrrrrrbbbbbb").build(LOW, "ggggggyyyyy")
    assert table.play("end_routine").play("toss", **AT_THE_WALL).view().phase == "reveal"
    table.reveal("OOO").build(WIDE, "rrrrrrbbbbbb").build(LOW, "ggggggyyyyyy")
    assert table.play("end_routine").view().phase == "reveal"


def test_a_miss_moves_half_a_point_at_once_and_a_score_may_go_negative():
    assert routine(block(TWO, "r", spot=15)).play("toss", **AT_THE_WALL).totals == (5, -5, 0)


def test_points_for_a_miss_are_outside_both_caps():
    table = Table(4).reveal("RRRR").put(block(FOUR, "rrbb", spot=15)).play("end_routine").play("toss", **AT_THE_WALL)
    assert table.finish().totals == (60 + 60 + 5, 10 - 5, 10, 10)


def test_a_hit_on_an_empty_block_is_no_miss():
    table = routine(block(TWO, spot=12)).play("toss", **AT_SPOT_12, force=1000)
    assert table.totals == (0, 0, 0)
    assert table.last(SkatingDieTossed).hits[0].block.id == TWO


def test_a_harder_hit_sheds_more_dice_from_the_top_and_they_do_not_score():
    merits = [
        routine(block(THREE, "rrbb", spot=12)).play("toss", **AT_SPOT_12, force=force).finish().marks.technical_merit
        for force in (900, 1650, 2000)
    ]
    assert merits == [36, 18, 6]


def test_a_taller_stack_sheds_where_a_shorter_one_holds():
    assert [len(jolted(block(THREE, stack), 1500, 0).dice) for stack in ("rrb", "rrbb")] == [3, 3]


def test_a_stack_falls_more_easily_the_way_it_leans():
    leaning = block(FOUR, "rb", xs=[20, 40])
    assert [len(jolted(leaning, blow, 0).dice) for blow in (800, -800)] == [1, 2]


def test_a_glancing_blow_is_softer_than_a_square_one():
    square, glancing = (
        routine(block(TWO, spot=12)).play("toss", x=x, y=320, force=1500).last(SkatingDieTossed).hits[0].speed
        for x in (80, 61)
    )
    # Friction takes 2 x 900 mm/s² x 288 mm from the square of the speed.
    assert square == pytest.approx((1500**2 - 2 * 900 * 288) ** 0.5, rel=0.03)
    assert glancing < square / 2


def test_a_block_shields_the_one_behind_it_but_not_from_the_other_side():
    table = routine(block(FOUR, "rbb", spot=12), block(WIDE, spot=0)).play("toss", **AT_SPOT_12, force=2000)
    assert {hit.block.id for hit in table.last(SkatingDieTossed).hits} == {WIDE}
    assert table.view().worth == 32
    assert table.play("toss", **AT_SPOT_12, force=2000).marks.technical_merit < 32


def test_a_die_may_come_off_a_wall_and_hit():
    table = routine(block(TWO, "r", spot=12)).play("toss", x=0, y=67, force=2000)
    tossed = table.last(SkatingDieTossed)
    assert min(frame.x for frame in tossed.path) <= 8
    assert [hit.block.id for hit in tossed.hits] == [TWO]


def test_a_toss_out_of_range_is_refused():
    with pytest.raises(IllegalMove, match="`force` must be from 500 to 2000, not 2001"):
        routine().play("toss", **AT_SPOT_12, force=2001)


@pytest.mark.parametrize(("shake", "different"), [(0, 1), (100, 5)])
def test_only_shake_makes_one_intent_come_out_differently(shake, different):
    tables = [routine(block(FOUR, "rb", spot=12), shake=shake, seed=bytes([seed])) for seed in range(5)]
    assert len({table.play("toss", **AT_SPOT_12, force=1500).last(SkatingDieTossed) for table in tables}) == different


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.permutations(range(16)), st.sampled_from(JUDGES_X[5]), st.integers(-200, 2000), st.sampled_from([700, 3000]))
def test_a_die_stops_on_the_rink_passes_through_no_block_and_gains_no_speed(spots, x, angle, speed):
    blocks = tuple(block(id, "rrb", spot) for id, spot in enumerate(spots[:5]))
    track, hits, after = toss.slide(blocks, (x, JUDGES_Y), SkatingShot(angle, speed))
    assert (track.left_by, track.vx, track.vy) == (None, 0, 0)
    for (t0, *start, _), (t1, *end, _) in pairwise(track.samples):
        assert dist(start, end) * 1000 <= 1.05 * speed * (t1 - t0)
        for target, *centre in toss.standing(blocks):
            assert max(abs(end[0] - centre[0]), abs(end[1] - centre[1])) > SHAPES[target.id].width / 2
    assert all(hit.speed <= speed for hit in hits)
    assert all(stands(SHAPES[left.id], left.dice) for left in after)
    assert sum(len(left.dice) for left in after) + sum(len(hit.shed) for hit in hits) == 15

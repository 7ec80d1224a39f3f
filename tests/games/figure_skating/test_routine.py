"""The minute, the colours and the statics. Offsets are in tenths of a millimetre, and a die is 160 wide."""

from statistics import mean, pstdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.games.figure_skating.rink import SHAPES
from gamenight.games.figure_skating.schema import SkatingDie, SkatingDieStacked, SkatingStack
from gamenight.games.figure_skating.stacks import let_go, measured, stands
from gamenight.kit.chance import Chance
from service.domain.errors import IllegalMove
from tests.games.figure_skating.rink import FOUR, LOW, RULES, THREE, TWO, WIDE, Table, block


@pytest.fixture
def table():
    return Table().reveal("OOO")


def test_a_routine_begins_with_a_minute_all_the_dice_and_a_clear_rink():
    view = Table().perform("OOO", block(TWO, "rr")).reveal("OOO").view()
    assert (view.performer, view.time_left) == (1, 60_000)
    assert sorted(view.loose_dice) == ["blue"] * 6 + ["green"] * 6 + ["red"] * 6 + ["yellow"] * 6
    assert [(b.value, b.spot, b.dice) for b in view.blocks] == [(value, None, ()) for value in (1, 1, 2, 3, 4)]


def test_a_dearer_block_is_less_stable():
    cheap, *dearer = RULES.data()["blocks"][1:]
    for one, other in zip([cheap, *dearer], dearer, strict=False):
        assert (other.value > one.value, other.width < one.width, other.sway > one.sway) == (True, True, True)


def test_standing_takes_three_seconds_and_stacking_takes_its_care(table):
    assert table.build(TWO, "rr", care=2500).view().time_left == 60_000 - 3000 - 2 * 2500


def test_no_move_takes_more_time_than_is_left_and_the_routine_ends_with_the_minute(table):
    table.build(WIDE, "rrrrbbb", care=8000)
    assert {(span.min, span.max) for span in table.view(0).move_ranges if span.field == "care"} == {(500, 1000)}
    with pytest.raises(IllegalMove, match="Only 1000 ms"):
        table.build(WIDE, "b", care=1001)
    with pytest.raises(IllegalMove, match="takes 3000 ms"):
        table.build(TWO)
    assert table.build(WIDE, "b", care=501).view().phase == "toss"


@pytest.mark.parametrize("colour", "rg")
def test_a_block_takes_two_colours_each_in_one_run(table, colour):
    table.build(TWO, "rrb")
    assert [move.colour for move in table.view(0).legal_moves if isinstance(move, SkatingStack)] == ["blue"]
    with pytest.raises(IllegalMove, match="at most two colours"):
        table.build(TWO, colour)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ({"type": "stand_block", "block": WIDE, "spot": 9}, "already standing"),
        ({"type": "stand_block", "block": TWO, "spot": 0}, "Another block stands"),
        ({"type": "stand_block", "block": TWO, "spot": -1}, "no spot -1"),
        ({"type": "stand_block", "block": -1, "spot": 9}, "no block -1"),
        ({"type": "stack", "block": TWO, "colour": "blue", "care": 500}, "Stand it first"),
        ({"type": "stack", "block": WIDE, "colour": "red", "care": 500}, "No red die is left"),
        ({"type": "stack", "block": WIDE, "colour": "blue", "care": 499}, "`care` must be from 500 to 8000"),
        ({"type": "stack", "block": WIDE, "colour": "blue", "care": 500, "y": 61}, "`y` must be from -60 to 60"),
        ({"type": "keep_die"}, "You are performing"),
    ],
)
def test_a_refusal_says_why(table, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        table.build(WIDE, "rrrrrr").play(**move)


def test_a_fall_takes_all_of_that_blocks_dice_and_the_block_may_be_used_again(table):
    table.build(TWO, "gg").build(FOUR).play("stack", block=FOUR, colour="red", care=500, x=50)
    table.play("stack", block=FOUR, colour="blue", care=500, x=30)
    assert table.last(SkatingDieStacked).fallen == (SkatingDie("red", 50, 0), SkatingDie("blue", 80, 0))
    view = table.view()
    assert (view.blocks[FOUR].dice, view.removed_dice, len(view.loose_dice), view.worth) == ((), 2, 20, 4)
    assert table.build(FOUR, "yg").view().worth == 4 + 16


@pytest.mark.parametrize(
    ("id", "xs", "expected"),
    [
        pytest.param(FOUR, [60], True, id="over the edge of a block 120 wide"),
        pytest.param(FOUR, [61], False, id="past it"),
        pytest.param(WIDE, [0, 80], True, id="over the edge of a die"),
        pytest.param(WIDE, [0, -81], False, id="past it"),
        pytest.param(WIDE, [0, 60, 120], False, id="each on its neighbour, but two together past the first"),
        pytest.param(WIDE, [0, 60, 100], True, id="two together over the edge of the first"),
        pytest.param(FOUR, [50, 80], False, id="the whole stack past the block"),
        pytest.param(WIDE, [0, 100, 40], True, id="a counterweight"),
    ],
)
def test_the_centre_of_mass_must_be_over_its_support_at_every_level(id, xs, expected):
    assert stands(SHAPES[id], tuple(SkatingDie("red", x, 0) for x in xs)) == expected
    assert stands(SHAPES[id], tuple(SkatingDie("red", 0, x) for x in xs)) == expected


def test_the_lean_is_measured_at_the_worst_level():
    assert [block(FOUR, "rr", xs=xs).lean for xs in ([0, 0], [30, 30], [-30, 30], [60, 60])] == [0, 50, 75, 100]


offsets = st.integers(-90, 90)


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.sampled_from(range(5)), st.lists(st.tuples(offsets, offsets), min_size=1, max_size=8))
def test_a_die_stays_exactly_when_it_lands_in_the_window(id, landings):
    dice, x, y = (), 0, 0
    for dx, dy in landings:
        window = measured(id, 0, dice).window
        higher = (*dice, SkatingDie("red", x + dx, y + dy))
        assert stands(SHAPES[id], higher) == (window.min_x <= dx <= window.max_x and window.min_y <= dy <= window.max_y)
        if stands(SHAPES[id], higher):
            dice, x, y = higher, x + dx, y + dy


@pytest.mark.parametrize(
    ("on", "care", "shake"),
    [(block(THREE), 8000, 100), (block(THREE), 1000, 100), (block(LOW, "rrr"), 500, 100), (block(TWO, "r"), 3000, 250)],
)
def test_the_shake_is_as_published(on, care, shake):
    data, chance = RULES.data(), Chance(b"hand")
    landed = [let_go(on, SkatingStack(on.id, "red", care, x=20), shake, chance).x for _ in range(1000)]
    millimetres = data["blocks"][on.id].sway * (len(on.dice) + 1) * (data["full_care"] / care) ** data["haste"]
    assert pstdev(landed) == pytest.approx(millimetres * shake / 10, rel=0.1)
    assert mean(landed) == pytest.approx(20, abs=pstdev(landed) / 10)


def test_the_third_die_on_the_dearest_block_is_a_gamble_even_at_full_care():
    on, chance = block(FOUR, "rb"), Chance(b"hand")
    tries = [(*on.dice, let_go(on, SkatingStack(FOUR, "blue", 8000), 100, chance)) for _ in range(1000)]
    assert 0.6 < mean(stands(SHAPES[FOUR], dice) for dice in tries) < 0.75

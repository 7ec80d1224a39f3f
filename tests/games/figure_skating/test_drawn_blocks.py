"""The option `drawn_blocks`."""

from statistics import pstdev

import pytest
from msgspec.structs import replace

from gamenight import engine
from gamenight.games.figure_skating.encoding import Encoder
from gamenight.games.figure_skating.rink import SHAPES, SPOTS
from gamenight.games.figure_skating.schema import SkatingShot, SkatingStack
from gamenight.games.figure_skating.stacks import jolted, let_go, measured
from gamenight.games.figure_skating.toss import slide
from gamenight.kit.chance import Chance
from tests.games.figure_skating.rink import FOUR, THREE, TWO, Table, block


def shapes_on(table):
    return tuple(block.shape for block in table.view().blocks)


def drawn(id, dice=(), spot=0, **sizes):
    return measured(id, spot, dice, replace(SHAPES[id], **sizes))


def test_each_seed_draws_its_own_blocks_within_the_published_limits():
    draws = [shapes_on(Table(seed=bytes([seed]), drawn_blocks=True)) for seed in range(100)]
    assert len(set(draws)) == 100
    for shapes in draws:
        assert max(shapes[0].sway, shapes[1].sway) < shapes[TWO].sway <= shapes[THREE].sway <= shapes[FOUR].sway
        for shape, usual in zip(shapes, SHAPES, strict=True):
            assert shape.value == usual.value
            assert round(0.6 * usual.sway, 2) <= shape.sway <= 1.5 * usual.sway + 0.01
            assert round(0.8 * usual.width) <= shape.width <= round(1.1 * usual.width)


def test_the_blocks_keep_their_shapes_through_dice_tosses_and_later_routines():
    table = Table(drawn_blocks=True)
    first = shapes_on(table)
    table.reveal("OOO").build(FOUR, "rb", spot=0).play("end_routine").play("toss", x=80, y=80, force=2000)
    assert table.view().worth < 16
    assert shapes_on(table) == first == shapes_on(table.finish().reveal("OOO"))


def test_a_usual_block_has_no_shape_on_the_wire():
    assert "shape" not in engine.to_json(Table().view())["blocks"][0]
    assert engine.to_json(Table(drawn_blocks=True).view())["blocks"][0]["shape"]["value"] == 1


def test_the_drawn_sway_decides_the_shake_and_what_a_hit_sheds():
    chance, dice = Chance(b"hand"), block(THREE, "rrbb").dice
    landed = [let_go(drawn(THREE, sway=0.8), SkatingStack(THREE, "red", 8000), 100, chance).x for _ in range(500)]
    assert pstdev(landed) == pytest.approx(8, rel=0.1)
    assert [len(jolted(drawn(THREE, dice, sway=sway), 0, 1400).dice) for sway in (0.8, 1.9)] == [4, 2]


def test_the_drawn_width_decides_the_window_and_what_a_toss_hits():
    assert [drawn(TWO, width=width).window.max_x for width in (20, 26)] == [100, 130]
    place, past_it = (SPOTS[0][0] + 20, 12), SkatingShot(900, 600)
    hits = [slide(Table().put(drawn(TWO, width=width)).state.blocks, place, past_it)[1] for width in (20, 26)]
    assert [len(each) for each in hits] == [0, 1]


def test_a_learner_sees_the_drawn_blocks():
    one, other = (Table(seed=seed, drawn_blocks=True).view(0) for seed in (b"one", b"other"))
    encoder = Encoder(3, one)
    features = [list(encoder.features(view)) for view in (one, other, Table().view(0))]
    assert features[0] != features[1]
    assert len(features[0]) == len(features[1]) == len(features[2]) + 10

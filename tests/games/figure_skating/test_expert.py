"""What `expert` does beyond the other house bots."""

from statistics import mode

import pytest
from msgspec.structs import replace

from gamenight.games.figure_skating.bots import expert, greedy, search
from gamenight.games.figure_skating.bots.expert_cards import _beliefs
from gamenight.games.figure_skating.rink import SHAPES
from gamenight.games.figure_skating.schema import SkatingReveal, SkatingStack
from gamenight.games.figure_skating.stacks import measured
from gamenight.kit.chance import Chance
from tests.games.figure_skating.rink import FOUR, RULES, THREE, TWO, WIDE, Table, block
from tests.games.tables import finished


def move_of(table, seat=0, **changes):
    return expert(RULES.view(replace(table.state, **changes), seat), Chance(b"bot"))


def test_it_risks_a_stack_for_more_only_while_it_is_far_from_the_cap():
    far, near = (
        move_of(Table(shake=100).reveal("OOO").put(block(THREE, "rrb"), *others), time_left=8000)
        for others in ([], [block(TWO, "yyyggg")])
    )
    assert (type(far), far.block) == (SkatingStack, THREE)
    assert getattr(near, "block", None) != THREE


@pytest.mark.parametrize(("sways", "chosen"), [((0.4, 1.9), TWO), ((0.95, 0.95), THREE)])
def test_it_builds_on_the_block_that_was_drawn_steady(sways, chosen):
    drawn = [
        measured(id, None, (), replace(SHAPES[id], sway=sway))
        for id, sway in zip((TWO, THREE, FOUR), (*sways, 2.8), strict=True)
    ]
    assert move_of(Table(shake=100).reveal("OOO").put(*drawn), time_left=16_000).block == chosen


def test_a_judge_aims_at_the_dearest_stack_unless_it_is_shielded():
    stacks = block(FOUR, "rbb", spot=4), block(THREE, "ygg", spot=2)
    open_, shielded = (
        move_of(Table().reveal("OOO").put(*stacks, *shields).play("end_routine"), 1)
        for shields in ([], [block(WIDE, spot=0)])
    )
    assert open_.x < 160 < shielded.x


def test_a_judge_matches_a_skater_who_has_only_one_nationality_left():
    table = Table().perform("ORA").perform("ORA").perform("OOO").perform("ROO")
    hands = [("russian", "american", "other")] * 3
    hands[table.state.performer] = ("american",) * 3
    judge = (table.state.performer + 1) % 3
    assert move_of(table, judge, unplayed=tuple(hands)) == SkatingReveal("american")


@pytest.mark.parametrize(("seats", "options"), [(3, {"drawn_blocks": True, "shake": 300}), (3, {"shake": 0})])
def test_it_plays_a_whole_game(seats, options):
    assert finished(RULES, seats, options, bot=expert).game.result.reason == "completed"


def test_it_tells_rivals_apart_by_the_cards_that_they_have_played():
    def level_taken_for(bot, seed):
        table = Table()
        for turn in range(5):
            moves = [
                each(table.view(seat), Chance(bytes([seed, turn]))) for seat, each in enumerate([greedy, bot, greedy])
            ]
            table.perform("".join(move.card[0].upper() for move in moves))
        return _beliefs(table.view(0))[:, 1].argmax()

    # Five cards are little evidence, so `greedy` is now and then taken for a deeper thinker.
    assert mode(level_taken_for(greedy, seed) for seed in range(25)) == 0
    assert mode(level_taken_for(search, seed) for seed in range(3)) == 1

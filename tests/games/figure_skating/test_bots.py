"""The house bots do what a sensible player would."""

import pytest

from gamenight.games.figure_skating.schema import (
    SkatingEndRoutine,
    SkatingKeepDie,
    SkatingReveal,
    SkatingRoutineEnded,
    SkatingStandBlock,
    SkatingToss,
)
from gamenight.kit.chance import Chance
from service.domain.games import HOUSE_BOTS
from tests.games.figure_skating.rink import FOUR, RULES, THREE, Table, block
from tests.games.tables import finished

BOTS = HOUSE_BOTS["figure-skating"]
every_bot = pytest.mark.parametrize("name", ["greedy", "search", "expert"])


def move_of(name, table, seat):
    return BOTS[name](table.view(seat), Chance(b"bot"))


@every_bot
def test_a_judge_tosses_at_a_tall_stack_nearby_but_not_at_a_trifle_far_away(name):
    tall, trifle = (
        move_of(name, Table(shake=100).reveal("OOO").put(target).play("end_routine"), 1)
        for target in (block(FOUR, "rbb", spot=4), block(THREE, "r", spot=15))
    )
    assert (type(tall), type(trifle)) == (SkatingToss, SkatingKeepDie)


@every_bot
def test_with_teams_a_bot_skates_for_its_own_nation_and_spares_it(name):
    table = Table(teams=True, shake=100).set_aside("AAR")
    assert move_of(name, table, 0) == SkatingReveal("american")
    table.reveal("AOO").put(block(FOUR, "rbb", spot=5)).play("end_routine")
    assert move_of(name, table, 1) == SkatingKeepDie()
    assert isinstance(move_of(name, table.play("keep_die"), 2), SkatingToss)
    assert move_of(name, table.finish().reveal("ORO"), 1) == SkatingEndRoutine()


def test_search_stands_a_shield_before_a_finished_routine():
    table = Table(shake=100).reveal("OOO").put(block(FOUR, "rrbb", spot=12))
    move = move_of("search", table, 0)
    assert isinstance(move, SkatingStandBlock) and table.view().blocks[move.block].value == 1


def test_with_steady_hands_greedy_builds_to_the_cap():
    events = finished(RULES, 3, {"shake": 0}, bot=BOTS["greedy"]).events
    assert min(event.worth for event in events if isinstance(event, SkatingRoutineEnded)) >= 60


@pytest.mark.parametrize("options", [{}, {"teams": True, "shake": 300}])
def test_search_plays_a_whole_game(options):
    assert finished(RULES, 3, options, bot=BOTS["search"]).game.result.reason == "completed"

"""What the house bots do in positions where the right move is plain."""

import pytest

from gamenight.games.winter_war.bots import greedy, search
from gamenight.games.winter_war.rules import DECLINE, DUCK, GATHER
from gamenight.games.winter_war.schema import WinterWarBuddy, WinterWarHit, WinterWarInterfere
from gamenight.kit.chance import Chance, seed_from
from tests.games.winter_war.positions import EMPTY, RULES, gathering, table


def move_of(bot, state, seat=0):
    return bot(RULES.view(state, seat), Chance(seed_from("bots")))


def test_greedy_ducks_only_while_somebody_can_throw():
    assert move_of(greedy, table({}, {})) == DUCK
    assert move_of(greedy, table({}, EMPTY | {"gathers": 1})).target == 1


def test_greedy_throws_at_the_leader():
    assert move_of(greedy, table({"ducks": 0}, {"hits": 5}, {"hits": 1}, {"hits": 4})).target == 2


def test_greedy_aims_shorter_the_more_its_hand_shakes():
    steady, usual, wild = (
        move_of(greedy, table({"ducks": 0}, {}, options={"shake": shake})).short for shake in (0, 100, 300)
    )
    assert steady < usual < wild


@pytest.mark.parametrize(
    ("dice", "discarded", "move"),
    [
        ([(7, 0, -80), (7, 0, 80), (8, 0, 120)], 9, WinterWarInterfere(1)),
        ([(7, 0, -80), (8, 0, 80), (8, 0, 120)], 9, DECLINE),
        ([(7, 0, -80), (7, 0, 80), (8, 0, 120)], 1, DECLINE),
    ],
    ids=["a near odd die", "only a far one", "the pile is short anyway"],
)
def test_greedy_interferes_when_it_pays(dice, discarded, move):
    assert move_of(greedy, gathering(*dice, discarded=discarded), seat=1) == move


def test_greedy_takes_the_seat_that_hit_it_least_onto_the_podium():
    tally = (WinterWarHit(1, 0, "snowball", by=1),)
    state = table({"hits": 1}, {"hits": 5}, {"hits": 9}, phase="buddy", tally=tally)
    assert move_of(greedy, state) == WinterWarBuddy(2)


def test_search_gathers_while_its_rival_is_ducking():
    state = table({"snowballs": 1, "ducks": 6}, {"ducks": 2}, discarded_snowballs=3)
    assert move_of(search, state) == GATHER

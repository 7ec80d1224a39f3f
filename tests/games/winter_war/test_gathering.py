"""Gathering and interference."""

import pytest

from gamenight.games.winter_war import odds
from gamenight.games.winter_war.rules import DECLINE, DUCK, GATHER
from gamenight.games.winter_war.schema import WinterWarInterfere as Interfere
from gamenight.games.winter_war.schema import WinterWarInterfered
from gamenight.games.winter_war.schema import WinterWarSnowball as Snowball
from gamenight.games.winter_war.schema import WinterWarYellowSnowball as Yellow
from gamenight.kit.chance import Chance, seed_from
from service.domain.errors import IllegalMove
from tests.games.winter_war.positions import EMPTY, RULES, gathering, hits, only, play, table


def test_a_player_without_snowballs_must_gather_if_they_can():
    out = {"snowballs": 0, "yellow_snowballs": 0}
    state = table(out, out | {"gathers": 0}, {"snowballs": 0})
    assert RULES.legal_moves(state, 0) == [GATHER]
    assert RULES.legal_moves(state, 1) == [DUCK]
    assert DUCK in RULES.legal_moves(state, 2), "a yellow snowball counts as a snowball"
    assert [p.snowballs + p.yellow_snowballs for p in RULES.view(state, None).players] == [0, 0, 1]


def test_each_odd_die_in_the_circle_takes_a_snowball():
    state, _ = play(table({}, {}, discarded_snowballs=5), GATHER, DUCK, rolls=(1, 1, 1, 11, 20, 5))
    assert [(die.faces, die.value) for die in state.dice] == [(12, 11), (20, 20), (6, 5)]
    state, _ = play(state, DECLINE)
    assert (state.players[0].snowballs, state.discarded_snowballs, state.round) == (6, 3, 2)


def test_a_die_outside_the_circle_is_void_and_one_off_the_felt_breaks_a_window():
    shakes = (152, 0, 153, 0, 458, 0)
    state, _ = play(table({}, {}, discarded_snowballs=5), GATHER, DUCK, rolls=[1] * 6, shakes=shakes)
    assert [die.lies for die in state.dice] == ["circle", "felt", "window"]
    assert RULES.legal_moves(state, 1) == [Interfere(0), DECLINE]
    state, _ = play(state, DECLINE)
    assert (state.players[0].snowballs, hits(state)) == (5, [1, 0])


def test_with_no_die_in_the_circle_nobody_is_asked_to_interfere():
    state, _ = play(table({}, {}), GATHER, DUCK, shakes=[200] * 6)
    assert (state.phase, state.round) == ("choose", 2)


def test_this_rounds_plain_snowballs_can_be_gathered_but_no_more_and_never_a_yellow_one():
    state, _ = play(table({}, {}, {}), GATHER, Snowball(0), Yellow(0), rolls=[1] * 8)
    state, events = play(state, DECLINE, DECLINE)
    assert (events[0].odd_dice, events[0].snowballs) == (3, 1)
    assert (state.players[0].snowballs, state.players[0].yellow_snowballs, state.discarded_snowballs) == (5, 1, 0)


@pytest.mark.parametrize(("round", "order"), [(1, (0, 2)), (2, (2, 0)), (3, (2, 0)), (4, (0, 2))])
def test_gatherers_go_in_turn_from_a_seat_that_rotates(round, order):
    state, _ = play(table({}, {}, {}, round=round, discarded_snowballs=4), GATHER, DUCK, GATHER, rolls=[1] * 7)
    for gatherer in order:
        assert RULES.to_move(state) == tuple(seat for seat in range(3) if seat != gatherer)
        state, _ = play(state, DECLINE, DECLINE, rolls=[1] * 3)
    assert [state.players[seat].snowballs for seat in order] == [4 + 3, 4 + 1]
    assert state.round == round + 1


def test_a_seat_without_cards_chooses_nothing_but_may_interfere():
    state = table({}, EMPTY)
    assert RULES.to_move(state) == (0,)
    assert RULES.to_move(play(state, GATHER)[0]) == (1,)


@pytest.mark.parametrize(("aside", "struck", "snowballs"), [(30, True, 0), (-30, True, 0), (31, False, 1)])
def test_a_d20_that_passes_within_30_mm_rolls_the_die_again(aside, struck, snowballs):
    state, events = play(gathering((7, 0, 0)), Interfere(0), shakes=[aside], rolls=[8])
    assert (events[0].struck, bool(events[0].die_path), state.players[0].snowballs) == (struck, struck, snowballs)


def test_interfering_can_help_the_gatherer():
    state, _ = play(gathering((8, 0, 0)), Interfere(0), rolls=[7])
    assert state.players[0].snowballs == 1


@pytest.mark.parametrize(("push", "lies", "snowballs"), [(152, "circle", 1), (153, "felt", 0)])
def test_a_struck_die_can_be_knocked_out_of_the_circle(push, lies, snowballs):
    state, events = play(gathering((7, 0, 0)), Interfere(0), rolls=[7], runs=(300, push))
    assert (state.dice[0].y, state.dice[0].lies, state.players[0].snowballs) == (-push, lies, snowballs)
    assert 0 < events[0].die_path[0].t < events[0].path[-1].t


@pytest.mark.parametrize(("run_on", "taken"), [(457, [0, 0]), (458, [0, 1])])
def test_a_d20_that_runs_off_the_felt_is_a_hit_on_whoever_rolled_it(run_on, taken):
    state, events = play(gathering((7, 0, 0)), Interfere(0), runs=[run_on])
    assert (hits(state), events[0].windows, state.players[0].snowballs) == (taken, taken[1], 0)


def test_d20s_roll_one_by_one_and_one_whose_die_is_void_is_held_back():
    state = gathering((7, 0, 0), seats=4)
    _, events = play(state, *[Interfere(0)] * 3, rolls=(4, 9), runs=(200, 20, 200, 180))
    assert [(e.seat, e.die.value, e.die.lies) for e in only(events, WinterWarInterfered)] == [
        (1, 4, "circle"),
        (2, 9, "felt"),
    ]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Interfere(1), "outside the gathering circle"),
        (Interfere(3), "no die 3"),
        (Interfere(-1), "no die -1"),
        (DUCK, "Seat 0 is gathering"),
    ],
)
def test_a_refused_interference_is_told_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.check(gathering((1, 0, 0), (1, 0, 200), (1, 9, 9)), 1, move)


@pytest.mark.parametrize("lay", [(0, 70), (0, -70), (90, 10)])
def test_the_bots_odds_of_interfering_are_those_of_the_rules(lay):
    state, chance = gathering((7, *lay)), Chance(seed_from("bowls"))
    tries = [RULES.apply(state, {1: Interfere(0)}, chance)[1][0] for _ in range(1500)]
    struck = [event for event in tries if event.struck]
    seen = (
        len(struck) / len(tries),
        sum(event.die.lies == "circle" for event in struck) / len(struck),
        sum(event.windows for event in tries) / len(tries),
    )
    assert odds.interference(4, state.dice[0], 100) == pytest.approx(seen, abs=0.04)

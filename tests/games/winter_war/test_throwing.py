"""Cards, defence, throws, stuns and windows."""

from fractions import Fraction
from itertools import product
from math import dist

import pytest

from gamenight.games.winter_war import felt, odds
from gamenight.games.winter_war.rules import DECLINE, DUCK, GATHER
from gamenight.games.winter_war.schema import WinterWarBuddy, WinterWarInterfere, WinterWarSnowballThrown
from gamenight.games.winter_war.schema import WinterWarSnowball as Snowball
from gamenight.games.winter_war.schema import WinterWarYellowSnowball as Yellow
from gamenight.kit.chance import Chance, seed_from
from service.domain.errors import IllegalMove, Invalid
from tests.games.winter_war.positions import EMPTY, RULES, hits, only, play, table


@pytest.mark.parametrize(
    ("card", "stunned", "plain", "with_bonus"),
    [
        ("snowball", False, "29/40", "13/16"),
        ("yellow_snowball", False, "29/40", "13/16"),
        (None, False, "29/40", "13/16"),
        ("duck", False, "581/1440", "1/2"),
        ("duck", True, "57/80", "2333/2880"),
        ("gather", False, "7/8", "19/20"),
        ("gather", True, "19/20", "1"),
    ],
)
def test_the_exact_chance_of_a_hit(card, stunned, plain, with_bonus):
    """Every fall of the target's d12s and the thrower's d20, each played as a whole round."""
    state = table({}, {"stunned": stunned} | ({} if card else EMPTY))
    answer = {"snowball": [Snowball(0)], "yellow_snowball": [Yellow(0)], "duck": [DUCK], "gather": [GATHER], None: []}
    falls = list(product(*[range(1, 13)] * (2 if card == "duck" else 1), range(1, 21)))
    for short, bonus, chance in ((200, 0, plain), (0, 2, with_bonus)):
        landed = sum(hits(play(state, Snowball(1, short), *answer[card], rolls=(1, *fall))[0])[1] for fall in falls)
        assert Fraction(landed, len(falls)) == Fraction(chance)
        assert odds.hit_chance(card, stunned, bonus) == pytest.approx(float(Fraction(chance)))


def test_the_felt_has_its_published_sizes():
    data = RULES.data()
    assert [round(2 * data[f"{part}_radius"] / 25.4) for part in ("felt", "circle", "area")] == [36, 12, 8]
    middles = [(area["x"], area["y"]) for area in data["areas"]]
    assert middles == [(0, -355), (307, -178), (307, 177), (0, 355), (-307, 178), (-307, -178)]


def test_each_player_starts_with_thirteen_cards_and_discards_what_they_play():
    state = table({}, {}, {}, {})
    assert {(p.snowballs, p.yellow_snowballs, p.ducks, p.gathers) for p in state.players} == {(4, 1, 6, 2)}
    state, _ = play(state, Snowball(1), Yellow(0), DUCK, GATHER)
    hands = [(p.snowballs, p.yellow_snowballs, p.ducks, p.gathers) for p in state.players]
    assert hands == [(3, 1, 6, 2), (4, 0, 6, 2), (4, 1, 5, 2), (4, 1, 6, 1)]
    assert state.discarded_snowballs == 1


def test_seats_are_spread_evenly_unless_they_pick_their_areas():
    areas = [[player.area for player in table(*[{}] * seats).players] for seats in (2, 3, 4)]
    assert areas == [[1, 4], [1, 3, 5], [1, 2, 4, 5]]
    state, _ = play(table({}, {}, options={"areas": [6, 5]}), Snowball(1, 0), DUCK)
    assert (state.throws[0].x, state.throws[0].y) == felt.AREAS[5]


@pytest.mark.parametrize(
    ("areas", "reason"), [([1], "each of the 2 seats"), ([], "each of the 2"), ([3, 3], "same area"), ([1, 7], "<= 6")]
)
def test_areas_that_do_not_fit_the_table_are_refused(areas, reason):
    with pytest.raises(Invalid, match=f"options.areas.*{reason}"):
        RULES.check_setup(2, RULES.parse_options({"areas": areas}))


def test_a_round_is_defence_then_throws_then_gathering_then_the_tally():
    state, before = play(table({}, {}), GATHER, Snowball(0))
    _, after = play(state, DECLINE)
    assert [event.__struct_config__.tag.removeprefix("winter-war.") for event in before + after] == [
        "cards_revealed",
        "snowball_thrown",
        *["gather_die_rolled"] * 3,
        "snowballs_gathered",
        "round_ended",
    ]
    assert (after[-1].round, after[-1].hits, [hit.by for hit in after[-1].taken]) == (1, (1, 0), [1])


def test_each_card_has_its_defence():
    state, _ = play(table({}, {}, {}, {}, EMPTY), Snowball(1), Yellow(0), DUCK, GATHER, rolls=(7, 7, 7, 4, 7, 7))
    assert [play.defence for play in state.plays] == [7, 7, 11, 4, 7]


@pytest.mark.parametrize(
    ("d20", "short", "outcome"), [(5, 103, "hit"), (4, 103, "miss"), (3, 102, "hit"), (2, 0, "miss")]
)
def test_a_throw_hits_if_it_equals_the_defence_with_two_for_the_area(d20, short, outcome):
    state, _ = play(table({}, {}), Snowball(1, short), GATHER, rolls=(1, 9, d20))
    assert (state.plays[1].defence, state.throws[0].outcome) == (5, outcome)


def test_there_is_no_bonus_for_stopping_in_another_players_area():
    state, _ = play(table({}, {}, {}), Snowball(1, 0), DUCK, DUCK, shakes=(-614, 0))
    assert felt.in_area((state.throws[0].x, state.throws[0].y), 5)
    assert state.throws[0].bonus == 0


def test_one_defence_stands_against_every_throw():
    state, _ = play(table({}, {}, {}, {}), DUCK, *[Snowball(0, 200)] * 3, rolls=(6, 4, 1, 1, 1, 9, 10, 11))
    assert [throw.outcome for throw in state.throws] == ["miss", "hit", "hit"]
    assert hits(state) == [2, 0, 0, 0]


def test_a_yellow_hit_halves_the_next_defence_and_no_other():
    state, _ = play(table({}, {}, {}), Yellow(2, 200), Snowball(2, 200), DUCK, rolls=(1, 1, 5, 6, 11, 10))
    assert (hits(state), state.players[2].stunned) == ([0, 0, 1], True)
    state, _ = play(state, DUCK, DUCK, DUCK, rolls=(5, 6) * 3)
    assert [play.defence for play in state.plays] == [11, 11, 6]
    state, _ = play(state, DUCK, DUCK, DUCK, rolls=(5, 6) * 3)
    assert [play.defence for play in state.plays] == [11, 11, 11]


def test_a_yellow_miss_or_a_plain_hit_does_not_stun():
    state, _ = play(table({}, {}), Yellow(1), Snowball(0), rolls=(1, 12, 1, 20))
    assert hits(state) == [1, 0]
    assert not any(player.stunned for player in state.players)


def test_two_stuns_do_not_add():
    state, _ = play(table({}, {}, {}), DUCK, Yellow(0), Yellow(0), rolls=(1, 1, 1, 1, 20, 20))
    state, _ = play(state, DUCK, DUCK, DUCK, rolls=(12, 12))
    assert (hits(state)[0], state.plays[0].defence, state.players[0].stunned) == (2, 12, False)


def test_a_stunned_gatherer_halves_twice():
    state, _ = play(table({"stunned": True}, {}), GATHER, DUCK, rolls=(9,))
    assert state.plays[0].defence == 3


@pytest.mark.parametrize(("over", "taken"), [(102, [0, 1]), (103, [1, 0])])
def test_a_throw_that_leaves_the_felt_breaks_a_window_and_hits_nobody_else(over, taken):
    state, _ = play(table({}, {}), Yellow(1, 0), DUCK, rolls=(1, 1, 1, 20), shakes=(0, over))
    assert hits(state) == taken
    assert [player.stunned for player in state.players] == [False, taken == [0, 1]]


def test_a_throws_event_holds_the_intent_the_result_and_the_path():
    _, events = play(table({}, {}), Snowball(1, 55), DUCK, shakes=(10, -20))
    [thrown] = only(events, WinterWarSnowballThrown)
    first, last = thrown.path[0], thrown.path[-1]
    assert (thrown.throw.target, thrown.throw.short, thrown.throw.x, thrown.throw.y) == (1, 55, 10, 280)
    assert ((first.t, first.x, first.y), (last.x, last.y)) == ((0, 0, -355), (10, 280))


@pytest.mark.parametrize(("short", "in_area", "window"), [(0, 0.56, 0.12), (55, 0.48, 0.03)])
def test_aiming_short_trades_the_bonus_for_the_window(short, in_area, window):
    state, chance = table({}, {}), Chance(seed_from("throws"))
    moves = {0: Snowball(1, short), 1: Snowball(0, short)}
    throws = [throw for _ in range(2000) for throw in RULES.apply(state, moves, chance)[0].throws]
    assert sum(throw.bonus == 2 for throw in throws) / len(throws) == pytest.approx(in_area, abs=0.025)
    assert sum(throw.outcome == "window" for throw in throws) / len(throws) == pytest.approx(window, abs=0.015)
    assert odds.landing(3, short, 100) == pytest.approx((in_area, window), abs=0.01)


def test_the_scatter_grows_with_the_option_and_is_nothing_at_zero():
    def miss(shake, seed):
        state = table({}, {}, options={"shake": shake})
        [throw] = RULES.apply(state, {0: Snowball(1, 55), 1: DUCK}, Chance(seed_from(seed)))[0].throws
        return dist((throw.x, throw.y), (0, 300))

    for seed in range(10):
        assert miss(0, seed) == 0
        assert miss(300, seed) == pytest.approx(3 * miss(100, seed), abs=3)


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ({}, Snowball(0), "your own target"),
        ({}, Yellow(2), "seats 0 to 1, not 2"),
        ({}, Snowball(-1), "seats 0 to 1, not -1"),
        ({}, Snowball(1, 201), "0 to 200 mm short, not 201"),
        ({}, Snowball(1, -1), "0 to 200 mm short, not -1"),
        ({"snowballs": 0}, Snowball(1), "no snowball card"),
        ({"yellow_snowballs": 0}, Yellow(1), "no yellow snowball card"),
        ({"ducks": 0}, DUCK, "no duck card"),
        ({"gathers": 0}, GATHER, "no gather card"),
        ({"snowballs": 0, "yellow_snowballs": 0}, DUCK, "must gather"),
        ({}, WinterWarInterfere(0), "choose a card"),
        ({}, WinterWarBuddy(1), "choose a card"),
    ],
)
def test_a_refused_card_is_told_why(hand, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.check(table(hand, {}), 0, move)


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ({}, DUCK),
        ({"snowballs": 0, "yellow_snowballs": 0}, GATHER),
        ({"ducks": 0}, Snowball(0, 200)),
        ({"ducks": 0, "snowballs": 0}, Yellow(0, 200)),
    ],
)
def test_a_seat_out_of_time_plays_safe(hand, move):
    assert RULES.default_move(table({}, {}, hand), 2) == move

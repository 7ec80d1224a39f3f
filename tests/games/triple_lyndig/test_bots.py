import pytest

from gamenight.games.triple_lyndig.state import Cards
from gamenight.kit.chance import Chance
from service.domain.games import HOUSE_BOTS
from tests.games.triple_lyndig.positions import AXLE, FORWARD, LIFT, RULES, STAND, TRIPLE, at, flag_at, landed, ready

BOTS = HOUSE_BOTS["triple-lyndig"]
both = pytest.mark.parametrize("bot", ["greedy", "search"])


def let(bot, game):
    return game.play(BOTS[bot](RULES.view(game.state, game.state.to_play), Chance(b"k")))


@both
def test_it_aims_past_a_flag_to_join_its_partner(bot):
    game = ready(at(0, 0, -90), at(0), hands=([AXLE] * 3, [AXLE] * 3), flags=2).flick_to(at(1, 0, -80))
    partner = let(bot, game.change(flags=(flag_at(*at(0, 140)),))).state.pucks[1]
    assert partner.zone == 1 and partner.ring in ("excellent", "perfect")


@both
def test_it_goes_for_a_triple_lyndig(bot):
    assert let(bot, ready(at(0), hands=[[TRIPLE]])).state.pucks[0].crossed


@both
def test_it_spends_the_last_flag_on_a_second_try(bot):
    game = ready(at(0, 0, -30), at(0, 0, 30), flags=3).flick_to(at(1, 0, -30), at(4))
    assert let(bot, game.play(STAND)).turn == ("perform", 0)


@both
def test_it_stands_on_perfect(bot):
    game = ready(at(0), flags=2).flick_to(at(1))
    assert let(bot, game).state.flags_left == 1


def test_it_saves_the_lift_for_the_best_card():
    game = landed("perfect", "perfect", [FORWARD, AXLE], [FORWARD, LIFT])
    while game.state.phase == "perform":
        let("greedy", game)
    assert game.points == 3 * 10 + 4 + 4


def test_search_keeps_only_the_skaters_dearest_moves_and_the_partners_multipliers():
    game = landed("perfect", "perfect", [FORWARD], [FORWARD]).idle_until("discard")
    piles = [deck.pile for deck in game.state.cards]
    game.change(cards=(Cards(piles[0], (FORWARD, AXLE, TRIPLE)), Cards(piles[1], (AXLE, TRIPLE, LIFT))))
    assert let("search", game).events[0].cards == (FORWARD, TRIPLE)
    assert let("search", game).events[0].cards == (AXLE, TRIPLE)


def test_a_watcher_lays_an_obstacle_in_front_of_a_puck():
    game = let("greedy", ready(at(0), phase="heckle"))
    [obstacle] = game.state.obstacles
    assert (obstacle.x, obstacle.y) in [pytest.approx(at(0, 55), abs=4), pytest.approx(at(0, 0, 55), abs=4)]

import numpy as np
import pytest

from gamenight.games.triple_lyndig import ice
from gamenight.games.triple_lyndig.bots.planner.slides import Layout, slide
from gamenight.games.triple_lyndig.schema import LyndigFlick, LyndigObstacle
from gamenight.games.triple_lyndig.state import Cards
from gamenight.kit.chance import Chance
from service.domain.games import HOUSE_BOTS
from tests.games.triple_lyndig.positions import AXLE, FORWARD, LIFT, RULES, STAND, TRIPLE, at, flag_at, landed, ready

WINK = "wink_at_the_judges"
BOTS = HOUSE_BOTS["triple-lyndig"]
each_bot = pytest.mark.parametrize("bot", ["greedy", "search", "expert"])


def let(bot, game):
    return game.play(BOTS[bot](RULES.view(game.state, game.state.to_play), Chance(b"k")))


def from_the_middle(*hands):
    """A pair in zone 4, with no reserve. A Wink at the Judges can be played only in the zones along the top."""
    game = ready(at(4, 0, -30), at(4, 0, 30))
    return game.change(cards=tuple(Cards((), (), tuple(hand)) for hand in hands))


def play_the_turn(bot, seat, game):
    """The bot plays this seat. Its teammate stands, as a person on a ring would, and plays cards sensibly."""
    while game.state.phase == "flick":
        let(bot, game) if game.state.to_play == seat else game.play(STAND)
    while game.state.phase == "perform":
        let("greedy", game)
    return game


@each_bot
def test_it_aims_past_a_flag_to_join_its_partner(bot):
    game = ready(at(0, 0, -90), at(0), hands=([AXLE] * 3, [AXLE] * 3), flags=2).flick_to(at(1, 0, -80))
    partner = let(bot, game.change(flags=(flag_at(*at(0, 140)),))).state.pucks[1]
    assert partner.zone == 1 and partner.ring in ("excellent", "perfect")


@each_bot
def test_it_goes_for_a_triple_lyndig(bot):
    assert let(bot, ready(at(0), hands=[[TRIPLE]])).state.pucks[0].crossed


@each_bot
def test_it_spends_the_last_flag_on_a_second_try(bot):
    game = ready(at(0, 0, -30), at(0, 0, 30), flags=3).flick_to(at(1, 0, -30), at(4))
    assert let(bot, game.play(STAND)).turn == ("perform", 0)


@each_bot
def test_it_stands_on_perfect(bot):
    game = ready(at(0), flags=2).flick_to(at(1))
    assert let(bot, game).state.flags_left == 1


@each_bot
def test_it_joins_a_partner_who_is_on_a_ring_though_the_cards_suit_another_zone(bot):
    game = from_the_middle([WINK] * 3 + [AXLE], [WINK] * 2 + [AXLE]).flick_to(at(3, 0, -60))
    assert play_the_turn(bot, 1, game).points > 0
    assert [puck.zone for puck in game.state.pucks] == [3, 3]


@each_bot
def test_it_follows_a_partner_who_picks_another_zone(bot):
    game = from_the_middle([WINK] * 2 + [AXLE] * 3, [WINK] * 2 + [AXLE] * 3).flick_to(at(1))
    assert play_the_turn(bot, 0, game.flick_to(at(5, 0, 30))).points > 0


@each_bot
def test_it_picks_a_zone_itself_when_its_partner_is_on_no_ring(bot):
    game = from_the_middle([WINK] * 3, [WINK] * 2).flick_to(at(3, 120, -120))
    assert let(bot, game).state.pucks[1].zone in (0, 1, 2)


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


def test_expert_flicks_through_an_octopus_that_blocks_the_only_way():
    game = ready(at(0), hands=[[AXLE] * 3], flags=2).change(flags=(flag_at(*at(5, 140)),))
    game.change(obstacles=(LyndigObstacle(1, "octopus", *at(0, 36)), LyndigObstacle(2, "octopus", *at(0, 0, 36))))
    let("expert", game)
    assert {path.piece for path in game.events[0].paths} == {"puck", "octopus"}
    assert game.state.pucks[0].ring in ("excellent", "perfect") and game.turn == ("perform", 0)


def test_expert_keeps_a_triple_lyndig_in_reserve_until_it_can_cross_the_rink():
    def committed(zone):
        game = ready(at(zone), phase="commit")
        game.change(cards=(Cards((), (*[FORWARD] * 7, TRIPLE)),))
        return let("expert", game).state.cards[0].committed

    assert TRIPLE in committed(0) and TRIPLE not in committed(1)


def test_an_expert_watcher_blocks_the_way_out_of_a_corner():
    [obstacle] = let("expert", ready(at(0), phase="heckle")).state.obstacles
    assert obstacle.x >= at(0)[0] and obstacle.y >= at(0)[1]
    assert (obstacle.x, obstacle.y) == pytest.approx(at(0), abs=50)


def test_the_experts_model_of_the_ice_agrees_with_the_physics():
    game = ready(at(0), at(1, 20, 30)).change(
        flags=(flag_at(*at(0, 140)), flag_at(*at(1, -140, 56)), flag_at(*at(0, 56, 140))),
        obstacles=(LyndigObstacle(2, "octopus", *at(0, 50, 50)), LyndigObstacle(3, "banana", *at(0, -10, 60))),
    )
    flicks = [LyndigFlick(direction, speed) for direction in range(0, 1200, 17) for speed in (600, 900, 1500)]
    velocities = np.array([flick.speed * np.exp(1j * np.radians(flick.direction / 10)) for flick in flicks])
    places, fallen = slide(Layout.of(game.state), 0, velocities)
    agreed = 0
    for flick, pucks, fell in zip(flicks, places[:2].T, fallen[0], strict=True):
        real = ice.flick(game.state, flick, Chance(b"k"), [])
        near = all(abs(complex(puck.x, puck.y) - place) < 20 for puck, place in zip(real.pucks, pucks, strict=True))
        agreed += len(real.flags) >= len(game.state.flags) + ice.FALL_COST if fell else near
    assert agreed > 0.85 * len(flicks)  # The model errs where the octopus rebounds from a flag into the puck.

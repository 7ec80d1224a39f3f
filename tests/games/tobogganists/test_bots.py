"""What a sensible player would do in plain positions."""

import pytest
from msgspec.structs import replace

from gamenight.games.tobogganists.bots import greedy, search
from gamenight.games.tobogganists.rules import NOTHING
from gamenight.games.tobogganists.schema import TobogganPlaceCigarette
from gamenight.kit.chance import Chance, seed_from
from tests.games.tobogganists.kit import RULES, mountain, play, push, with_pad


def choice(bot, state):
    return bot(RULES.view(state, state.to_play), Chance(seed_from(0)))


@pytest.mark.parametrize("bot", [greedy, search])
def test_a_bot_steers_round_a_billboard_into_the_best_lane(bot):
    state = mountain([(295, 300), (400, 300)], [(0, 1)])
    assert play(state, choice(bot, state))[0].runs[-1].points == 6


def test_greedy_puts_its_cigarette_in_a_rivals_way_but_not_in_a_teammates():
    holes = [(60, 400), (300, 500), (500, 900)]
    assert choice(greedy, push(mountain(empty=holes))[0]) == TobogganPlaceCigarette(1)
    assert choice(greedy, push(mountain(empty=holes, seats=4, teams=[[0, 1], [2, 3]]))[0]) == NOTHING


def test_greedy_leaves_the_mountain_open_when_it_has_much_to_make_up():
    state = replace(with_pad(mountain(empty=[(300, 500)]), *[1, 6] * 4, 1), phase="cigarette")
    assert choice(greedy, state) == NOTHING


def test_search_ends_a_game_that_it_leads_by_not_scoring():
    state = with_pad(mountain(), 4, 6, 0)
    state, _ = play(state, choice(search, state))
    assert (state.phase, RULES.outcome(state).winners) == ("over", (1,))

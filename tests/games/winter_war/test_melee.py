"""The model that `expert` trains on for three or more seats agrees with the rules, and its policy is a strong one."""

import numpy as np
import pytest

from gamenight import arena
from gamenight.games.winter_war.bots import greedy, melee
from gamenight.games.winter_war.bots.melee import Fights
from gamenight.kit import Chance, seed_from
from tests.games.tables import deal, play_out
from tests.games.winter_war.positions import RULES, table
from tools.training.winter_war_melee import play_round


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_its_actions_are_the_legal_moves(seats):
    for game, seat, _ in play_out(deal(RULES, seats)):
        if game.state.phase == "choose":
            fights = Fights.of(game.state)
            cards, targets = fights.table.cards, fights.table.targets[seat]
            actions = {(melee.CARDS[cards[each]], targets[each]) for each in np.flatnonzero(fights.legal()[0, seat])}
            assert actions == {
                (move.type_, getattr(move, "target", seat)) for move in RULES.legal_moves(game.state, seat)
            }


def test_a_round_of_the_model_gives_what_the_dice_give():
    """Seat 0 ducks, seat 1 gathers, and seats 2 and 3 throw at the seat that is least hit."""
    no_ducks = {"ducks": 0, "hits": 9}
    seats = (
        {"hits": 9},
        {"snowballs": 0, "yellow_snowballs": 0, "stunned": True},
        no_ducks | {"yellow_snowballs": 0},
        no_ducks,
    )
    start, rng, ends = table(*seats, options={"shake": 200}, round=3), Chance(seed_from("dice")), []
    cards = {seat: greedy(RULES.view(start, seat), rng) for seat in range(4)}
    for _ in range(1000):
        state = RULES.apply(start, cards, rng)[0]
        while state.phase == "interfere":
            state = RULES.apply(state, {seat: RULES.default_move(state, seat) for seat in RULES.to_move(state)}, rng)[0]
        ends.append([(player.hits, player.stunned, player.snowballs) for player in state.players])

    duck, gather, snowball_at_1, yellow_at_1 = 0, 1, 4, 6
    modelled = play_round(Fights.of(start, 4000), np.tile([duck, gather, snowball_at_1, yellow_at_1], (4000, 1)))
    means = np.stack([modelled.hits, modelled.stunned, modelled.hand[melee.SNOWBALL]], axis=-1).mean(axis=0)
    assert means == pytest.approx(np.mean(ends, axis=0), abs=0.08)


@pytest.mark.parametrize("seats", [3, 4, 6])
def test_it_beats_greedy(seats):
    result = arena.compare(RULES.id, ["expert", "greedy"], games=24, seats=seats, jobs=0)
    assert result.bots[0].score > 0.6

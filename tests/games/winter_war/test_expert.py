"""The equilibrium agrees with the rules, and `expert` leaves it only as far as its stake allows."""

from statistics import fmean

import pytest
from msgspec.structs import replace

from gamenight.games.winter_war import odds
from gamenight.games.winter_war.bots import equilibrium, expert, greedy, matrix_game
from gamenight.games.winter_war.bots.duel import FACE_TO_FACE, SOLVED_SHAKES, Duel, Hand, stored_values
from gamenight.games.winter_war.rules import DECLINE
from gamenight.games.winter_war.schema import WinterWarInterfere
from gamenight.kit import Chance, seed_from
from tests.games.tables import deal, play_out
from tests.games.winter_war.positions import EMPTY, RULES, gathering, table
from tests.games.winter_war.test_bots import move_of


@pytest.mark.parametrize(
    ("payoffs", "value", "mix"),
    [
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], 0, [1 / 3] * 3),
        ([[2, -1], [-1, 1], [-2, -2]], 0.2, [0.4, 0.6, 0]),
        ([[1, 0], [3, 2]], 2, [0, 1]),
    ],
)
def test_a_matrix_game_is_solved(payoffs, value, mix):
    assert matrix_game.solve(payoffs) == (pytest.approx(value), pytest.approx(mix))


@pytest.mark.parametrize("shake", SOLVED_SHAKES)
def test_each_stored_value_is_that_of_its_rounds_matrix_game(shake):
    value = stored_values(shake)
    duel = Duel(FACE_TO_FACE, shake, value)
    for seed in range(3):
        for game, _, _ in play_out(deal(RULES, 2, {"shake": shake}, seed), seed=seed):
            if game.state.phase == "choose":
                hands = [Hand.of(game.state.players[seat]) for seat in game.state.seats_from(game.state.round - 1)]
                assert value(*hands) == pytest.approx(matrix_game.solve(duel.payoffs(*hands))[0], abs=0.003)


def test_the_value_of_a_position_is_what_the_dice_give():
    """Seat 0 has only a gather and seat 1 only two ducks, so all the cards are forced."""
    start = table(EMPTY | {"gathers": 1}, EMPTY | {"ducks": 2}, discarded_snowballs=8, round=15)
    rng, margins = Chance(seed_from("dice")), []
    for _ in range(1500):
        state = start
        while seats := RULES.to_move(state):
            state = RULES.apply(state, {seat: greedy(RULES.view(state, seat), rng) for seat in seats}, rng)[0]
        margins.append(state.players[1].hits - state.players[0].hits)
    assert stored_values(100)(*map(Hand.of, start.players)) == pytest.approx(fmean(margins), abs=0.07)


def test_it_never_risks_more_than_its_stake_and_gains_on_greedy():
    duel, totals = Duel(FACE_TO_FACE, 100, stored_values(100)), []
    for seed in range(4):
        referee, rng, gained = deal(RULES, 2, seed=seed), Chance(seed_from(seed)), 0
        while not (game := referee.game).over:
            moves = {seat: referee.ask([expert, greedy][seat], seat, rng) for seat in game.to_move}
            if game.state.phase == "choose":
                this = equilibrium.Round(duel, *map(Hand.of, game.state.players), game.state.round % 2 == 1)
                gains = this.gains(list(equilibrium.mix(game.state, 0, referee.events).values()))
                assert gained + min(gains) >= -equilibrium.FIRST_STAKE - 1e-6
                gained += gains[this.their_cards.index(moves[1].type_ if 1 in moves else None)]
            for seat, move in moves.items():
                referee.play(seat, game.turn, move)
        totals.append(gained)
    assert fmean(totals) > 0.1


def test_without_the_earlier_rounds_it_risks_nothing():
    state = table({"ducks": 3}, {"ducks": 3}, round=4)
    this = equilibrium.Round(Duel(FACE_TO_FACE, 100, stored_values(100)), *map(Hand.of, state.players), False)
    assert min(this.gains(list(equilibrium.mix(state, 0, ()).values()))) > -1e-6


def test_it_interferes_only_when_that_denies_a_snowball():
    dice = (7, 0, 80), (8, 0, -80), (8, 0, 120)
    played = table({"snowballs": 0, "gathers": 1, "ducks": 2}, {"ducks": 0, "gathers": 0}).players
    state = replace(gathering(*dice, discarded=4), players=played)
    assert move_of(expert, state, seat=1) == WinterWarInterfere(0)
    assert move_of(expert, gathering(*dice, discarded=0), seat=1) == DECLINE


def test_the_odds_of_a_gather_add_up():
    assert odds.gathering(0) == ([1 / 8, 3 / 8, 3 / 8, 1 / 8], 0)
    assert sum(odds.gathering(300)[0]) == pytest.approx(1)

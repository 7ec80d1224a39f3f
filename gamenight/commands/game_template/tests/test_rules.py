from gamenight_my_game import BOX
from gamenight_my_game.rules import MyGameOptions, MyGameState, MyGameTake

from gamenight.kit import Chance, seed_from
from gamenight.testing import check_game

RULES = BOX.rules


def test_the_game_keeps_the_contract_and_its_secrets():
    check_game(BOX)


def test_nobody_takes_more_stones_than_are_left():
    state = MyGameState(MyGameOptions(), seats=2, stones=2, to_play=0)
    assert RULES.legal_moves(state, 0) == [MyGameTake(1), MyGameTake(2)]


def test_whoever_takes_the_last_stone_wins():
    state = MyGameState(MyGameOptions(), seats=3, stones=2, to_play=1)
    state, _ = RULES.apply(state, {1: MyGameTake(2)}, Chance(seed_from(0)))
    assert RULES.to_move(state) == ()
    assert RULES.outcome(state).winners == (1,)

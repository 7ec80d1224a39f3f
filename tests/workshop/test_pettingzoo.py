import random

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from gamenight import engine
from gamenight.kit.chance import Chance, seed_from
from gamenight.pettingzoo import GameEnv, env, parallel_env
from service.domain.games import RULESETS
from tests.games.tables import ALL_TABLES, hints_for, table_id

every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


def legal_actions(table):
    return np.flatnonzero(table.observe(table.agent_selection)["action_mask"]).tolist()


@every_ruleset
@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass_without_a_warning(ruleset):
    api_test(env(ruleset, render_mode="ansi"), num_cycles=1000)
    seed_test(lambda: env(ruleset), num_cycles=100)


@pytest.mark.parametrize("table", ALL_TABLES, ids=table_id)
def test_observations_fit_their_space_and_hold_no_secrets_at_every_table(table):
    rules, seats, options = table
    game, rng, secrets = GameEnv(rules.id, seats, options), random.Random(0), Chance(seed_from(0))
    game.reset(seed=1)
    for _ in range(60):
        if game.game.over:
            break
        game.step(rng.choice(legal_actions(game)))
    for seat, agent in enumerate(game.agents):
        seen, real = game.observe(agent), game.game
        if change_secrets := hints_for(rules).get("change_secrets"):
            game.game = replace(real, state=change_secrets(real.state, seat, secrets))
        assert game.observation_space(agent).contains(seen)
        assert np.array_equal(game.observe(agent)["observation"], seen["observation"])
        game.game = real


def test_a_cards_action_is_its_id_and_the_last_action_passes():
    game = GameEnv("criteria")
    game.reset(seed=3)
    hand = [card.id for card in game.game.view(0).hand]
    assert legal_actions(game) == [*sorted(hand), 64]
    assert not game.observe("seat_1")["action_mask"].any()
    with pytest.raises(engine.IllegalMove, match="action_mask"):
        game.step(next(card for card in range(64) if card not in hand))
    game.step(hand[0])
    assert game.game.events[0].card.id == hand[0]


def test_continuous_fields_are_chosen_one_at_a_time_and_rivals_see_nothing_of_it():
    game = GameEnv("winter-war", levels=5)
    game.reset(seed=0)
    before = game.observe("seat_1")["observation"]
    game.step(game.actions.index(("snowball", 1)))
    assert game.agent_selection == "seat_0"
    assert legal_actions(game) == list(range(len(game.actions), len(game.actions) + 5))
    assert np.array_equal(game.observe("seat_1")["observation"], before)
    game.step(len(game.actions) + 3)
    assert np.array_equal(game.observe("seat_1")["observation"], before)
    game.step({"type": "duck"})
    assert [(throw.seat, throw.target, throw.short) for throw in game.game.view(0).throws] == [(0, 1, 150)]


@every_ruleset
def test_the_winners_are_rewarded_and_the_table_can_be_drawn(ruleset):
    game = GameEnv(ruleset, render_mode="ansi")
    game.reset(seed=0)
    while not game.game.over:
        seat = game.game.to_move[0]
        bot = "greedy" if seat in game.game.sides[0] else "random"
        game.step(engine.house_move(bot, game.game.view(seat), seed=game.game.turn))
    ranks, rewards = game.game.outcome.ranks, list(game.rewards.values())
    assert sum(rewards) == 0
    assert [reward == max(rewards) for reward in rewards] == [rank == 1 for rank in ranks]
    assert "seat_0" in game.render()


@every_ruleset
@pytest.mark.parametrize("continuous", [False, True])
@pytest.mark.filterwarnings("error")
def test_pettingzoos_parallel_tests_pass_without_a_warning(ruleset, continuous):
    parallel_api_test(parallel_env(ruleset, continuous=continuous), num_cycles=40)
    parallel_seed_test(lambda: parallel_env(ruleset, continuous=continuous), num_cycles=10)


def test_in_parallel_a_sealed_turn_waits_for_the_longest_move_and_shows_nothing_of_it():
    table = parallel_env("winter-war", levels=5)
    before, _ = table.reset(seed=0)
    throw, duck = table.actions.index(("snowball", 1)), table.actions.index(("duck",))
    seen, *_, infos = table.step({"seat_0": throw, "seat_1": duck})
    assert [info["to_move"] for info in infos.values()] == [True, False]
    assert np.array_equal(seen["seat_1"]["observation"], before["seat_1"]["observation"])
    assert seen["seat_1"]["action_mask"].sum() == 1
    table.step({"seat_0": len(table.actions) + 3})
    assert [(throw.seat, throw.target, throw.short) for throw in table.game.view(0).throws] == [(0, 1, 150)]


def test_in_parallel_a_refused_step_changes_nothing():
    table = parallel_env("winter-war", strict=True)
    table.reset(seed=0)
    throw, decline = table.actions.index(("snowball", 1)), table.actions.index(("decline",))
    for other in {}, {"seat_1": decline}, {"seat_1": {"type": "decline"}}:
        with pytest.raises(engine.IllegalMove):
            table.step({"seat_0": throw} | other)
    assert table.step({"seat_0": throw, "seat_1": throw})[4]["seat_0"] == {"to_move": True, "illegal_action": False}


@pytest.mark.parametrize("reward", ["result", "score"])
def test_in_parallel_the_winner_earns_most(reward):
    table, totals = parallel_env("criteria", reward=reward), np.zeros(2)
    table.reset(seed=0)
    while table.agents:
        [seat] = table.game.to_move
        move = engine.house_move(["greedy", "random"][seat], table.game.view(seat), seed=table.game.turn)
        _, rewards, ended, *_ = table.step({f"seat_{seat}": move})
        totals += list(rewards.values())
    mine, theirs = table.game.outcome.scores
    lead = 1 if reward == "result" else mine - theirs
    assert mine > theirs and all(ended.values()) and totals.tolist() == [lead, -lead]

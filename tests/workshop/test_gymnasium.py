import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from msgspec.structs import replace

from gamenight import arena, engine
from gamenight.gymnasium import SeatEnv
from gamenight.kit import Box, Encoding
from gamenight.learning import Codec
from gamenight.pettingzoo import parallel_env
from service.domain.games import RULESETS, registered
from tests.plugins.pebbles import Pebbles

both_kinds = pytest.mark.parametrize("continuous", [False, True], ids=["discrete", "continuous"])


class PebblesEncoding(Encoding):
    has_ranges = False

    def actions(self):
        return [1, 2]

    def key(self, move, view):
        return move.pebbles

    def features(self, view):
        yield view.heap / 10


def play(env, choose, seed=0):
    """The rewards and the infos of one game."""
    _, info = env.reset(seed=seed)
    rewards, infos, over = [], [info], False
    while not over:
        observation, reward, over, _, info = env.step(choose(env))
        assert observation in env.observation_space
        rewards.append(reward), infos.append(info)
    return rewards, infos


def first_legal(env):
    return env.action_masks().argmax()


def greedily(env):
    return engine.house_move("greedy", env.view, seed=0)


@both_kinds
@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_checker_passes_without_a_warning(ruleset, continuous):
    name = f"gamenight/{ruleset}-v{RULESETS[ruleset].version}"
    check_env(gymnasium.make(name, against="random", continuous=continuous).unwrapped)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_continuous_action_is_a_legal_move_at_the_contest_table(ruleset):
    env = SeatEnv(ruleset, against="random", contest=True, continuous=True, reward="score")
    env.action_space.seed(0)
    _, infos = play(env, lambda env: 2 * env.action_space.sample())
    assert not any(info["illegal_action"] for info in infos[1:])
    assert "rank" in infos[-1] and not infos[-1]["action_mask"].any()


def test_a_continuous_action_is_the_best_legal_move_and_then_its_fields():
    codec = Codec("downdraft-skiing", continuous=True)
    move = codec.choose(engine.start("downdraft-skiing").view(0), lambda *_: [0.9, 0, 0, 0, 0, -1, 1])
    assert move.to_dict() == {"type": "blow", "angle": 900, "strength": 100, "duration": 3000}
    codec = Codec("winter-war", continuous=True)
    liking = [{("decline",): 1, ("gather",): 0.5}.get(action, 0) for action in codec.actions]
    assert codec.choose(engine.start("winter-war").view(0), lambda *_: [*liking, 0, 0, 0]).type_ == "gather"


def test_a_masked_action_plays_the_default_move_or_is_refused():
    lenient, strict = SeatEnv("winter-war", seat=0), SeatEnv("winter-war", seat=0, strict=True)
    forbidden = lenient.codec.actions.index(("decline",))
    lenient.reset(seed=0), strict.reset(seed=0)
    assert lenient.step(forbidden)[4]["illegal_action"]
    assert lenient.view.players[0].ducks == 5
    for env, action in (strict, forbidden), (lenient, 999), (lenient, 0.5), (lenient, {"type": "decline"}):
        before = env.view
        with pytest.raises(engine.IllegalMove):
            env.step(action)
        assert env.view == before


def test_rewards_add_up_to_the_result_or_to_the_lead():
    for seed in range(4):
        env = SeatEnv("winter-war", against="random", reward="score")
        leads, infos = play(env, greedily, seed)
        mine, theirs = (env.view.players[seat].hits for seat in (env.view.seat, 1 - env.view.seat))
        assert (sum(leads), infos[-1]["score"]) == (theirs - mine, mine)
        *before, last = play(SeatEnv("winter-war", against="random"), greedily, seed)[0]
        assert not any(before) and last == np.sign(theirs - mine)


def test_the_agent_plays_its_whole_side_unless_it_has_a_partner():
    def seats(**keywords):
        env = SeatEnv("downdraft-skiing", 2, seat=1, **keywords)
        return {info["seat"] for info in play(env, greedily)[1]}

    assert (seats(), seats(partner="greedy")) == ({0, 1}, {1})


def test_functions_and_files_take_the_other_seats_and_hear_of_each_end(write, home):
    source = """
        def choose(view): return view.legal_moves[0]
        def on_end(context): print(bool(context.result), file=open("ends", "a"))
    """
    asked = set()

    def rival(view):
        asked.add(view.seat)
        return view.legal_moves[0]

    with SeatEnv("winter-war", 3, against=[rival, write("bot.py", source)], seat=0) as env:
        for seed in range(4):
            play(env, first_legal, seed)
        env.reset(), env.reset()
    assert asked == {1, 2}
    assert (home / "ends").read_text().split() == ["True"] * 4 + ["False"]


def test_a_rival_that_fails_stops_the_training():
    with pytest.raises(arena.BotFailed, match="ZeroDivisionError"):
        SeatEnv("winter-war", against=lambda view: 1 / 0).reset()


@both_kinds
def test_vectors_play_the_same_games_in_one_process_and_in_several(continuous):
    def run(mode):
        envs = gymnasium.make_vec("gamenight/winter-war-v1", 2, mode, continuous=continuous, levels=3)
        try:
            _, info = envs.reset(seed=5)
            envs.action_space.seed(5)
            seen, ends = [], 0
            for _ in range(60):
                actions = envs.action_space.sample() if continuous else info["action_mask"].argmax(axis=1)
                observations, rewards, over, _, info = envs.step(actions)
                assert not np.any(info.get("illegal_action"))
                seen.append((observations.tolist(), rewards.tolist()))
                ends += over.sum()
            return seen, ends
        finally:
            envs.close()

    here = run("sync")
    assert here == run("async")
    assert here[1] > 2


@pytest.mark.filterwarnings("ignore:.*Overriding environment")
def test_a_plug_in_with_an_encoding_has_both_environments(monkeypatch):
    monkeypatch.setitem(sys.modules, "pebbles_encoding", sys.modules[__name__])
    with registered(Box(Pebbles(), encoding="pebbles_encoding:PebblesEncoding")):
        importlib.reload(sys.modules["gamenight.gymnasium"])
        env = gymnasium.make("gamenight/pebbles-v1", against="random", seat=0).unwrapped
        check_env(env)
        assert play(env, lambda env: env.view.heap % 3 - 1)[0][-1] == 1
        table = parallel_env("pebbles")
        table.reset()
        assert table.step({"seat_0": 1})[0]["seat_1"]["observation"] == pytest.approx([0.8])
    del gymnasium.registry["gamenight/pebbles-v1"]


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"against": "gredy"}, "neither a file nor a house bot"),
        ({"against": []}, "at least one bot"),
        ({"seat": 2}, "seats 0 to 1"),
        ({"reward": "wins"}, "'result' or 'score'"),
        ({"levels": 1}, "at least 2"),
    ],
)
def test_bad_arguments_are_refused_by_name(keywords, words):
    with pytest.raises((ValueError, arena.BadProgram, arena.Invalid), match=words):
        SeatEnv("criteria", **keywords)


@both_kinds
def test_a_saved_policy_sees_in_a_game_what_it_saw_in_training(continuous):
    env, codec = (kind("winter-war", levels=5, continuous=continuous) for kind in (SeatEnv, Codec))
    observation, _ = env.reset(seed=1)
    view, seen = engine.to_json(env.view), []

    def policy(observation, mask):
        seen.append((observation, np.eye(codec.action_size)[mask.argmax()] if continuous else mask.argmax()))
        return seen[-1][1]

    move = codec.choose(view, policy)
    assert len(seen) == (1 if continuous else 2)
    for expected, action in seen:
        assert np.array_equal(observation, expected)
        observation, *_ = env.step(action)
    assert [throw.short for throw in env.view.throws if throw.seat == view["seat"]] == [move.short]
    with pytest.raises(engine.Invalid, match="not to move"):
        codec.choose(replace(env.view, legal_moves=()), policy)


@pytest.mark.parametrize(("table", "words"), [({"seats": 3}, "3 seats"), ({"options": {"copies": 2}}, "other options")])
def test_a_codec_refuses_a_view_from_another_table(table, words):
    with pytest.raises(engine.Invalid, match=words):
        Codec("criteria").choose(engine.start("criteria", seed=0, **table).view(0), lambda _, mask: mask.argmax())


def test_the_examples_saved_bot_plays_without_the_libraries_that_trained_it(tmp_path):
    table = {"ruleset": "winter-war", "seats": 2, "levels": 9}
    codec, rng = Codec(**table), np.random.default_rng(0)
    shapes = (8, codec.observation_size), 8, (codec.action_size, 8), codec.action_size
    np.savez(tmp_path / "weights.npz", *(rng.normal(size=shape) for shape in shapes))
    np.savez(tmp_path / "scale.npz", mean=0, spread=1, limit=10)
    (tmp_path / "table.json").write_text(json.dumps(table))
    shutil.copy(Path(__file__).parents[2] / "examples/ppo/bot.py", tmp_path)
    script = """
import sys
sys.modules.update(gymnasium=None, pettingzoo=None, torch=None)
from gamenight import arena
for seats in 2, 3:
    print(arena.compare("winter-war", [sys.argv[1], "greedy"], seats=seats, games=2).bots[0].faults)
    print("played", file=sys.stderr)
"""
    ended = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)
    assert ended.stdout == "0\n0\n", ended.stderr
    assert ended.stderr.startswith("played\nPlaying as greedy")

"""The arena from Python, and its parameters, sweeps and mixed tables by either door."""

import json
import random
import shutil
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from gamenight.arena import BadProgram, Bot, Interrupted, Invalid, compare, sweep
from gamenight.arena.deals import play_meeting
from gamenight.arena.entrants import load_entrant
from gamenight.arena.terms import ContestTerms, find_table
from gamenight.kit import Box
from gamenight_client import models
from service.domain.games import RULESETS, registered
from tests.plugins.pebbles import Pebbles

TAKER = """
LEAVE = 2
WANTED = LEAVE + 0  # worked out as the file loads

def choose(view, fallback=0):
    moves = view.to_dict()["legal_moves"]
    return next((move for move in moves if (view.to_dict()["heap"] - move["pebbles"]) % WANTED == 0), moves[fallback])
"""
"""At Pebbles, the way to win is to leave a multiple of three."""


@pytest.fixture
def pebbles():
    with registered(Box(Pebbles())):
        yield "pebbles"


def nth(view, place=0):
    return view.legal_moves[place]


def test_python_and_the_command_give_the_same_results(gamenight, arena):
    result = compare("criteria", ["greedy", "random"], games=6, seed=7, seats=3, options={"copies": 2})
    printed = arena(
        "criteria", "greedy", "random", "--games", 6, "--seed", 7, "--seats", 3, "--options", '{"copies":2}'
    )
    assert result.to_json() | {"seconds": 0, "stderr": ""} == printed | {"seconds": 0}
    assert result.bots[0].cpu_seconds_per_move > 0
    assert f"greedy  {result.bots[0].score:.3f}" in str(result)


def test_the_contest_table_is_the_games_own_until_a_part_of_it_is_named(arena, monkeypatch):
    rules = type(RULESETS["criteria"])
    monkeypatch.setattr(rules, "contest_seats", 3)
    monkeypatch.setattr(rules, "contest_options", {"copies": 2})

    def table(*flags):
        result = arena("criteria", "greedy", "random", "--games", 2, *flags)
        return result["seats"], result["options"]["copies"]

    assert table("--contest") == (3, 2)
    assert table("--contest", "--seats", 4) == (4, 2)
    assert table("--contest", "--options", '{"copies": 3}') == (3, 3)
    assert table()[0] == 2


def test_a_function_is_called_like_a_bot_file_and_leaves_the_callers_random_numbers_alone():
    def whim(view, context):
        assert type(view) is models.CriteriaView and context.seat == view.seat
        return view.legal_moves[(random.randrange(9) + np.random.randint(9)) % len(view.legal_moves)]

    random.seed(1), np.random.seed(1)
    expected = random.random(), np.random.random()
    random.seed(1), np.random.seed(1)
    one = compare("criteria", [whim, "greedy"], games=2)
    assert (random.random(), np.random.random()) == expected
    assert (one.bots[0].name, one.bots[0].faults) == ("whim", 0)
    assert compare("criteria", [whim, "greedy"], games=2).moves == one.moves


@pytest.mark.parametrize("jobs", [0, 1])
def test_parameters_set_a_files_constants_and_arguments(arena, write, jobs):
    source = """
        STYLE: str = "shy"
        LOUD = STYLE.upper()
        def choose(view, context, weights=None):
            assert (LOUD, weights) == ("BOLD", [1, 0.5]) and context.game
            return view.legal_moves[0]
    """
    mine = arena("criteria", write("bot.py", source) + ":STYLE=bold,weights=[1,0.5]", "random", "--games", 2, jobs=jobs)
    assert (mine["bots"][0]["parameters"], mine["bots"][0]["faults"]) == ({"STYLE": "bold", "weights": [1, 0.5]}, 0)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_any_other_program_reads_its_parameters_from_the_environment(arena, write):
    source = """
        console.error(process.env.BOT_DEPTH, process.env.BOT_STYLE);
        require("readline").createInterface({input: process.stdin})
            .on("line", (line) => console.log(JSON.stringify(JSON.parse(line).view.legal_moves[0])));
    """
    bot = write("bot.js", source)
    results = arena("criteria", f"{bot}:depth=3,style=bold", f"{bot}:depth=4", "--games", 2)
    assert sorted(results["stderr"].splitlines()) == ["3 bold", "4 undefined"]


def test_a_file_whose_name_looks_like_parameters_is_still_that_file(arena, write):
    bot = write("v:x=1.py", "def choose(view): return view.legal_moves[0]")
    assert arena("criteria", bot, "random", "--games", 2)["bots"][0]["parameters"] == {}


def test_a_sweep_finds_the_setting_that_wins(gamenight, write, pebbles):
    bots = write("taker.py", TAKER), "taker.py:LEAVE=4"
    flags = "--sweep", "LEAVE=1..3", "--sweep", "fallback=0,-1", "--games", 2, "--jobs", 0
    printed = json.loads(gamenight("arena", pebbles, *bots, *flags, "--json").stdout)
    results = sweep(pebbles, bots, {"LEAVE": np.arange(1, 4), "fallback": [0, -1]}, games=2)
    assert [result["bots"] for result in printed] == [result.to_json()["bots"] for result in results]
    assert len({result.bots[0].name for result in results}) == 6
    assert {result.bots[0].score for result in results if result.bots[0].parameters["LEAVE"] == 3} == {1}
    assert results[0].bots[0].score == 1 > results[-1].bots[0].score
    assert f"{results[0].bots[0].name} did best" in gamenight("arena", pebbles, *bots, *flags).stdout


def test_in_a_sweep_the_rivals_do_not_play_each_other(pebbles):
    [result] = sweep(pebbles, [nth, "random", nth], {"place": [-1]}, games=2)
    assert result.games == 4
    assert [[rival.name for rival in bot.against] for bot in result.bots[1:]] == [["nth:place=-1"]] * 2


def test_an_interrupted_sweep_keeps_the_settings_that_it_has_played(pebbles):
    def stops(view, at=0):
        if at == 2:
            raise KeyboardInterrupt
        return view.legal_moves[0]

    with pytest.raises(Interrupted) as stop:
        sweep(pebbles, [stops, "random"], {"at": [1, 2, 3]}, games=2)
    assert [result.bots[0].parameters for result in stop.value.comparisons] == [{"at": 1}]


@pytest.mark.parametrize(("ruleset", "seats"), [("winter-war", 3), ("winter-war", 5), ("downdraft-skiing", 6)])
def test_at_a_mixed_table_each_bot_holds_every_seat_of_a_deal_once(ruleset, seats):
    terms = ContestTerms(find_table(ruleset, seats), [Bot("random")] * 3, [(0, 1, 2)], "0")
    entrants = [load_entrant(ruleset, bot, terms.limits, in_process=True) for bot in terms.bots]
    lineups = [game.lineup for game in play_meeting(terms, entrants, 1, (0, 1, 2)).games]
    assert [sorted(holders) for holders in zip(*lineups, strict=True)] == [[0, 1, 2]] * seats
    assert all(set(lineup) == {0, 1, 2} for lineup in lineups)
    assert all(len({lineup[seat] for seat in side}) == 1 for side in terms.table.sides() for lineup in lineups)


def test_at_a_mixed_table_the_bots_sit_in_every_order():
    terms = ContestTerms(find_table("winter-war", 3), [Bot("random")] * 3, [(0, 1, 2)], "0")
    entrants = [load_entrant("winter-war", bot, terms.limits, in_process=True) for bot in terms.bots]
    games = [game for deal in range(8) for game in play_meeting(terms, entrants, deal, (0, 1, 2)).games]
    assert set(Counter(game.lineup for game in games)) == set(permutations(range(3)))


def test_a_mixed_table_grows_to_hold_its_bots_and_ranks_them(gamenight, arena, write):
    bots = "greedy", "random", write("passer.py", "def choose(view): return {'type': 'pass'}")
    results = arena("criteria", *bots, "--mixed", "--games", 6, "--save-losses", "lost")
    greedy, chance, passer = results["bots"]
    assert (results["seats"], results["games"], results["deals"]) == (3, 6, 2)
    assert greedy["score"] > chance["score"] > passer["score"]
    assert greedy["score"] + chance["score"] + passer["score"] == pytest.approx(1.5, abs=1e-3)
    assert (passer["first_places"], passer["losses"]) == (0, 6)
    assert "First places by bot" in gamenight("arena", "criteria", *bots, "--mixed", "--games", 3, "--jobs", 0).stdout


def test_with_more_bots_than_sides_every_choice_of_them_meets():
    result = compare("winter-war", ["greedy", "random", "random", "random"], mixed=True, seats=3, games=3)
    assert result.games == 12
    assert [(bot.wins + bot.draws + bot.losses, len(bot.against)) for bot in result.bots] == [(9, 3)] * 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("greedy:depth=2 random", "takes no parameters"),
        ("taker.py:LEVE=2 random", "no parameter LEVE"),
        ("taker.py:view=2 random", "no parameter view"),
        ("taker.py:LEAVE=2,LEAVE=3 random", "sets a parameter twice"),
        ("taker.py random --sweep LEAVE", "takes a list such as"),
        ("taker.py random --sweep LEAVE=0.1..0.5", "range of whole numbers"),
        ("taker.py random --sweep LEAVE=3..1", "at least one value"),
        ("taker.py random --sweep LEAVE=1 --sweep LEAVE=2", "twice"),
        ("taker.py random --sweep a-b=1", "cannot name a parameter"),
        ("taker.py random --sweep LEAVE=1..99999999999", "more than 1,000 settings"),
        ("taker.py random --sweep LEAVE=1 --save-losses lost", "saves no replays"),
        ("greedy random random --mixed --seats 2", "three sides or more"),
        ("random " * 30 + "--mixed", "different tables"),
    ],
)
def test_bad_parameters_sweeps_and_tables_are_refused_by_name(gamenight, write, arguments, words):
    write("taker.py", TAKER)
    assert words in gamenight("arena", "criteria", *arguments.split(), "--jobs", 0, status=1).stderr


@pytest.mark.parametrize(
    ("bots", "keywords", "words"),
    [
        ("greedy", {}, "a list of bots"),
        ([3, "greedy"], {}, "3 is not a bot"),
        ([Bot(nth, {"place": object()}), "greedy"], {}, "no form in JSON"),
        ([Bot(nth, {"depth": 1}), "greedy"], {}, "no parameter depth"),
        ([lambda: None, "greedy"], {}, r"must be `choose\(view\)`"),
        ([lambda view: None, "greedy"], {"jobs": 2}, "cannot be sent to another process"),
        (["random", "greedy"], {"games": 0}, "games: .* above 0"),
        (["random", "greedy"], {"jobs": -1}, "jobs: .* 0 or more"),
    ],
)
def test_bad_calls_are_refused_by_name(bots, keywords, words):
    with pytest.raises((BadProgram, Invalid), match=words):
        compare("criteria", bots, **keywords)

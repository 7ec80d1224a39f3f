"""Bots in any language, through the arena, `play` and `bot run`."""

import json
import os
import shutil
from contextlib import closing

import pytest

from gamenight import engine
from gamenight.programs.languages import LANGUAGES
from gamenight.programs.local import find_bot
from gamenight.programs.process import Allowance
from gamenight.programs.protocol import Turn

LOOP = """
import json, sys
RULESET = "criteria"
for line in sys.stdin:
    turn = json.loads(line)
    move = json.dumps(turn["view"]["legal_moves"][0])
    {}
"""
ANSWER = "print(move, flush=True)"
TURN = Turn("game", "criteria", 0, 1, {"legal_moves": [{"type": "pass"}]}, [], 1.0, [])


def needs(language):
    if not all(map(shutil.which, LANGUAGES[language].tools)) and not os.environ.get("GAMENIGHT_NEEDS_SANDBOX"):
        pytest.skip(f"needs {LANGUAGES[language].debian_package}")


@pytest.mark.parametrize("language", ["javascript", "cpp", "rust", "java"])
def test_a_starter_plays_at_once_and_reads_every_games_json(gamenight, arena, home, language):
    needs(language)
    path = f"criteria_bot{LANGUAGES[language].suffixes[0]}"
    assert path in gamenight("bot", "new", "criteria", "--language", language).stdout
    assert arena("criteria", path, "random", "--games", 4)["moves"] > 20
    with closing(find_bot(home / path).program()) as program:
        for ruleset in engine.rulesets():
            game = engine.start(ruleset, seed=1)
            awkward = [{"text": 'a "]}," \\ é\n', "empty": [[], {}], "number": -1.5e-7}]
            turn = Turn("game", ruleset, 0, 1, game.view(game.to_move[0]), awkward, None, [])
            assert program.ask(turn, Allowance(5)).move == engine.to_json(game.legal_moves()[0])


@pytest.mark.parametrize(
    ("arguments", "written", "words"),
    [
        ("mine.rs", "mine.rs", "fn main"),
        ("mine --language java", "mine/bot.java", "class Bot"),
        ("--language python", "winter_war_bot.py", "def choose"),
    ],
)
def test_a_starter_goes_where_it_is_asked(gamenight, home, arguments, written, words):
    gamenight("bot", "new", "winter-war", *arguments.split())
    assert words in (home / written).read_text()
    assert find_bot(home / written).manifest.ruleset == "winter-war"
    assert "exists already" in gamenight("bot", "new", "winter-war", *arguments.split(), status=1).stderr


def test_a_starters_suffix_must_fit_its_language(gamenight):
    assert "must end in .rs" in gamenight("bot", "new", "criteria", "x.py", "--language", "rust", status=1).stderr


def test_a_bot_is_built_again_only_when_its_source_has_changed(arena, gamenight, write):
    needs("c")
    source = '#include <stdio.h>\n#include "move.h"\nint main() { for (int c; (c = getchar()) != EOF;) LOOP }'
    write("bot.c", source), write("move.h", '#define LOOP if (c == 10) { puts("{}"); fflush(stdout); }')
    command = "criteria", "bot.c", "random", "--games", 2
    assert "Building" in arena(*command, status=1)["stderr"]
    assert "Building" not in arena(*command, status=1)["stderr"]
    write("move.h", "#define LOOP no_such_name;")
    for _ in range(2):
        said = gamenight("arena", *command, status=1).stderr
        assert "Mend what it reports" in said
        assert "no_such_name" in said


def test_a_missing_compiler_is_named_with_its_package(gamenight, write, monkeypatch):
    monkeypatch.setenv("PATH", "")
    said = gamenight("arena", "criteria", write("bot.rs", "fn main() {}"), "random", status=1).stderr
    assert "needs `rustc`, which is not on PATH. Install it, as with `apt install rustc`" in said


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("print(move)", "did not flush it. End each answer with a newline and flush it, with print(..., flush=True)"),
        ("print('thinking'); " + ANSWER, "wrote 'thinking' to standard output"),
        ("print(move + '\\nmoved', flush=True)", "Write debugging text to standard error, with print(..., file="),
        ('print(\'{"type": "cheat"}\', flush=True)', "which was refused"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_usual_mistake_is_told_what_to_do(arena, write, monkeypatch, body, words):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    bot = write("bot.py", LOOP.format(body))
    results = arena("criteria", bot, "random", "--games", 6, "--idle-seconds", 0.5, status=1)
    assert results["bots"][0]["faults"] == 6
    assert words in results["stderr"]


def test_a_program_is_told_every_event_once_and_how_its_games_ended(arena, write):
    body = "print(json.dumps([turn['game'], [e['id'] for e in turn['events']], turn['ended']]), file=sys.stderr); "
    told = arena("criteria", write("bot.py", LOOP.format(body + ANSWER)), "random", "--games", 2)["stderr"]
    lines = [json.loads(line) for line in told.splitlines()]
    for game in "deal-1a", "deal-1b":
        ids = [id for name, events, _ in lines if name == game for id in events]
        assert ids == list(range(1, len(ids) + 1))
    (ended,) = (ended for *_, endings in lines for ended in endings)
    assert (list(ended), ended["game"], ended["result"]["reason"]) == (
        ["game", "seat", "result"],
        "deal-1a",
        "completed",
    )


@pytest.mark.parametrize("helper", ["threading.Thread", "multiprocessing.get_context('fork').Process"])
def test_the_cpu_time_of_threads_and_child_processes_is_counted(write, home, helper):
    spin = "import multiprocessing, threading, time\ndef spin():\n    while time.process_time() < 0.4: pass"
    body = f"helper = {helper}(target=spin); helper.start(); helper.join(); {ANSWER}"
    with closing(find_bot(home / write("bot.py", spin + LOOP.format(body))).program()) as program:
        assert program.ask(TURN, Allowance(5)).cpu_seconds > 0.3


def test_a_long_line_reaches_a_program_and_a_long_log_is_cut(write, home):
    body = "print('start', 'x' * 200_000, len(turn['events'][0]), file=sys.stderr); " + ANSWER
    with closing(find_bot(home / write("bot.py", LOOP.format(body))).program()) as program:
        answer = program.ask(Turn("game", "criteria", 0, 1, TURN.view, ["y" * 300_000], None, []), Allowance(5))
    assert (answer.move, answer.log[:5], answer.log[-7:]) == ({"type": "pass"}, "start", "300000\n")
    assert len(answer.log) < 4200


@pytest.fixture
def zipped_bot(write, home, monkeypatch):
    """A zipped folder whose build writes the program."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    write("mine/source.txt", LOOP.format(ANSWER))
    write("mine/bot.toml", 'ruleset = "criteria"\nrun = "python made.py"\nbuild = "cp source.txt made.py"')
    return shutil.make_archive("mine", "zip", base_dir="mine")


def test_the_arena_and_play_take_a_folder_or_a_zip(arena, gamenight, zipped_bot):
    assert arena("criteria", zipped_bot, "mine", "--games", 2, jobs=1)["bots"][0]["score"] == 0.5
    played = gamenight("play", "criteria", "--against", zipped_bot, "--seat", 1, "--seed", 1, typed="1\nresign\ny\n")
    assert "mine.zip" in played.stdout


def test_bot_run_takes_a_zip(gamenight, server, zipped_bot):
    said = gamenight(
        "bot", "run", zipped_bot, "--url", server.url, "--as", "zipped", "--against", "random", "--games", 2
    )
    assert said.stdout.count("/#/games/") == 2


def test_under_bot_run_a_new_process_is_told_the_game_from_its_start(gamenight, server, write, home):
    body = """first = globals().get("first") or turn
    print(turn["turn"], first["events"][0]["id"], file=open("told", "a"))
    if turn["turn"] in (5, 6): sys.exit(1)
    """
    bot = write("mine/bot.py", LOOP.format(body + ANSWER))
    gamenight("bot", "run", bot, "--url", server.url, "--as", "crashes-once", "--against", "random", status=1)
    told = [line.split() for line in (home / "mine/told").read_text().splitlines()]
    assert int(told[-1][0]) > 6
    assert {first for _, first in told} == {"1"}


def test_under_bot_run_a_bot_file_is_in_its_own_folder(gamenight, server, write):
    write("mine/weights.json", "0")
    write(
        "mine/bot.py",
        'RULESET = "criteria"\ndef choose(view): return view.legal_moves[int(open("weights.json").read())]',
    )
    gamenight("bot", "run", "mine", "--url", server.url, "--as", "weighted", "--against", "random")

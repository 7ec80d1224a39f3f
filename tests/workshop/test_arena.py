import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from gamenight import engine
from gamenight.arena import Bot
from gamenight.arena.deals import play_meeting
from gamenight.arena.entrants import load_entrant
from gamenight.arena.terms import ContestTerms, find_table
from gamenight_client import models
from tests.servers import GAMENIGHT, eventually, is_running

RANDOM = "import random\ndef choose(view): return random.choice(view.legal_moves)"


def test_the_stronger_bot_is_named_with_its_interval(gamenight, arena):
    printed = gamenight("arena", "criteria", "greedy", "random", "--games", 20, "--jobs", 0).stdout
    assert "20-0-0" in printed
    assert "greedy is stronger than random." in printed
    results = arena("criteria", "greedy", "random", "--games", 19)
    best, worst = results["bots"]
    assert (results["games"], best["name"], best["score"], best["high"]) == (20, "greedy", 1, 1)
    assert 0.7 < best["low"] == 1 - worst["high"] < 0.8
    assert best["elo_low"] < best["elo"] == -worst["elo"] < best["elo_high"]


def test_the_seed_alone_decides_the_result_also_for_a_bot_that_uses_random(arena, write):
    def result(seed, jobs):
        return arena("criteria", write("dice.py", RANDOM), "dice.py", "--games", 30, "--seed", seed, jobs=jobs)

    one, other = result("a", 0), result("a", 2)
    assert one | {"seconds": 0} == other | {"seconds": 0}
    assert result("b", 0)["moves"] != one["moves"]


@pytest.mark.parametrize(
    ("ruleset", "seats", "options"),
    [
        ("figure-skating", 3, {}),
        ("downdraft-skiing", 4, {}),
        ("triple-lyndig", 4, {"partners": "random"}),
        ("tobogganists", 4, {"teams": [[0, 3], [1, 2]]}),
    ],
)
def test_each_bot_holds_whole_sides_and_every_seat_of_a_deal_once(ruleset, seats, options):
    table = find_table(ruleset, seats, options)
    terms = ContestTerms(table, [Bot("random"), Bot("greedy")], [(0, 1)], "0", keep_losses=True)
    entrants = [load_entrant(ruleset, name, terms.limits, in_process=True) for name in terms.bots]
    meetings = (play_meeting(terms, entrants, deal, (0, 1)) for deal in range(1, 9))
    meeting = next(meeting for meeting in meetings if meeting.losses)
    one, other = (game.lineup for game in meeting.games)
    assert [a + b for a, b in zip(one, other, strict=True)] == [1] * seats
    assert set(one) == {0, 1}
    assert all(len({one[seat] for seat in side}) == 1 for side in meeting.losses[0].sides)


@pytest.mark.parametrize("seats", [1, 2, 3, 5])
def test_a_bot_without_whims_is_exactly_even_with_itself_at_any_table(arena, seats):
    results = arena("criteria", "greedy", "greedy", "--games", 12, "--seats", seats)
    assert [(bot["name"], bot["score"]) for bot in results["bots"]] == [("greedy", 0.5), ("greedy (2)", 0.5)]


def test_alone_at_the_table_the_better_score_wins_even_where_that_is_the_lower(arena):
    assert arena("downdraft-skiing", "greedy", "random", "--games", 2, "--seats", 2)["bots"][0]["score"] == 1


def test_three_bots_give_a_cross_table(gamenight, arena, write):
    bots = "greedy", "random", write("[bold]first.py", "def choose(view): return view.legal_moves[0]")
    results = arena("criteria", *bots, "--games", 20)
    scores = {(bot["name"], rival["name"]): rival["score"] for bot in results["bots"] for rival in bot["against"]}
    assert (results["games"], len(scores)) == (60, 6)
    assert all(score + scores[rival, bot] == pytest.approx(1) for (bot, rival), score in scores.items())
    assert results["bots"][2]["score"] == pytest.approx((scores[bots[2], bots[0]] + scores[bots[2], bots[1]]) / 2)
    assert gamenight("arena", "criteria", *bots, "--games", 2, "--jobs", 0).stdout.count("[bold]first.py") == 3


@pytest.mark.parametrize(("rival", "verdict"), [("random", "better"), ("greedy", "not_better")])
def test_sprt_stops_early(arena, rival, verdict):
    results = arena("criteria", "greedy", rival, "--sprt")
    assert results["sprt"]["verdict"] == verdict
    assert results["games"] < 150


def test_lost_games_are_saved_as_replays_that_verify(gamenight, arena, home):
    arena("criteria", "random", "greedy", "--games", 10, "--save-losses", "lost", "--max-saved", 3)
    saved = list((home / "lost").iterdir())
    assert len(saved) == 3
    for path in saved:
        replay = models.Replay.from_dict(json.loads(path.read_text()))
        assert [replay.seats[seat].name for seat in replay.result.winners] == ["greedy"]
        assert len(replay.frames) == len(replay.moves) + 1
        assert "Verified" in gamenight("verify", path).stdout


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", ['bad.py", line 1, in choose', "ZeroDivisionError"]),
        ("return {'type': 'play', 'card': 999}", ["Card 999 is not in your hand"]),
        ("pass", ["returned None, which is not a move"]),
        ("raise SystemExit", ["SystemExit"]),
        ("[0 for _ in iter(int, 1) if 0]", ["--move-seconds 0.3"]),
    ],
)
def test_a_fault_is_shown_once_with_its_view_and_forfeits(arena, write, body, words):
    bot = write("bad.py", f"def choose(view): {body}")
    results = arena("criteria", bot, "random", "--games", 2, "--move-seconds", 0.3, status=1)
    assert (results["bots"][0]["score"], results["bots"][0]["faults"]) == (0, 2)
    report, view = results["stderr"].split("The view was:")
    assert all(word in report for word in words)
    assert engine.imagine(json.loads(view)).legal_moves()


def test_forfeits_give_no_verdict(gamenight, write):
    bot = write("bad.py", "def choose(view): pass")
    printed = gamenight("arena", "criteria", bot, "random", "--games", 2, "--jobs", 0, status=1).stdout
    assert "2 games on 1 deal," in printed
    assert printed.endswith("these scores count the forfeits.\n")


def test_an_arena_that_is_stopped_at_once_shows_no_scores(gamenight, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("gamenight.arena.contest.meetings", interrupt)
    assert gamenight("arena", "criteria", "greedy", "random", status=130).stdout == "No deal was finished.\n"


@pytest.mark.parametrize(
    ("parameters", "check"),
    [
        ("depth=2", "depth == 2"),
        ("*, depth=2", "depth == 2"),
        ("**more", "not more"),
        ("context=None", "context"),
        ("c, depth=2", "c.game"),
    ],
)
def test_a_default_is_not_replaced_by_the_context(arena, write, parameters, check):
    bot = write("deep.py", f"def choose(view, {parameters}):\n    assert {check}\n    return view.legal_moves[0]")
    assert arena("criteria", bot, "random", "--games", 2)["bots"][0]["faults"] == 0


def test_a_bot_may_have_the_name_of_a_standard_module(write):
    command = [Path(sys.executable).with_name("gamenight"), "arena", "criteria", write("random.py", RANDOM), "greedy"]
    ended = subprocess.run([*command, "--games", "2", "--jobs", "1"], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr


def test_a_bot_that_exits_or_sleeps_forfeits_and_the_others_play_on(arena, write):
    dies = write("dies.py", "import os\ndef choose(view): os._exit(3)")
    sleeps = write("sleeps.py", "import time\ndef choose(view): time.sleep(600)")
    results = arena("criteria", dies, sleeps, "greedy", "--games", 2, "--idle-seconds", 0.5, jobs=1, status=1)
    assert [bot["faults"] for bot in results["bots"]] == [3, 3, 0]
    assert "exited with status 3" in results["stderr"]
    assert "raise --idle-seconds" in results["stderr"]


def test_a_killed_arena_leaves_no_process_behind(write, home):
    bot = write("stuck.py", "import time\ndef choose(view): open('began', 'w').close(); time.sleep(600)")
    with subprocess.Popen(
        [*GAMENIGHT, "arena", "criteria", bot, "random", "--jobs", "1"], stderr=subprocess.DEVNULL
    ) as arena:
        try:
            eventually((home / "began").exists, 120)
            workers = psutil.Process(arena.pid).children(recursive=True)
        finally:
            arena.kill()
    assert workers
    eventually(lambda: not any(map(is_running, workers)))


def test_a_bot_file_gets_the_sdks_types_a_context_and_only_its_own_secrets(arena, write):
    source = """
        from gamenight_client import Context, models
        print("loaded")

        def choose(view, context):
            assert type(view) is models.CriteriaView and type(context) is Context
            assert (context.game.view, context.seconds_left) == (view, None)
            drawn = [event for event in context.events if isinstance(event, models.CriteriaCardDrawn)]
            assert all((event.card is None) == (event.seat != view.seat) for event in drawn)
            context.memory.setdefault("ids", []).extend(event.id for event in context.events)
            return view.legal_moves[0]

        def on_end(context):
            seen = context.memory["ids"] + [event.id for event in context.events]
            print(context.result.reason, seen == list(range(1, context.game.version + 1)))
    """
    results = arena("criteria", write("careful.py", source), "greedy", "--games", 2)
    assert results["stderr"].splitlines() == ["loaded", "completed True", "completed True"]


@pytest.mark.parametrize("jobs", [0, 1])
def test_each_bot_has_its_own_modules_and_folder(arena, write, jobs):
    source = """
        import json
        def choose(view):
            import helper, parts.name
            assert helper.WHO == parts.name.WHO == json.load(open("weights.json")) == "{}"
            return view.legal_moves[0]
    """
    for who in "ab":
        write(f"{who}/bot.py", source.format(who))
        write(f"{who}/parts/name.py", f"WHO = '{who}'")
        write(f"{who}/helper.py", f"WHO = '{who}'"), write(f"{who}/weights.json", f'"{who}"')
    assert arena("criteria", "a/bot.py", "b", "--games", 2, jobs=jobs)["moves"] > 10


def test_with_no_jobs_a_debugger_stops_in_the_bot(arena, write, monkeypatch):
    stops = []
    monkeypatch.setattr(sys, "breakpointhook", lambda: stops.append(sys._getframe(1).f_code.co_name))
    arena(
        "criteria",
        write("bot.py", "def choose(view): breakpoint(); return view.legal_moves[0]"),
        "random",
        "--games",
        2,
    )
    assert set(stops) == {"choose"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chess greedy random", "no ruleset 'chess'"),
        ("mine.py greedy", "no ruleset 'mine.py'"),
        ("criteria greedy", "at least two bots"),
        ("criteria greedy random search --sprt", "exactly two"),
        ("criteria gredy random", "neither a file nor a house bot"),
        ("criteria greedy random --seats 11", "1 to 10 seats"),
        ("criteria greedy random --options {", "not JSON"),
        ('criteria greedy random --options {"copies":NaN}', "not JSON"),
        ('criteria greedy random --options {"blank":1}', "options.blank"),
        ("criteria empty.py random", "needs a function `choose"),
        ("criteria blind.py random", "`choose()` must be `choose(view)`"),
        ("criteria later.py random", "must be a plain function"),
        ("criteria broken.py random", "SyntaxError"),
        ("criteria other.py random", "plays winter-war, not criteria"),
    ],
)
def test_bad_arguments_are_refused_by_name(gamenight, write, arguments, words):
    write("blind.py", "def choose(): pass"), write("later.py", "async def choose(view): pass")
    write("empty.py", ""), write("broken.py", "def"), write("other.py", f"RULESET = 'winter-war'\n{RANDOM}")
    assert words in gamenight("arena", *arguments.split(), status=1).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_are_read_as_windows_saves_them(gamenight, arena, home, encoding):
    (home / "options.json").write_text('{\n"copies": 2\n}\n', encoding, newline="\r\n")
    (home / "bot.py").write_text(f"# naïve\n{RANDOM}", "utf-8-sig", newline="\r\n")
    arena("criteria", "bot.py", "greedy", "--games", 2, "--options", "options.json", "--save-losses", "lost")
    replay = min((home / "lost").iterdir())
    replay.write_text(replay.read_text("utf-8"), encoding)
    assert "Verified" in gamenight("verify", replay).stdout
    assert next(engine.steps(replay)).before.view(0).options.copies == 2

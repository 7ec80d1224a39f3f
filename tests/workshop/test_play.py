import io
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from rich.console import Console

from gamenight import engine
from gamenight.terminal.remote import Remote
from gamenight.terminal.screen import Screen
from gamenight.terminal.session import Session
from gamenight.terminal.venue import Offline
from service.domain.games import RULESETS

FIRST_MOVES = "1\n" * 200


def session_of(rules, venue, answer):
    """`answer` gets what was printed since the last prompt."""
    screen = Screen(rules, Console(file=io.StringIO(), width=80, emoji=False))

    def read(prompt):
        printed = screen.console.file.getvalue()
        screen.console.file = io.StringIO()
        return answer(printed + prompt)

    return Session(venue, screen, read)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_game_can_be_played_to_its_end_by_typing_the_hints(rules):
    def answer(printed):
        hint = re.search(r"\nType (\d.*)\nYour move", printed, re.DOTALL)
        return hint[1] if hint else "hint"

    venue = Offline(rules, ["me"] + ["greedy"] * (rules.usual_seats - 1), "Ada", rules.options_type(), bytes(32))
    assert session_of(rules, venue, answer).run().result.reason == "completed"


def test_a_whole_game_ends_with_the_result_and_a_replay(gamenight, home):
    printed = gamenight("play", "criteria", "--seat", 1, "--seed", 3, "--save", "game.json", typed=FIRST_MOVES).stdout
    replay = json.loads((home / "game.json").read_text())
    assert [seat["name"] for seat in replay["seats"]] == ["greedy", "Player"]
    assert printed.endswith({(0,): "greedy wins.\n", (1,): "You win!\n"}[tuple(replay["result"]["winners"])])
    assert "greedy draws" not in printed
    assert "Verified" in gamenight("verify", "game.json").stdout


def test_slips_cost_nothing_and_values_are_given_in_order_by_name_or_when_asked(gamenight, home):
    slips = ["", "9", "banana", "1 x", "1 99999", "1 colour=3", "3 5", "?", "rules", "score", "table", "try 1 100 900"]
    moves = ["1 450 800 400", "2 duration=500", "1", "oops", "100", "", "350", "resign"]
    arguments = "play", "downdraft-skiing", "--seats", 2, "--against", "me", "--save", "run.json"
    printed = gamenight(*arguments, typed="\n".join([*slips, *moves, ""])).stdout
    for words in "from 1 to 4", "angle takes a whole number from 0 to 1800", "takes no values", "Only a try":
        assert words in printed
    first, second, third = (step.moves for step in engine.steps(home / "run.json"))
    assert first[0].to_dict() == {"type": "blow", "angle": 450, "strength": 800, "duration": 400}
    assert (second[1].duration, third[0].angle, third[0].duration) == (500, 100, 350)


def test_a_bot_file_can_be_the_opponent_and_the_end_of_input_leaves_quietly(gamenight, write):
    bot = write("shy.py", "def choose(view): return view.legal_moves[-1]")
    assert "shy.py passes." in gamenight("play", "criteria", "--against", bot, typed="1\n").stdout


def test_a_bot_file_is_told_once_of_the_end(gamenight, write):
    bot = write("proud.py", "def choose(view): return view.legal_moves[0]\ndef on_end(c): print(c.result.reason, '!')")
    assert gamenight("play", "criteria", "--against", bot, typed="resign\n").stdout.count("resignation !") == 1


def test_a_game_on_a_server_can_be_left_and_come_back_to(gamenight, server):
    left = gamenight("play", "criteria", "--url", server.url, typed="1\nquit\n").stdout
    back = re.search("Come back with: gamenight (.*)", left)[1].split()
    assert "The end" in gamenight(*back, "--save", "game.json", typed=FIRST_MOVES).stdout
    assert "Verified" in gamenight("verify", "game.json").stdout


def test_two_people_play_and_talk_and_their_text_stays_text(gamenight, ada, bob, server):
    game = ada.create(ada, {"invite": True}, private=True)
    heard, lines = [], iter(["say [bold]hi[/] :smile: \x1b[2J"])

    def answer(printed):
        heard.append(printed)
        return next(lines, "1")

    with ThreadPoolExecutor() as pool:
        hers = pool.submit(session_of(RULESETS["criteria"], Remote(ada.sdk(), game["id"]), answer).run)
        joining = "--join", f"{server.url}/#/games/{game['id']}", f"--invite-code={game['seats'][1]['invite_code']}"
        try:
            his = gamenight("play", "criteria", "--url", server.url, "--token", bob.token, *joining, typed=FIRST_MOVES)
        finally:
            ada.delete(f"/v1/games/{game['id']}")
        assert hers.result().result.reason == "completed"
    assert f"{ada.name} says: [bold]hi[/] :smile: ?[2J" in his.stdout
    assert f"{bob.name} takes seat 1." in heard[0]
    assert f"{bob.name} draws" not in "".join(heard)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--seats 11", "1 to 10 seats"),
        ("--seat 2", "no --seat 2"),
        ("--seats 1 --against greedy", "more than --seats 1"),
        ("--against ada", "neither a file nor a house bot"),
        ("--save missing/game.json", "Cannot write missing/game.json"),
        ("--invite-code abc", "needs --join"),
        ("--move-seconds 5", "Only a server keeps a clock"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused(gamenight, arguments, words):
    assert words in gamenight("play", "criteria", *arguments.split(), status=1).stderr

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gamenight import engine
from gamenight_client import Runner
from gamenight_client.arguments import parser
from gamenight_client.command import reason_to_decline
from gamenight_client.models import Game
from tests.servers import eventually

ALONE = [{"player": "me"}]
"""Solitaire, which is over in some twenty moves."""


def first_move(view):
    return view.legal_moves[0]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: {"type": "play", "card": 999}, "Card 999 is not in your hand"),
        (lambda: {"type": "dance"}, "move.type"),
        (lambda: {"type": "play", "card": object()}, "which is not a move"),
        (exit, "SystemExit"),
    ],
)
def test_a_fault_is_shown_with_its_view_and_every_game_is_finished(ada, caplog, fault, words):
    client = ada.sdk()
    games = [client.create_game("criteria", ALONE) for _ in range(2)]

    def choose(view, context):
        return fault() if (context.game_id, context.turn) == (games[0].id, 1) else first_move(view)

    runner = Runner(client, choose)
    assert [game.result.reason for game in runner.run(games)] == ["completed"] * 2
    report, view = "".join(caplog.messages).split("The view was:")
    assert (runner.faults, words in report, games[0].id in report) == (1, True, True)
    assert json.loads(view) == games[0].view.to_dict()


@pytest.mark.parametrize("spins", [False, True])
def test_other_games_are_played_to_their_end_during_one_slow_decision(ada, spins):
    client, others_ended = ada.sdk(), threading.Event()
    games = [client.create_game("criteria", ALONE) for _ in range(1 if spins else 4)]
    quick, order = client.create_game("criteria", [{"player": "me"}], options={"difficulty": 12}), []

    def choose(view, context):
        while context.game_id != quick.id and not others_ended.wait(0 if spins else 60):
            pass
        return first_move(view)

    def on_end(context):
        order.append(context.game_id)
        others_ended.set()

    ended = Runner(client, choose, on_end=on_end).run([*games, quick])
    assert order[0] == quick.id
    assert {game.result.reason for game in ended} == {"completed"}


def test_quick_decisions_travel_in_batches(ada):
    client, batches = ada.sdk(), []
    games = [client.create_game("criteria", [{"player": "me"}] * 2) for _ in range(20)]
    client.http.event_hooks["request"] = [lambda sent: batches.append(len(json.loads(sent.content)["moves"]))]
    ends = []
    Runner(client, first_move, on_end=ends.append).run(games)
    assert sum(batches) / len(batches) > 10
    assert sorted((end.game_id, end.seat) for end in ends) == sorted((g.id, seat) for g in games for seat in (0, 1))


def test_invitations_are_accepted_declined_or_left(ada, bob):
    answers = {10: True, 20: False, 30: None}
    games = [bob.create(ada, bob, clock={"move_seconds": 1000 + seconds}) for seconds in answers]
    runner = Runner(
        ada.sdk(),
        lambda view, context: (context.say("Good luck!"), engine.house_move("greedy", view))[1],
        accept=lambda game: answers[game.clock.move_seconds - 1000],
    )
    with ThreadPoolExecutor() as pool:
        running = pool.submit(runner.run, [games[0]["id"]])
        try:
            eventually(lambda: bob.read(games[0])["turn"] == 2)
        finally:
            bob.ok("POST", f"/v1/games/{games[0]['id']}/resignation")
        assert running.result()[0].result.winners == [0]
    assert [bob.read(game)["status"] for game in games] == ["finished", "aborted", "waiting"]
    assert "Good luck!" in str(bob.read(games[0], "/events"))


def test_a_game_that_the_server_does_not_have_is_given_up_and_the_others_are_played(ada, caplog):
    client = ada.sdk()
    game = client.create_game("criteria", ALONE)
    assert [ended.id for ended in Runner(client, first_move).run(["0" * len(game.id), game])] == [game.id]
    assert "so it is given up" in caplog.text


def test_the_runner_says_once_why_a_rated_game_does_not_count(ada, bob, caplog):
    games = [bob.start(ada, bob, clock={"move_seconds": 600}, rated=True) for _ in range(6)]
    for game in games:
        bob.ok("POST", f"/v1/games/{game['id']}/resignation")
    verdicts = {game["id"]: bob.read(game)["rating"] for game in games}
    Runner(ada.sdk(), first_move).run(verdicts)
    uncounted = {id: verdict["detail"] for id, verdict in verdicts.items() if not verdict["counts"]}
    assert games[-1]["id"] in uncounted  # past the daily limit
    expected = [f"Game {id} does not count towards the ratings. {detail}" for id, detail in uncounted.items()]
    assert sorted(caplog.messages) == sorted(expected)


@pytest.mark.parametrize(("cap", "rated"), [("max_games", False), ("max_rated_games", True)])
def test_invitations_past_the_cap_wait_until_a_game_ends_even_one_from_an_earlier_run(ada, bob, cap, rated):
    terms = {"clock": {"move_seconds": 600}, "rated": rated}
    earlier = bob.start(bob, ada, **terms)
    first, second = (bob.create(ada, bob, **terms) for _ in range(2))
    runner = Runner(ada.sdk(), first_move, accept=lambda game: True, **{cap: 2})
    with ThreadPoolExecutor() as pool:
        running = pool.submit(runner.run)
        try:
            eventually(lambda: bob.read(first)["status"] == "active")
            assert bob.read(second)["status"] == "waiting"
            bob.ok("POST", f"/v1/games/{earlier['id']}/resignation")
            eventually(lambda: bob.read(second)["status"] == "active")
        finally:
            runner.stop()
            bob.ok("POST", f"/v1/games/{first['id']}/resignation")  # news, which ends the runner's wait
        running.result()


@pytest.mark.parametrize(
    ("flags", "accepted"),
    [
        ("", "rated friendly open"),
        ("--accept rated", "rated"),
        ("--accept unrated", "friendly open"),
        ("--accept-from {bob}", "rated friendly"),
        ("--accept-from somebody-else", ""),
        ("--decline-from {bob}", ""),
        ("--decline-from somebody-else", "rated friendly"),
    ],
)
def test_bot_run_filters_invitations_by_rival_and_by_rated(ada, bob, flags, accepted):
    arguments = parser("run").parse_args(["bot.py", *flags.format(bob=bob.name.upper()).split()])
    games = {
        "rated": bob.create(ada, bob, clock={"move_seconds": 600}, rated=True),
        "friendly": bob.create(ada, bob),
        "open": bob.create(ada, bob, {"open": True}),
    }
    seen = {game["id"]: Game.from_dict(game) for game in ada.ok("GET", "/v1/turns")["invitations"]}
    reasons = {kind: reason_to_decline(seen[game["id"]], ada.name, arguments) for kind, game in games.items()}
    assert [kind for kind, reason in reasons.items() if reason is None] == accepted.split()

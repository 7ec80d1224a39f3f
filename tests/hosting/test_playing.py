"""Hosted seats in play: against people, house bots and each other, and what a fault costs."""

import json

import pytest

from service.domain.games import RULESETS
from tests.hosting.helpers import after_the_trial, ended, hosted_bot, program
from tests.servers import Player, eventually, refusal

ECHO = program('print(json.dumps([[e["id"] for e in turn["events"]], turn["ended"]]), file=sys.stderr)')


@pytest.fixture(scope="module")
def owner(server):
    return server.player()


@pytest.fixture(scope="module")
def bot(owner):
    return hosted_bot(owner, program('print("turn", turn["turn"], file=sys.stderr)'), label="first")


def test_a_person_plays_a_hosted_bot_whose_seat_has_no_clock(ada, owner, bot):
    game = ada.create(ada, {"player": bot}, clock={"move_seconds": 600})
    assert game["status"] == "active"
    game = ada.finish(game)
    seat = game["seats"][1]
    assert (game["result"]["reason"], seat["version"], seat["label"], seat["faults"]) == ("completed", 1, "first", 0)
    assert seat["cpu_seconds"] > 0
    assert seat["bank_seconds"] is None
    assert owner.ok("GET", f"/v1/players/{bot}")["record"], "the game counts for the bot"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_plays_every_game_against_itself_and_a_house_bot(ada, bot, ruleset):
    seats = [{"player": bot}] * max(1, RULESETS[ruleset].usual_seats - 1)
    game = ended(ada, ada.create(*seats, "random", ruleset=ruleset))
    assert game["result"]["reason"] == "completed"
    assert not any(seat["faults"] for seat in game["seats"])
    assert ada.read(game, "/replay")["seats"][0]["version"] == 1


def test_a_process_is_told_each_event_once_and_then_of_the_end(ada):
    bot = hosted_bot(ada, ECHO)
    first, second = (ada.create(ada, {"player": bot}) for _ in range(2))
    ada.finish(first)
    lines = [json.loads(turn["log"]) for turn in ada.read(first, "/logs")["items"]]
    ids = [id for events, _ in lines for id in events]
    assert ids == list(range(1, len(ids) + 1))
    ada.finish(second)
    told = [end for turn in ada.read(second, "/logs")["items"] for end in json.loads(turn["log"])[1]]
    assert {"game": first["id"], "seat": 1, "result": ada.read(first)["result"]} in told


def test_a_bot_file_has_its_context_its_voice_the_engine_and_numpy(ada):
    source = """
import numpy, gamenight.engine
RULESET = "criteria"
def choose(view, context):
    context.memory["turns"] = context.memory.get("turns", 0) + 1
    if context.memory["turns"] == 2:
        context.say("hello")
    return view.legal_moves[0]
def on_end(context):
    print("played", context.memory["turns"])
"""
    bot = hosted_bot(ada, source)
    game = ended(ada, ada.create({"player": bot}, "greedy"))
    assert [event["text"] for event in ada.read(game, "/events")["items"] if event["type"] == "message"] == ["hello"]
    turns = eventually(lambda: (items := ada.read(game, "/logs")["items"])[-1]["log"] and items)
    assert turns[-1]["log"] == f"played {len(turns) - 1}\n"
    assert refusal(ada.post("/v1/games", json={"ruleset": "winter-war", "seats": [{"player": bot}] * 2})) == (
        409,
        "wrong_ruleset",
    )


@pytest.mark.parametrize(
    ("kind", "statement"),
    [
        ("crash", "sys.exit(3)"),
        ("illegal_move", 'print(\'{"type": "cheat"}\', flush=True); continue'),
        ("bad_output", "print('thinking', flush=True)"),
    ],
)
def test_a_fault_plays_the_default_move_and_the_third_forfeits(ada, nobody, kind, statement):
    bot = hosted_bot(ada, after_the_trial(statement))
    game = ended(ada, ada.create("random", {"player": bot}))
    assert (game["seats"][1]["status"], game["seats"][1]["faults"], game["result"]["winners"]) == ("forfeited", 3, [0])
    moves = [move for move in nobody.read(game, "/moves")["items"] if move["seat"] == 1]
    assert {(move["by"], move["fallback"]) for move in moves} == {("timeout", kind)}
    assert [turn["fault"]["kind"] for turn in ada.read(game, "/logs")["items"]] == [kind] * 3
    faults = ada.ok("GET", f"/v1/bots/{bot}/faults")["items"]
    assert [(fault["game"], fault["version"], fault["kind"]) for fault in faults] == [(game["id"], 1, kind)] * 3


def test_logs_are_for_the_owner_and_are_bounded(ada, bob):
    bot = hosted_bot(ada, program('print("x" * 50_000, file=sys.stderr)'))
    game = ended(bob, bob.create({"player": bot}, "random", ruleset="winter-war", private=True))
    assert refusal(bob.get(f"/v1/games/{game['id']}/logs")) == (403, "not_your_bot")
    turns = ada.read(game, "/logs")["items"]
    assert all(turn["cpu_seconds"] > 0 and len(turn["log"]) < 4200 for turn in turns)
    assert 4000 < sum(len(turn["log"]) for turn in turns) < 71_000
    assert ada.read(game)["private"], "an owner sees the private games of their bots"


def test_a_bots_own_token_can_neither_see_nor_move_for_a_hosted_seat(server, ada, owner, bot):
    game = ada.create(ada, {"player": bot})
    with Player(server.url, owner.ok("POST", f"/v1/bots/{bot}/token")["token"]) as as_bot:
        assert as_bot.read(game)["seat"] is None
        assert refusal(as_bot.post(f"/v1/games/{game['id']}/resignation")) == (403, "not_your_seat")
        assert as_bot.ok("GET", "/v1/turns")["items"] == []


def test_a_hosted_bot_is_never_dealt_a_chosen_seed(owner, bot):
    answer = owner.post("/v1/games", json={"ruleset": "criteria", "seats": [{"player": bot}] * 2, "seed": 1})
    assert (refusal(answer), answer.json()["field"]) == ((422, "invalid_request"), "seed")


def test_the_owner_chooses_who_may_challenge(server, ada, bob, nobody):
    bot = hosted_bot(ada)
    guest = Player(server.url, nobody.ok("POST", "/v1/players", {})["token"])

    def welcome():
        body = {"ruleset": "criteria", "seats": [{"player": "me"}, {"player": bot}]}
        return [who.post("/v1/games", json=body).is_success for who in (ada, bob, guest)]

    assert welcome() == [True, True, True]
    for changes, expected in [
        ({"challengers": "named"}, [True, True, False]),
        ({"challengers": "listed"}, [True, False, False]),
        ({"listed": [bob.name]}, [True, True, False]),
    ]:
        ada.ok("PATCH", f"/v1/bots/{bot}", changes)
        assert welcome() == expected
    assert bob.ok("GET", f"/v1/bots/{bot}")["listed"] is None

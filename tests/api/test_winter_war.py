"""Sealed turns on the real server, with a full table of Winter War."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from gamenight import engine
from tests.games.winter_war.positions import on_the_podium
from tests.servers import refusal

DUCKS = [{"type": "duck", "ally": None, "secret": False}] * 5
FIGHT = [
    {"type": "snowball", "target": 5, "short": 17, "ally": None, "secret": False},
    {"type": "yellow_snowball", "target": 5, "short": 0, "ally": None, "secret": False},
    {"type": "gather", "ally": 5, "secret": False},
    {"type": "duck", "ally": 5, "secret": True},
    {"type": "snowball", "target": 0, "short": 200, "ally": None, "secret": False},
]


@pytest.fixture(scope="module")
def six(server):
    with ExitStack() as stack:
        yield [stack.enter_context(server.player()) for _ in range(6)]


def start(players, **terms):
    return players[0].start(*players, ruleset="winter-war", **terms)


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def send_together(sends):
    """The responses to (player, game, move)s that are all let go at the same moment."""
    barrier = Barrier(len(sends))

    def send(player, game, move):
        barrier.wait(60)
        return player.play(game, move)

    with ThreadPoolExecutor(len(sends)) as pool:
        return list(pool.map(send, *zip(*sends, strict=True)))


def test_six_seats_that_submit_at_once_all_count_and_each_turn_resolves_once(six):
    game, sent = start(six, seed=1), []
    assert game["to_move"] == [0, 1, 2, 3, 4, 5]
    while game["status"] == "active":
        seen = [six[seat].read(game) for seat in game["to_move"]]
        assert {snapshot["version"] for snapshot in seen} == {game["version"]}
        moves = [engine.to_json(engine.house_move("random", it["view"], f"{it['turn']}/{it['seat']}")) for it in seen]
        sends = [(six[it["seat"]], it, move) for it, move in zip(seen, moves, strict=True)]
        # Each move goes twice, as after a timeout in the client, so a repeat also races the move that ends the turn.
        assert {answer.status_code for answer in send_together(sends * 2)} == {200}
        sent += [(it["turn"], it["seat"], move) for _, it, move in sends]
        game = six[0].read(game)
        assert game["turn"] == seen[0]["turn"] + 1
    replay = six[0].read(game, "/replay")
    assert [(played["turn"], played["seat"], played["move"]) for played in replay["moves"]] == sent
    assert [event["id"] for event in replay["events"]] == list(range(1, game["version"] + 1))
    rounds = list(range(1, game["view"]["round"] + 1))
    for kind in ("winter-war.cards_revealed", "winter-war.round_ended"):
        assert [event["round"] for event in of_type(replay["events"], kind)] == rounds
    assert list(list(engine.steps(replay))[-1].after.outcome.scores) == game["result"]["scores"]


def test_of_two_different_cards_sent_at_once_by_one_seat_exactly_one_counts(six):
    game, cards = start(six), [DUCKS[0], FIGHT[0]]
    answers = send_together([(six[0], game, card) for card in cards])
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, 409]
    assert refusal(answers[statuses.index(409)]) == (409, "turn_already_played")
    assert six[0].read(game)["pending_move"] == cards[statuses.index(200)]


def streamed(client, game):
    """What the event stream holds up to its first snapshot of the game."""
    messages = []
    with client.stream("GET", f"/v1/games/{game['id']}/events/stream") as response:
        for line in response.iter_lines():
            if line.startswith("data: "):
                messages.append(json.loads(line.removeprefix("data: ")))
                if "view" in messages[-1]:
                    return messages
    raise AssertionError("the stream ended without the game")


def all_that_can_be_read(client, game, other_seat):
    """Every answer about this game, refusals included, less its id and its times."""
    path = f"/v1/games/{game['id']}"
    parts = ["", "/moves", "/events", "/score", "/replay"]
    answers = [client.get(path + part, params=query).json() for part in parts for query in ({}, {"seat": other_seat})]
    for move in (DUCKS[0], FIGHT[0]):
        answers.append(client.post(f"{path}/moves", json={"turn": 1, "seat": other_seat, "move": move}).json())
    for listing in ("/v1/turns?events=true", "/v1/games?ruleset=winter-war"):
        answers.append([item for item in client.get(listing).json().get("items", []) if item["id"] == game["id"]])
    text = json.dumps([answers, streamed(client, game)]).replace(game["id"], "")
    times = ("at", "created_at", "server_time")
    return json.loads(text, object_hook=lambda fields: {key: fields[key] for key in fields if key not in times})


def test_nobody_can_learn_a_choice_before_the_last_is_in(server, six, nobody):
    """Two games differ only in the sealed choices, and nothing that can be read of them differs."""
    calm, fierce = start(six, seed=1), start(six, seed=1)
    with server.operator() as operator:
        for seat, player in enumerate(six[:5]):
            for game, moves in ((calm, DUCKS), (fierce, FIGHT)):
                assert player.play(player.read(game), moves[seat]).json()["pending_move"] == moves[seat]
            for viewer in (six[5], nobody, operator):
                assert all_that_can_be_read(viewer, calm, seat) == all_that_can_be_read(viewer, fierce, seat)
    last = six[5].read(fierce)
    assert (last["to_move"], len(of_type(six[5].read(fierce, "/events")["items"], "move_sealed"))) == ([5], 5)
    six[5].play(last, DUCKS[0]).raise_for_status()
    assert [played["move"] for played in six[5].read(fierce, "/moves")["items"]] == [*FIGHT, DUCKS[0]]


def test_a_seat_that_has_chosen_learns_no_more_than_one_that_has_not(six):
    games = start(six, seed=1), start(six, seed=1)
    for game, moves in zip(games, (DUCKS, FIGHT), strict=True):
        for player, move in zip([six[5], *six[:4]], [DUCKS[0], *moves[:4]], strict=True):
            player.play(player.read(game), move).raise_for_status()
    assert all_that_can_be_read(six[5], games[0], 0) == all_that_can_be_read(six[5], games[1], 0)


def test_a_secret_alliance_reaches_only_the_ally(six, nobody):
    allied, alone = start(six[:3], seed=1), start(six[:3], seed=1)
    for game, first in ((allied, {"type": "duck", "ally": 1, "secret": True}), (alone, DUCKS[0])):
        for player, move in zip(six[:3], [first, *DUCKS[:2]], strict=True):
            player.play(player.read(game), move).raise_for_status()
    for player in six[:2]:
        assert player.read(allied)["view"]["alliances"] == [{"seat": 0, "ally": 1, "secret": True}]
    for viewer in (six[2], nobody):
        assert all_that_can_be_read(viewer, allied, 1) == all_that_can_be_read(viewer, alone, 1)


def test_the_buddy_joins_the_winners_but_keeps_their_rank(ada):
    game = on_the_podium(ada)
    assert refusal(ada.play(game, {"type": "buddy", "seat": 2})) == (422, "illegal_move")
    result = ada.play(game, {"type": "buddy", "seat": 0}).json()["result"]
    assert (result["winners"], result["scores"][2], result["ranks"][2]) == ([0, 2], 0, 1)
    assert result["ranks"][0] > 1

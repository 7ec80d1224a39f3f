import time
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime

from tests.servers import Player, refusal

PASS = {"type": "pass"}


def ids(games):
    return [game["id"] for game in games]


def pass_in(game):
    return {"game": game["id"], "turn": game["turn"], "seat": game["seat"], "move": PASS}


def test_each_turn_is_given_once_for_a_cursor_and_only_while_it_is_open(ada, bob):
    games = [ada.start(ada, bob) for _ in range(3)]
    ada.play(games[0], PASS)
    turns = ada.ok("GET", "/v1/turns")
    assert ids(turns["items"]) == ids(games[1:])
    assert ada.ok("GET", "/v1/turns", after=turns["cursor"])["items"] == []
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(ada.ok, "GET", "/v1/turns", after=turns["cursor"], wait=30)
        bob.play(bob.read(games[0]), PASS)
        assert [(game["id"], game["turn"]) for game in waiting.result()["items"]] == [(games[0]["id"], 3)]


def test_invitations_are_accepted_in_the_same_request_as_moves(server, ada, bob):
    invited, hidden = ada.create(bob, ada), ada.create(ada, server.player(), private=True)
    body = {"join": [invited["id"], hidden["id"], "none"], "moves": [pass_in(invited | {"turn": 1, "seat": 0})]}
    for _ in range(2):
        turns = bob.ok("POST", "/v1/turns", body, wait=30)
        assert [result.get("code") for result in turns["joined"]] == [None, "game_not_found", "game_not_found"]
        assert (turns["results"], turns["invitations"], ada.read(invited)["turn"]) == ([{"ok": True}], [], 2)


def test_limit_and_ruleset_lose_nothing(ada):
    old = ada.create(ada, ada)
    games = [ada.create(ada, ada, ruleset=ruleset) for ruleset in ["criteria", "winter-war"] * 3]
    ada.ok("POST", f"/v1/games/{old['id']}/resignation", {"seat": 0})
    seen, more = [], {}
    while (turns := ada.ok("GET", "/v1/turns", limit=2, ruleset="criteria", **more))["items"]:
        assert turns["ended"] == []  # it ended before the first request
        seen, more = seen + ids(turns["items"]), {"after": turns["cursor"]}
    assert seen == ids(games[::2])


def test_invitations_and_endings_arrive_too(ada, bob):
    game = ada.create(ada, bob)
    turns = bob.ok("GET", "/v1/turns")
    assert (ids(turns["invitations"]), turns["items"]) == ([game["id"]], [])
    bob.ok("POST", f"/v1/games/{game['id']}/seats")
    ada.ok("POST", f"/v1/games/{game['id']}/resignation")
    turns = bob.ok("GET", "/v1/turns", after=turns["cursor"])
    assert ([(end["seat"], end["result"]["winners"]) for end in turns["ended"]], turns["invitations"]) == (
        [(1, [1])],
        [],
    )
    assert bob.ok("GET", "/v1/turns", after=turns["cursor"])["ended"] == []


def test_a_failure_stops_no_other_move_and_is_answered_without_waiting(ada, bob):
    one, two = ada.start(ada, bob), ada.start(ada, bob)
    cursor = ada.ok("GET", "/v1/turns")["cursor"]
    illegal = pass_in(one) | {"move": {"type": "play", "card": 999}}
    moves = [illegal, pass_in(two) | {"game": "nope"}, {"game": 5}, pass_in(two), pass_in(two)]
    answer = ada.post("/v1/turns", json={"moves": moves}, params={"after": cursor, "wait": 60}, timeout=20).json()
    assert [result.get("code") for result in answer["results"]] == [
        *("illegal_move", "game_not_found", "invalid_request", None, None)
    ]
    assert answer["results"][3] == {"ok": True}
    assert (ada.read(one)["turn"], ada.read(two)["turn"]) == (1, 2)


def test_events_are_those_from_the_seats_last_move_on(ada, bob):
    game = ada.start(ada, bob)
    ada.play(game, PASS)
    bob.play(bob.read(game), PASS)
    (turn,) = ada.ok("GET", "/v1/turns", events=True)["items"]
    assert turn["events"] == ada.read(game, "/events", after=game["version"])["items"]


def test_a_cursor_that_the_store_does_not_know_asks_for_a_resync(ada):
    epoch = ada.ok("GET", "/v1/turns")["cursor"].split("-")[0]
    for cursor in ("00000000-1-1", f"{epoch}-999999999-1"):
        assert refusal(ada.get("/v1/turns", params={"after": cursor})) == (409, "resync")
    game = ada.create(ada, ada)
    for part in ("", "/events", "/events/stream"):
        assert refusal(ada.get(f"/v1/games/{game['id']}{part}?after=99")) == (409, "resync")


def test_a_request_that_asks_for_a_resync_has_made_no_move(ada):
    game = ada.create(ada, "greedy")
    moves = [{"game": game["id"], "turn": game["turn"], "move": game["view"]["legal_moves"][0]}]
    assert refusal(ada.post("/v1/turns?after=00000000-1-1", json={"moves": moves})) == (409, "resync")
    assert ada.read(game)["version"] == game["version"]


def test_min_items_holds_the_answer_until_there_are_enough_or_the_wait_is_over(ada):
    cursor = ada.ok("GET", "/v1/turns")["cursor"]
    games = [ada.create(ada)]
    few = ada.ok("GET", "/v1/turns", after=cursor, min_items=3, wait=0.2)
    assert [item["id"] for item in few["items"]] == [games[0]["id"]]
    waited = datetime.fromisoformat(few["items"][0]["server_time"]) - datetime.fromisoformat(games[0]["server_time"])
    assert waited.total_seconds() > 0.19
    with ThreadPoolExecutor() as pool:
        held = pool.submit(ada.ok, "GET", "/v1/turns", after=cursor, min_items=3, wait=60)
        games += [ada.create(ada), ada.create(ada)]
        assert [item["id"] for item in held.result()["items"]] == [game["id"] for game in games]
    assert len(ada.ok("GET", "/v1/turns", after=cursor, min_items=3, limit=2, wait=60)["items"]) == 2


def test_what_closes_while_the_answer_is_held_is_not_given(server, ada, bob):
    played, kept, called_off = ada.start(ada, bob), ada.start(ada, bob), bob.create(bob, ada)
    with ThreadPoolExecutor(1) as pool, Player(server.url, ada.token) as runner:
        held = pool.submit(runner.ok, "GET", "/v1/turns", min_items=4, wait=60)
        time.sleep(0.3)
        ada.play(played, PASS)
        bob.ok("DELETE", f"/v1/games/{called_off['id']}")
        time.sleep(0.2)
        later = []
        while not wait([held], 0.1).done:
            later.append(ada.create(ada))
    given = ids(held.result()["items"])
    assert (given, held.result()["invitations"]) == (ids([kept, *later])[: len(given)], [])
    assert len(given) > 1

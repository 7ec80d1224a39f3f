"""Past each limit comes a refusal that names it."""

import itertools
from contextlib import ExitStack

import pytest

from service.settings import Settings, variable
from tests.clubs.served import Club
from tests.competitions.served import Served, definition, in_seconds
from tests.hosting.test_operating import LIMITS as HOSTING_LIMITS
from tests.servers import Player, Server, eventually, refusal
from tests.tournaments.served import Cup

LIMITS = {
    "max_body_bytes": 3000,
    "max_json_depth": 6,
    "max_json_values": 1450,
    "max_name_length": 20,
    "max_message_length": 10,
    "max_messages_per_seat": 2,
    "max_talk_bytes": 50,
    "max_guest_bytes": 10_000,
    "max_player_bytes": 40_000,
    "max_options_bytes": 100,
    "max_roster_rows": 3,
    "max_batch_moves": 2,
    "max_frames_bytes": 100,
    "max_open_games": 3,
    "max_open_tournaments": 1,
    "max_tournament_games": 5,
    "max_clubs": 1,
    "max_ladders": 1,
    "max_competitions": 1,
    "max_tokens": 2,
    "max_wait_seconds": 0.5,
    "max_waiters": 3,
    "max_waiters_per_caller": 2,
    "max_signups_per_hour": 50,
    "max_requests_per_minute": 60,
}
TWO = [{"player": "me"}, {"house": "greedy"}]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), trusted_proxies=1, **LIMITS) as running:
        yield running


def assert_limited(answer, status, limit):
    assert refusal(answer)[0] == status
    assert f"{LIMITS[limit]} ({variable(limit)})" in answer.json()["detail"]
    assert ("Retry-After" in answer.headers) == (status == 429)


def first_refusal(send):
    return next(answer for _ in range(200) if not (answer := send()).is_success)


def test_every_limit_is_tested_here_or_with_hosting():
    assert {*LIMITS, *HOSTING_LIMITS} == {name for name in Settings.__struct_fields__ if name.startswith("max_")}


def test_a_body_whether_or_not_it_says_how_long_it_is(ada):
    body = b'{"moves": []}'.ljust(LIMITS["max_body_bytes"])
    for content in (body, iter([body])):
        assert ada.post("/v1/turns", content=content).is_success
    for content in (body + b" ", iter([body, b" "]), body * 2):
        assert_limited(ada.post("/v1/turns", content=content), 413, "max_body_bytes")


@pytest.mark.parametrize("depth", [7, 1400])
def test_nesting(ada, depth):
    assert_limited(ada.post("/v1/games", content=b"[" * depth + b"]" * depth), 422, "max_json_depth")


def test_values(ada):
    assert_limited(ada.post("/v1/games", content=b"[" + b"0," * 1450 + b"0]"), 422, "max_json_values")


def test_brackets_in_text_are_not_nesting(ada):
    assert ada.post(f"/v1/games/{ada.create(ada, 'greedy')['id']}/messages", json={"text": '"[[[[[[[[['}).is_success


def test_names(nobody):
    assert_limited(nobody.post("/v1/players", json={"name": "n" * 21}), 422, "max_name_length")


def test_frames_but_not_the_replay_itself(ada):
    game = ada.create(ada, "greedy")
    ada.ok("POST", f"/v1/games/{game['id']}/resignation")
    assert_limited(ada.get(f"/v1/games/{game['id']}/replay?frames=true"), 422, "max_frames_bytes")
    assert ada.read(game, "/replay")["result"]


def test_messages(ada):
    path = f"/v1/games/{ada.create(ada, 'greedy')['id']}/messages"
    assert_limited(ada.post(path, json={"text": "x" * 11}), 422, "max_message_length")
    assert_limited(first_refusal(lambda: ada.post(path, json={"text": "x" * 10})), 429, "max_messages_per_seat")


def test_talk_in_bytes_leaves_each_seat_its_share(ada, bob):
    path = f"/v1/games/{ada.start(ada, bob)['id']}/messages"
    assert_limited(ada.post(path, json={"text": "\N{SNOWMAN}" * 9}), 429, "max_talk_bytes")
    assert ada.post(path, json={"text": "\N{SNOWMAN}" * 8}).is_success
    assert bob.post(path, json={"text": "\N{SNOWMAN}" * 8}).is_success


def test_all_that_a_player_has_stored_even_in_games_that_are_over(server, ada, nobody):
    def create_and_abort(player):
        made = player.post("/v1/games", json={"ruleset": "criteria", "seats": TWO})
        return player.delete(f"/v1/games/{made.json()['id']}") if made.is_success else made

    guest = Player(server.url, nobody.ok("POST", "/v1/players")["token"])
    assert_limited(first_refusal(lambda: create_and_abort(guest)), 429, "max_guest_bytes")
    assert_limited(first_refusal(lambda: create_and_abort(ada)), 429, "max_player_bytes")


def test_decks(ada):
    body = {"ruleset": "criteria", "seats": TWO, "options": {"deck": ["x" * 100]}}
    assert_limited(ada.post("/v1/games", json=body), 422, "max_options_bytes")


def test_rosters_and_tournaments(ada):
    roster = ada.post(f"{Cup(ada).path}/roster", content="name\na\nb\nc\nd\n", headers={"Content-Type": "text/csv"})
    assert_limited(roster, 422, "max_roster_rows")
    another = ada.post("/v1/tournaments", json={"name": "Cup", "ruleset": "criteria", "format": "swiss"})
    assert_limited(another, 429, "max_open_tournaments")


def test_competitions(ada):
    def named(name):
        stage = {"id": "ladder", "ruleset": "criteria", "format": "ladder", "starts_at": in_seconds(3600)}
        return {"name": name, "stages": [stage]}

    first = ada.ok("POST", "/v1/competitions", named("First"))
    assert_limited(ada.post("/v1/competitions", json=named("Second")), 429, "max_competitions")
    ada.delete(f"/v1/competitions/{first['id']}")
    ada.ok("POST", "/v1/competitions", named("First"))


def test_a_competitions_games_come_from_its_organisers_budget(server, ada):
    too_big = ada.post("/v1/competitions", json=definition())
    assert "GAMENIGHT_MAX_TOURNAMENT_GAMES" in too_big.json()["detail"]
    cup = Served(ada, club=Club(ada, [server.player()]).id, bots=4)
    assert "room for 5" in eventually(lambda: cup.do("stages/final/start")["stages"][0]["obstacle"])


def test_ladders(ada):
    terms = {"name": "Ladder", "ruleset": "criteria"}
    first = ada.ok("POST", "/v1/ladders", terms)
    assert_limited(ada.post("/v1/ladders", json=terms), 429, "max_ladders")
    ada.delete(f"/v1/ladders/{first['id']}")
    ada.ok("POST", "/v1/ladders", terms)


def test_the_games_of_an_organisers_tournaments(ada):
    cup = Cup(ada, bots=2, games_per_match=6)
    assert_limited(ada.post(f"{cup.path}/start"), 409, "max_tournament_games")


def test_batches(ada):
    game = ada.create(ada, "greedy")
    move = {"game": game["id"], "turn": 1, "move": {"type": "pass"}}
    assert_limited(ada.post("/v1/turns", json={"moves": [move] * 3}), 422, "max_batch_moves")
    assert_limited(ada.post("/v1/turns", json={"join": [game["id"]] * 3, "moves": [move]}), 422, "max_batch_moves")
    assert ada.read(game)["turn"] == 1


def test_open_games_until_one_ends(ada):
    games = [ada.create(ada, "greedy") for _ in range(3)]
    assert_limited(ada.post("/v1/games", json={"ruleset": "criteria", "seats": TWO}), 429, "max_open_games")
    ada.ok("DELETE", f"/v1/games/{games[0]['id']}")
    assert ada.create(ada, "greedy")["status"] == "active"


def test_clubs(ada):
    assert_limited(first_refusal(lambda: ada.post("/v1/clubs", json={"name": "Club"})), 429, "max_clubs")


def test_tokens(ada):
    assert_limited(first_refusal(lambda: ada.post("/v1/tokens", json={})), 429, "max_tokens")


def test_a_wait_is_cut_to_the_longest(ada):
    game = ada.create(ada, "greedy")
    assert ada.read(game, after=game["version"], wait=3600)["version"] == game["version"]


def test_waiters_but_a_move_is_still_made(ada, bob):
    game = ada.start(ada, bob)
    path = f"/v1/games/{game['id']}"
    with ExitStack() as streams:
        held = []
        for player, limit in ((ada, None), (ada, "max_waiters_per_caller"), (bob, "max_waiters")):
            held.append(lines := streams.enter_context(player.stream("GET", f"{path}/events/stream")).iter_lines())
            next(line for line in lines if line == "event: game")
            if limit:
                assert_limited(player.get(path, params={"after": game["version"], "wait": 1}), 429, limit)
        assert ada.play(game, {"type": "pass"}, wait=1).json()["turn"] == 2
        ada.ok("POST", f"{path}/resignation")
        assert all(map(list, held))


def test_sign_ups_by_the_address_that_the_trusted_proxy_gives(nobody):
    forged = itertools.count()

    def sign_up(address):
        return nobody.post("/v1/players", headers={"X-Forwarded-For": f"192.0.2.{next(forged)}, {address}"})

    assert_limited(first_refusal(lambda: sign_up("198.51.100.1")), 429, "max_signups_per_hour")
    assert sign_up("198.51.100.2").is_success


def test_proxy_headers_count_for_nothing_unless_configured(tmp_path, server):
    with Server(tmp_path, "api", max_requests_per_minute=2, **server.stores) as api:
        nobody, forged = api.anonymous(), itertools.count()
        answer = first_refusal(lambda: nobody.get("/v1/games", headers={"X-Forwarded-For": f"192.0.2.{next(forged)}"}))
        assert refusal(answer) == (429, "too_many_requests")


def test_a_bot_that_is_over_the_request_limit_can_still_play_its_game_out(ada):
    game = ada.create(ada, "greedy", clock={"move_seconds": 30})
    assert_limited(first_refusal(lambda: ada.get("/v1/players/me")), 429, "max_requests_per_minute")
    turns = ada.ok("GET", "/v1/turns")
    while not turns["ended"]:
        moves = [{"game": t["id"], "turn": t["turn"], "move": t["view"]["legal_moves"][0]} for t in turns["items"]]
        turns = ada.ok("POST", "/v1/turns", {"moves": moves}, after=turns["cursor"], wait=1)
    assert (turns["ended"][0]["id"], turns["ended"][0]["result"]["reason"]) == (game["id"], "completed")


def test_one_players_house_bot_games_do_not_hold_up_anothers(tmp_path):
    with Server(tmp_path) as server:
        hog, ada = server.player(), server.player()

        def hogs_turns():
            return sum(game["turn"] for game in hog.ok("GET", "/v1/games", player="me", limit=200)["items"])

        for _ in range(150):
            hog.create("search", hog)
        before, game = hogs_turns(), ada.create("search", ada)
        assert ada.read(game, after=game["version"], wait=60)["turn"] == 2
        assert hogs_turns() - before < 20 < 300 - before  # in one queue it would have waited for all of these

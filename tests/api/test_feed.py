"""A player's feed, open tables, asking for a game, and who is present."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

from tests.servers import Player, refusal
from tests.tournaments.served import Cup

_clocks = count(1000)


class Reader:
    def __init__(self, player):
        self.player, self.cursor = player, player.ok("GET", "/v1/feed")["cursor"]

    def news(self, **query):
        self.page = self.player.ok("GET", "/v1/feed", after=self.cursor, **query)
        self.cursor = self.page["cursor"]
        return [item["type"] for item in self.page["items"]]


def test_the_feed_tells_each_step_of_a_game_once(ada, bob):
    adas, bobs = Reader(ada), Reader(bob)
    game = ada.create(ada, bob, seed=1)
    assert (bobs.news(), bobs.page["waiting"], adas.news()) == (["invited"], 1, [])
    bob.ok("POST", f"/v1/games/{game['id']}/seats")
    assert sorted(adas.news()) == ["accepted", "your_turn"]
    assert (bobs.news(), bobs.page["waiting"]) == ([], 0)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(bobs.news, wait=50)
        ada.play(ada.read(game), {"type": "pass"})
        assert waiting.result() == ["your_turn"]
    assert {key: bobs.page["items"][0][key] for key in ("game", "seat", "turn")} == {
        "game": game["id"],
        "seat": 1,
        "turn": 2,
    }
    bob.ok("POST", f"/v1/games/{game['id']}/resignation")
    assert adas.news() == bobs.news() == ["game_ended"]


def test_an_invitation_that_is_called_off_is_withdrawn(ada, bob):
    bobs = Reader(bob)
    ada.ok("DELETE", f"/v1/games/{ada.create(ada, bob)['id']}")
    assert (bobs.news(), bobs.page["waiting"]) == (["invited", "withdrawn"], 0)


def test_an_entrant_is_told_that_their_game_has_begun(server, ada, bob):
    bobs = Reader(bob)
    cup = Cup(ada, players=[ada, bob]).start()
    assert "tournament_game_started" in bobs.news(wait=50)
    assert {item["tournament"] for item in bobs.page["items"]} == {cup.id}


def test_small_pages_miss_nothing_and_no_cursor_gives_the_latest(ada, bob):
    bobs, ids = Reader(bob), [ada.create(ada, bob)["id"] for _ in range(5)]
    told = []
    for _ in range(10):
        bobs.news(limit=2)
        told += [item["game"] for item in bobs.page["items"]]
    assert told == ids
    assert bob.ok("GET", "/v1/feed", limit=2)["items"][-1]["game"] == ids[-1]
    assert refusal(bob.get("/v1/feed?after=00000000-1")) == (409, "resync")


def test_the_sdk_follows_the_feed_from_a_cursor(ada, bob):
    cursor = Reader(bob).cursor
    game = ada.create(ada, bob)
    with bob.sdk() as client:
        notice = next(client.feed(after=cursor))
    assert (notice.type_, notice.game) == ("invited", game["id"])


def test_an_open_table_ends_the_wait_for_one(ada, nobody):
    before = nobody.ok("GET", "/v1/open-tables", ruleset="winter-war")
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(
            nobody.ok, "GET", "/v1/open-tables", ruleset="winter-war", after=before["version"], wait=50
        )
        game = ada.create(ada, {"open": True}, ruleset="winter-war")
        assert waiting.result()["items"][0]["id"] == game["id"]


def ask(player, clock, **terms):
    return player.create(player, {"open": True}, clock={"move_seconds": clock}, take_open_seat=True, **terms)


def test_asking_for_a_game_takes_a_seat_only_on_the_same_terms_and_never_against_oneself(ada, bob):
    clock = next(_clocks)
    first, second = ask(ada, clock), ask(ada, clock)
    assert first["id"] != second["id"]
    assert ask(bob, next(_clocks))["status"] == ask(bob, clock, rated=True)["status"] == "waiting"
    joined = ask(bob, clock)
    assert (joined["id"], joined["status"], joined["seat"]) == (first["id"], "active", 1)


def test_players_who_ask_at_once_all_get_a_rival(server):
    players, clock = [server.player() for _ in range(12)], next(_clocks)
    with ThreadPoolExecutor(12) as pool:
        games = list(pool.map(lambda player: ask(player, clock), players))
    assert len({game["id"] for game in games}) == 6
    assert {players[0].read(game)["status"] for game in games} == {"active"}


def test_asking_again_under_the_same_key_takes_no_second_seat(ada, bob):
    clock = next(_clocks)
    first, second = ask(ada, clock), ask(ada, clock)
    bob.headers["Idempotency-Key"] = "one game"
    assert ask(bob, clock)["id"] == ask(bob, clock)["id"] == first["id"]
    assert ada.read(second)["status"] == "waiting"


def test_a_player_is_present_while_waiting_unless_they_stay_out_of_it(server, ada, bob, nobody):
    def present():
        return {player["name"] for player in nobody.ok("GET", "/v1/presence", limit=200)["items"]}

    made = nobody.ok("POST", "/v1/players")
    Player(server.url, made["token"]).ok("GET", "/v1/feed")
    bob.ok("PUT", "/v1/presence/me", {"listed": False})
    bob.ok("GET", "/v1/feed")
    ada.ok("GET", "/v1/turns")
    assert present() & {ada.name, bob.name, made["name"]} == {ada.name}
    assert (ada.ok("GET", "/v1/presence/me"), bob.ok("GET", "/v1/presence/me")) == ({"listed": True}, {"listed": False})
    ada.ok("PUT", "/v1/presence/me", {"listed": False})
    assert ada.name not in present()

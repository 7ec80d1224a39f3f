"""Filters, cursors and the export. Each test runs while its games are in Redis, and again once they are archived."""

import gzip
import json
import time

from service.actions import exports
from tests.archive.site import listed, pages, resigned
from tests.servers import refusal


def in_each_store(site):
    yield
    site.archive_games()
    yield


def test_filters(site):
    ada, bob, eve = map(site.player, ["ada", "bob", "eve"])
    made = {}
    for name, make in {
        "won": lambda: resigned(ada, bob, ada, bob),
        "lost": lambda: resigned(ada, ada, ada, eve, ruleset="winter-war"),
        "house": lambda: resigned(ada, ada, ada, "greedy"),
        "hosted": lambda: resigned(ada, eve, bob, eve),
        "aborted": lambda: ada.ok("DELETE", f"/v1/games/{ada.create(ada, bob)['id']}"),
        "active": lambda: ada.start(ada, bob),
    }.items():
        made[name] = make()
        time.sleep(0.002)  # so that no two are made in the same millisecond
    names = {game["id"]: name for name, game in made.items()}
    cases = [
        ({"player": "me"}, "active aborted hosted house lost won"),
        ({"player": "me", "rival": "bob"}, "active aborted won"),
        ({"player": "bob", "rival": "me", "outcome": "loss"}, "won"),
        ({"player": "ada", "rival": "greedy"}, "house"),
        ({"player": "ada", "rival": "nobody\0"}, ""),
        ({"player": "me", "outcome": "win"}, "won"),
        ({"player": "me", "outcome": "loss"}, "house lost"),
        ({"player": "me", "outcome": "loss", "ruleset": "criteria"}, "house"),
        ({"player": "me", "outcome": "win", "status": "aborted"}, ""),
        ({"player": "me", "status": "finished"}, "hosted house lost won"),
        ({"status": "active,aborted"}, "active aborted"),
        ({"since": made["lost"]["created_at"], "until": made["hosted"]["created_at"]}, "house lost"),
        ({"since": "9999-12-31T23:59:59Z"}, ""),
        ({"until": "0001-01-01T00:00:00+14:00"}, ""),
    ]
    for _ in in_each_store(site):
        for query, expected in cases:
            assert [names[id] for id in listed(ada, **query, limit=2)] == expected.split(), query
    for field, value in {"rival": "bob", "outcome": "win", "status": "finished,", "since": "yesterday"}.items():
        assert ada.get("/v1/games", params={field: value}).json()["field"] == field


def test_a_cursor_never_reveals_a_private_game(site):
    ada, bob, eve = map(site.player, ["ada", "bob", "eve"])
    public = resigned(ada, bob, ada, bob)["id"]
    time.sleep(0.002)
    private = sorted(resigned(ada, bob, ada, bob, private=True)["id"] for _ in range(12))
    for _ in in_each_store(site):
        found = pages(eve, player="ada", limit=1)
        assert (len(found), listed(eve, player="ada", limit=1)) == (3, [public])
        assert not any(id[-10:] in json.dumps(found) for id in private)
        # Release 1 gave such ids as cursors. One that is made up tells nothing of how near it is to a real one.
        assert [game["id"] for game in eve.ok("GET", "/v1/games", player="ada", cursor=private[0])["items"]] == [public]
        guesses = [private[6][:11] + digit * 10 for digit in "0f"]
        below, above = (eve.ok("GET", "/v1/games", player="ada", limit=1, cursor=guess) for guess in guesses)
        assert below == above
        for odd in ("s" + "0" * 37, "\0", "é", "Z"):
            eve.ok("GET", "/v1/games", player="ada", cursor=odd)


def test_an_export_holds_the_replays_that_the_caller_could_read(site, monkeypatch):
    monkeypatch.setattr(exports, "_IDS_AT_A_TIME", 2)
    ada, bob, eve = map(site.player, ["ada", "bob", "eve"])
    games = [ada.start(ada, bob, private=number == 1) for number in range(5)]
    ada.ok("POST", f"/v1/games/{games[0]['id']}/messages", {"text": "Only for you", "to": 1})
    ended = sorted(map(site.play, games[:4]), key=lambda game: game["id"], reverse=True)

    def exported(viewer, **query):
        answer = viewer.get("/v1/replays", params={"player": "ada", **query})
        return [json.loads(line) for line in gzip.decompress(answer.content).splitlines()]

    for _ in in_each_store(site):
        assert exported(bob) == [bob.read(game, "/replay") for game in ended]
        assert exported(eve) == [eve.read(game, "/replay") for game in ended if not game["private"]]
        assert exported(eve, player="nobody") == exported(ada, status="active") == []
    assert exported(ada, frames=True)[0] == ada.read(ended[0], "/replay", frames=True)
    monkeypatch.setattr(exports, "EXPORTS_PER_CALLER", 0)
    assert refusal(ada.get("/v1/replays")) == (429, "too_many_exports")

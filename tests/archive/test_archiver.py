"""Games move to the archive, and no client can tell."""

from unittest import mock

import pytest
from msgspec.structs import replace

from service.actions import archiver
from service.actions.changes import change_game
from service.actions.retention import delete_games
from service.archive import copying
from service.archive.errors import ArchiveUnavailable
from service.domain import games as registry
from service.store import codec, due, queues, upgrade
from service.store.counters import read_counters
from service.store.store import META
from service.workers.jobs import HANDLERS
from tests.archive.helpers import timeless
from tests.archive.site import listed, pages, resigned
from tests.servers import refusal

RATED = {"rated": True, "clock": {"move_seconds": 600}}


def answers(viewers, games):
    """What each viewer is told by every route that reads or changes these games."""
    found = {}
    for viewer in viewers:
        found[viewer.name, "list"] = pages(viewer, player="ada", limit=2)
        for game in games:
            path = f"/v1/games/{game['id']}"
            requests = [("GET", part, None) for part in ("", "?seat=1", "/score", "/replay", "/moves?limit=7")]
            requests += [("GET", "/events", None), ("GET", "/events?after=3&limit=2", None), ("DELETE", "", None)]
            requests += [("POST", "/resignation", {}), ("POST", "/seats", {}), ("POST", "/messages", {"text": "Hi"})]
            for method, part, body in requests:
                answer = viewer.request(method, path + part, json=body)
                found[viewer.name, method, path + part] = answer.status_code, timeless(answer.json())
    return found


def without_plugins():
    codec._recent.clear()
    codec._recent_records.clear()
    return mock.patch.dict(registry.INSTALLED, clear=True)


def test_every_answer_stays_the_same_even_once_the_rules_are_gone(site):
    ada, bob, eve = map(site.player, ["ada", "bob", "eve"])
    games = []
    for rules in registry.BUILT_IN:
        game = ada.start(ada, bob, *[ada] * (rules.usual_seats - 2), ruleset=rules.id)
        ada.ok("POST", f"/v1/games/{game['id']}/messages", {"text": "Only for you", "to": 1, "seat": 0})
        site.play(game, turns=12)
        change_game(site.store, game["id"], lambda referee: referee.game.over or referee.end("expired"))
        games.append(game)
    games.append(site.play(ada.start(ada, bob, private=True)))
    games.append(ada.ok("DELETE", f"/v1/games/{ada.create(ada, bob, {'invite': True})['id']}"))
    viewers = [ada, bob, eve]
    before, frames = answers(viewers, games), ada.read(games[0], "/replay", frames=True)
    assert site.games_in_redis() == {game["id"] for game in games}

    site.archive_games()
    assert site.games_in_redis() == set()
    assert not site.store.redis.keys("gn:games:*") + site.store.redis.keys("gn:ended:*")
    assert answers(viewers, games) == before
    assert ada.read(games[0], "/replay", frames=True) == frames
    with without_plugins():
        assert answers(viewers, games) == before
        assert ada.read(games[0], "/replay", frames=True) == frames | {"frames": None}
    without_plugins()


def test_repeats_are_still_recognised(site):
    ada, bob = site.player("ada"), site.player("bob")
    request = {"json": {"ruleset": "criteria", "seats": [{"player": "me"}] * 2}, "headers": {"Idempotency-Key": "k"}}
    game = ada.post("/v1/games", **request).json()
    ada.play(game).raise_for_status()
    site.play(game)
    site.archive_games()
    assert ada.post("/v1/games", **request).json()["id"] == game["id"]
    assert ada.play(game).json()["status"] == "finished"
    assert refusal(ada.play(game, game["view"]["legal_moves"][1])) == (409, "turn_already_played")
    assert refusal(bob.get("/v1/games/no%00such")) == (404, "game_not_found")
    assert site.games_in_redis() == set()


def test_turns_still_report_each_ending_once_and_in_order(site):
    ada, bob = site.player("ada"), site.player("bob")
    start = ada.ok("GET", "/v1/turns")["cursor"]

    def read_all(limit):
        found = [timeless(ada.ok("GET", "/v1/turns", after=start, limit=limit, events=True))]
        while found[-1]["ended"] or found[-1]["items"]:
            found.append(timeless(ada.ok("GET", "/v1/turns", after=found[-1]["cursor"], limit=limit, events=True)))
        return found

    ended = []
    for number in range(7):
        ada.create(ada, ada)
        ended.append(resigned(ada, bob, ada, bob, **RATED if number == 2 else {})["id"])
    before = [read_all(limit) for limit in (1, 3, 100)]
    site.work(queues.ARCHIVE)
    assert site.games_in_redis() & set(ended) == {ended[2]}  # it has yet to be rated
    assert [read_all(limit) for limit in (1, 3, 100)] == before
    assert [game["id"] for page in before[1] for game in page["ended"]] == ended


def test_an_embargoed_game_stays_until_the_embargo_is_lifted(site):
    ada, bob = site.player("ada"), site.player("bob")
    id = resigned(ada, bob, ada, bob)["id"]
    change_game(site.store, id, lambda referee: setattr(referee, "game", replace(referee.game, embargoed=True)))
    site.archive_games()
    assert (site.games_in_redis(), listed(site.nobody)) == ({id}, [])
    change_game(site.store, id, lambda referee: referee.lift_embargo())
    site.archive_games()
    assert (site.games_in_redis(), listed(site.nobody)) == (set(), [id])


def test_an_archiver_that_dies_between_the_two_stores_doubles_nothing(site):
    ada, bob = site.player("ada"), site.player("bob")
    cursor = ada.ok("GET", "/v1/turns")["cursor"]
    first = resigned(ada, bob, ada, bob)["id"]
    site.archive_games()
    id = resigned(ada, bob, ada, bob)["id"]
    with mock.patch.object(archiver, "_release_write", side_effect=SystemExit), pytest.raises(SystemExit):
        archiver.archive_games(site.backend, [id])
    for still_in_redis in ({id}, set()):
        assert site.games_in_redis() == still_in_redis
        assert listed(ada) == listed(ada, player="me", rival="bob", limit=1) == [id, first]
        assert [game["id"] for game in ada.ok("GET", "/v1/turns", after=cursor)["ended"]] == [first, id]
        archiver.archive_games(site.backend, [id])


def test_an_archiver_that_was_held_up_does_not_bring_back_a_deleted_game(site):
    ada, bob = site.player("ada"), site.player("bob")
    id, pack = resigned(ada, bob, ada, bob)["id"], archiver._pack
    with mock.patch.object(archiver, "_pack", lambda *args: (pack(*args), delete_games(site.store, [id]))[0]):
        archiver.archive_games(site.backend, [id])
    assert refusal(ada.get(f"/v1/games/{id}")) == (404, "game_not_found")


def test_an_archived_game_can_be_changed_even_without_its_rules(site):
    ada = site.player("ada")
    game = site.play(ada.create(ada, ada))
    site.archive_games()
    replay = ada.read(game, "/replay")
    with without_plugins():
        change_game(site.store, game["id"], lambda ref: setattr(ref, "game", replace(ref.game, seed_chosen=True)))
        site.archive_games()
        assert (ada.read(game)["seed_chosen"], ada.read(game, "/replay")) == (True, replay)
    without_plugins()
    assert (ada.read(game, "/replay"), listed(ada), site.games_in_redis()) == (replay, [game["id"]], set())


def test_retention_deletes_all_that_the_archive_holds_of_a_game(site):
    ada, bob = site.player("ada"), site.player("bob")
    id = resigned(ada, bob, ada, bob)["id"]
    site.archive_games()
    site.work(queues.ARCHIVE_RETENTION)
    assert (listed(ada), read_counters(site.store)["games criteria finished"]) == ([id], 1)
    site.backend.settings = replace(site.backend.settings, retention_days=1e-9)
    claimed = due.claim(site.store, queues.ARCHIVE_RETENTION)
    assert claimed
    HANDLERS[queues.ARCHIVE_RETENTION](site.backend, list(claimed))
    assert refusal(ada.get(f"/v1/games/{id}")) == (404, "game_not_found")
    assert site.backend.archive.read(lambda c: {table for table, _ in copying.all_rows(c)}) == {"dictionaries"}
    assert read_counters(site.store)["games criteria finished"] == 0


def test_play_goes_on_while_the_archive_is_down(site):
    ada, bob = site.player("ada"), site.player("bob")
    cursor = ada.ok("GET", "/v1/turns")["cursor"]
    old = resigned(ada, bob, ada, bob)
    site.archive_games()
    with mock.patch.object(site.backend.archive, "_connect", side_effect=ArchiveUnavailable("down")):
        live = ada.create(ada, ada)
        move = {"turn": 1, "seat": live["seat"], "move": live["view"]["legal_moves"][0]}
        moves = [{"game": old["id"], **move}, {"game": live["id"], **move}]
        turns = ada.ok("POST", "/v1/turns", {"moves": moves}, after=cursor)
        assert "store_unavailable" in str(turns["results"][0]) and "code" not in str(turns["results"][1])
        assert ([game["turn"] for game in turns["items"]], turns["ended"]) == ([2], [])
        assert listed(ada, status="waiting,active") == [live["id"]]
        for path in ("/v1/games", f"/v1/games/{old['id']}", "/v1/replays"):
            assert refusal(ada.get(path)) == (503, "store_unavailable")
        new = resigned(ada, bob, ada, bob)
        with pytest.raises(ArchiveUnavailable):
            site.archive_games()
        assert ada.read(new, "/replay")["result"] == new["result"]
    later = ada.ok("GET", "/v1/turns", after=turns["cursor"])
    assert ([game["id"] for game in later["ended"]], later["items"]) == ([old["id"], new["id"]], [])


def test_an_upgrade_that_is_killed_starts_again(site, monkeypatch):
    ada, bob = site.player("ada"), site.player("bob")
    live, ended = ada.create(ada, ada), [resigned(ada, bob, ada, bob)["id"] for _ in range(5)]
    site.store.redis.delete(queues.ARCHIVE.key(), queues.ARCHIVE.key(""))
    site.store.redis.hdel(META, "queued_for_archive")
    monkeypatch.setattr(upgrade, "_GAMES_AT_A_TIME", 2)
    monkeypatch.setattr(upgrade, "_GAMES_PER_REPORT", 2)
    with pytest.raises(SystemExit):
        upgrade.upgrade_store(site.store, mock.Mock(side_effect=[None, SystemExit]))
    upgrade.upgrade_store(site.store, (told := []).append)
    assert "2 of 6 games" in told[1]
    site.archive_games()
    assert (site.games_in_redis(), set(listed(ada))) == ({live["id"]}, {live["id"], *ended})

"""Tournaments and the archive: deleting, damage, and a store that is full."""

import gzip
import json

import pytest
from msgspec import msgpack
from msgspec.structs import replace
from redis.exceptions import OutOfMemoryError
from sqlalchemy import update

from service.archive import copying, tables
from service.store import queues
from service.store.scripts import even_when_full
from tests.archive.site import listed, resigned
from tests.tournaments.served import Cup, resign


def tables_in_use(site):
    return site.backend.archive.read(lambda connection: {table for table, _ in copying.all_rows(connection)})


def damage(site, id, column):
    site.backend.archive.write(lambda c: c.execute(update(tables.games).filter_by(id=id).values({column: b"junk"})))


def played_cup(site, **terms):
    """A tournament whose one game has ended, and waits for the workers."""
    ada, bob = site.player("ada"), site.player("bob")
    cup = Cup(site.player("olga"), players=[ada, bob], **terms).start()
    resign(bob, *cup.games())
    return cup


@pytest.mark.parametrize("damaged", [False, True])
def test_deleting_a_tournament_deletes_what_the_archive_holds_of_it(site, damaged):
    cup = played_cup(site)
    site.archive_games()
    site.work(queues.ENDED_TOURNAMENTS)
    assert {"games", "tournament_records"} <= tables_in_use(site)
    if damaged:
        damage(site, *cup.games(), "record")
    cup.organiser.delete(cup.path).raise_for_status()
    site.work(queues.ENDED_TOURNAMENTS)
    assert tables_in_use(site) == {"dictionaries", *(["listings", "endings"] if damaged else [])}
    assert (listed(site.nobody), site.store.redis.keys("gn:tournament:*")) == ([], [])


def test_an_unreadable_game_stops_no_list_and_no_retention(site):
    ada, bob = site.player("ada"), site.player("bob")
    cursor = ada.ok("GET", "/v1/turns")["cursor"]
    broken, sound = (resigned(ada, bob, ada, bob)["id"] for _ in range(2))
    site.archive_games()
    damage(site, broken, "record")
    assert listed(ada) == [game["id"] for game in ada.ok("GET", "/v1/turns", after=cursor)["ended"]] == [sound]
    site.backend.settings = replace(site.backend.settings, retention_days=1e-9)
    site.work_once(queues.ARCHIVE_RETENTION)
    assert "games" not in tables_in_use(site)


@pytest.mark.parametrize("column", ["record", "log"])
def test_an_unreadable_game_stops_no_export(site, column):
    ada, bob = site.player("ada"), site.player("bob")
    sound, broken = (resigned(ada, bob, ada, bob) for _ in range(2))
    site.archive_games()
    damage(site, broken["id"], column)
    lines = gzip.decompress(ada.get("/v1/replays", params={"player": "me"}).content).splitlines()
    assert list(map(json.loads, lines)) == [ada.read(sound, "/replay")]


def test_a_full_store_is_read_and_a_rated_tournament_leaves_it(site):
    cup, redis = played_cup(site, rated=True), site.store.redis
    games = cup.games()
    redis.config_set("maxmemory", 1)
    try:
        with even_when_full():
            site.archive_games()
            site.work(queues.ENDED_TOURNAMENTS)
        assert (site.games_in_redis(), listed(site.nobody), cup.games()) == (set(), games, games)
        assert [line["name"] for line in site.nobody.ok("GET", "/v1/leaderboards/criteria")["items"]] == ["ada", "bob"]
        cup.organiser.delete(cup.path).raise_for_status()
        with even_when_full():
            site.work(queues.ENDED_TOURNAMENTS)
        assert redis.keys("gn:tournament:*") == []
        with pytest.raises(OutOfMemoryError):
            redis.pipeline().get("gn:any").set("gn:any", 1).execute()
    finally:
        redis.config_set("maxmemory", 0)


@pytest.mark.parametrize(("kind", "key"), [("tournaments", "gn:tournament:{}:head"), ("ladders", "gn:ladder:{}")])
def test_one_bad_record_fails_no_list_of_contests(site, kind, key):
    ada, redis = site.player("ada"), site.store.redis
    terms = {"name": "Cup", "ruleset": "criteria"} | ({"format": "swiss"} if kind == "tournaments" else {})
    sound, outdated, broken = (ada.ok("POST", f"/v1/{kind}", terms)["id"] for _ in range(3))
    record = msgpack.decode(redis.hget(key.format(outdated), "record"))
    record["terms"]["options"] = {"gone": 1}
    redis.hset(key.format(outdated), "record", msgpack.encode(record))
    redis.hset(key.format(broken), "record", b"junk")
    found = {item["id"]: item for item in ada.ok("GET", f"/v1/{kind}", player="me")["items"]}
    assert (found.keys(), found[outdated]["options"]) == ({sound, outdated}, {"gone": 1})

import gzip
import itertools
import stat
import subprocess
import threading
from unittest import mock

import msgspec
import pytest
from rq import Worker
from sqlalchemy import select

from service.archive import copying, tables
from service.archive.database import Archive, upsert
from service.store import backup, backup_file, failures, queues
from service.store.connection import StoreError
from service.store.embedded import cached_valkey
from service.store.failures import Failure
from service.store.format import FORMAT, open_store
from service.store.own_archive import open_archive
from service.store.snapshot import Snapshot
from service.store.store import Store
from service.store.write import Write
from tests.archive.helpers import await_archiver
from tests.chaos.checker import check
from tests.chaos.players import Witness
from tests.servers import GAMENIGHT, Player, Server, eventually, refusal
from tests.stores import RedisServer


def gamenight(*arguments):
    ended = subprocess.run([*GAMENIGHT, *map(str, arguments)], capture_output=True, text=True, timeout=120)
    return ended.returncode, ended.stdout + ended.stderr


def test_a_backup_made_in_mid_play_plays_on_in_another_folder(tmp_path):
    file, seats = tmp_path / "all.backup", [{"player": "me"}, {"house": "greedy"}]
    with Server(tmp_path / "old", archive_after_seconds=0) as old, Witness(old.url, "ada", 1) as ada:
        bob = old.player()
        paused, cursor = bob.create(bob, "greedy", clock={"move_seconds": 600}), bob.ok("GET", "/v1/turns")["cursor"]
        archived = bob.finish(bob.create(bob, "greedy"))
        await_archiver(old)
        ids = [ada.create_game("criteria", seats).id for _ in range(30)]
        before = dict(ada.acknowledged)
        assert gamenight("backup", file, "--data-dir", old.folder / "data")[0] == 0
        code, said = gamenight("restore", file, "--replace", "--data-dir", old.folder / "data")
        assert (code, "The service is running" in said) == (1, True)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    new = Server(tmp_path / "new")
    assert gamenight("restore", file, "--data-dir", new.folder / "data")[0] == 0
    with new, Witness(new.url, "ada", 1, token=ada.token) as ada:
        bob = Player(new.url, bob.token, bob.name)
        assert refusal(bob.get("/v1/turns", params={"after": cursor})) == (409, "resync")
        assert bob.read(paused)["view"] == paused["view"]
        bob.finish(paused)
        eventually(lambda: all(ada.game(id).result for id in ids), 120)
        ada.acknowledged |= before
        assert not any((faults := check([ada], [*ids, paused["id"], archived["id"]])).values()), faults


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    """The default store and Valkey."""
    with (
        RedisServer(tmp_path_factory.mktemp("one"), "appendonly no") as one,
        RedisServer(tmp_path_factory.mktemp("other"), "appendonly no", program=cached_valkey(print)) as other,
    ):
        yield one, other


@pytest.fixture
def source(stores):
    return _emptied(stores[0])


@pytest.fixture
def target(stores):
    return _emptied(stores[1])


def _emptied(server):
    server.redis.flushall()
    open_store(store := Store(server.url))
    return store


def test_the_file_shows_one_moment_however_much_changes_meanwhile(source, target, tmp_path):
    """Each write adds one to an account and takes one from another, so only a torn copy has a sum that is not 0."""
    accounts = [f"gn:account:{number}" for number in range(5000)]
    source.commit([Write(commands=[("SET", key, 0)]) for key in accounts])
    done = threading.Event()

    def transfer():
        while not done.is_set():
            for start in range(0, 2500, 100):
                pairs = zip(accounts[start : start + 100], accounts[start + 2500 :], strict=False)
                source.commit([Write(commands=[("INCR", to), ("DECR", off)]) for to, off in pairs])

    (writer := threading.Thread(target=transfer)).start()
    try:
        eventually(lambda: source.redis.get(accounts[0]) != b"0")
        backup.back_up(source, None, tmp_path / "backup")
    finally:
        done.set()
        writer.join()
    assert len(list(backup_file.read(tmp_path / "backup"))) > len(accounts) + 10  # some were copied again
    backup.restore(target, None, tmp_path / "backup")
    balances = list(map(int, target.redis.mget(accounts)))
    assert (sum(balances), any(balances)) == (0, True)


def test_big_keys_that_keep_changing_are_read_in_pieces_and_show_one_moment(source, target, tmp_path):
    """Each write moves a member of a sorted set and of a set, counts that in a hash, and logs it in a list."""
    size, done = 20_000, threading.Event()
    source.redis.zadd("gn:zset", {n: n for n in range(size)})
    source.redis.sadd("gn:set", *range(size))
    source.redis.hset("gn:hash", mapping=dict.fromkeys(range(size), 0))
    source.redis.rpush("gn:list", *range(size))
    source.redis.zadd("gn:trimmed", {n: n for n in range(1500)})

    def move():
        for old in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
            new = old + size
            commands = [("ZREM", "gn:zset", old), ("ZADD", "gn:zset", new, new), ("RPUSH", "gn:list", new)]
            commands += [("SREM", "gn:set", old), ("SADD", "gn:set", new), ("HINCRBY", "gn:hash", old % 7, 1)]
            commands += [("ZADD", "gn:trimmed", new, new), ("ZREMRANGEBYRANK", "gn:trimmed", 0, 0)]
            source.commit([Write(commands=[*commands, ("INCR", "gn:moves")])])

    (writer := threading.Thread(target=move)).start()
    try:
        eventually(lambda: source.redis.exists("gn:moves"))
        backup.back_up(source, None, file := tmp_path / "backup")
    finally:
        done.set()
        writer.join()
    keys = list(backup_file.read(file))[1:]
    assert max(len(key.content) for key in keys) <= 3000
    assert any(key.content[:1] == [b"ZREM"] for key in keys)  # the journal was used
    backup.restore(target, None, file)
    moves, redis = int(target.redis.get("gn:moves")), target.redis
    assert list(map(int, redis.zrange("gn:zset", 0, -1))) == list(range(moves, moves + size))
    assert sorted(map(int, redis.smembers("gn:set"))) == list(range(moves, moves + size))
    assert list(map(int, redis.lrange("gn:list", 0, -1))) == list(range(moves + size))
    assert (sum(map(int, redis.hvals("gn:hash"))), redis.hlen("gn:hash")) == (moves, size)
    assert (redis.zcard("gn:trimmed"), int(*redis.zrange("gn:trimmed", -1, -1))) == (1500, moves + size - 1)


def test_the_archive_is_of_the_same_moment_as_the_store(source, target, archive, tmp_path):
    """Items move as games do: each is made in Redis, then written to the archive, and then dropped from Redis."""
    source.redis.mset({f"gn:filler:{n}": n for n in range(3000)})
    done = threading.Event()

    def move():
        for n in itertools.takewhile(lambda _: not done.is_set(), itertools.count()):
            source.commit([Write(commands=[("INCR", "gn:made"), ("SADD", "gn:items", n)])])
            archive.write(upsert, tables.listings, [{"list": n, "game": ""}])
            source.commit([Write(commands=[("SREM", "gn:items", n)])])

    (writer := threading.Thread(target=move)).start()
    try:
        eventually(lambda: source.redis.exists("gn:made"))
        backup.back_up(source, archive, file := tmp_path / "backup")
    finally:
        done.set()
        writer.join()
    with pytest.raises(StoreError, match="includes an archive"):
        backup.restore(target, None, file)
    with pytest.raises(StoreError, match="is not empty"):
        backup.restore(target, archive, file)
    backup.restore(target, archive, file, replace=True)
    archived = archive.read(lambda connection: connection.scalars(select(tables.listings.c.list)).all())
    assert {*archived, *map(int, target.redis.smembers("gn:items"))} == set(range(int(target.redis.get("gn:made"))))


def test_every_table_moves_from_sqlite_to_postgresql_and_back(source, target, postgres, tmp_path):
    samples = {str: "é", int: 2**53 + 1, float: 0.1, bool: True, bytes: b"\x00\xff"}
    urls = [f"sqlite:///{tmp_path}/first.db", postgres.new_database(), f"sqlite:///{tmp_path}/last.db"]
    first, middle, last = map(Archive, urls)
    open_archive(source, first)
    for table in copying.TABLES.values():
        first.write(upsert, table, [{column.name: samples[column.type.python_type] for column in table.c}])
    backup.back_up(source, first, tmp_path / "one")
    backup.restore(target, middle, tmp_path / "one")
    open_archive(target, middle)
    backup.back_up(target, middle, tmp_path / "two")
    backup.restore(source, last, tmp_path / "two")
    open_archive(source, last)
    before, after = (one.read(lambda connection: list(copying.all_rows(connection))) for one in (first, last))
    assert (after, len(after)) == (before, len(tables.metadata.tables) - 1)
    middle.close()


def test_work_that_is_set_aside_during_a_backup_is_so_in_the_backup(source, target, tmp_path):
    failure = Failure(queues.RESULTS.name, "game", "", 8, "It failed.", source.now().date)
    source.commit([Write().schedule(queues.RESULTS, "game", 0)])
    first_pass = Snapshot.first_pass

    def then_fail(snapshot):
        yield from first_pass(snapshot)
        failures.set_aside(source, queues.RESULTS, failure)

    with mock.patch.object(Snapshot, "first_pass", then_fail):
        backup.back_up(source, None, tmp_path / "backup")
    backup.restore(target, None, tmp_path / "backup")
    assert failures.list_set_aside(target) == [failure]


def test_a_full_store_can_be_backed_up(source, target, tmp_path):
    source.redis.sadd("gn:set", *range(2000))
    source.redis.config_set("maxmemory", 1)
    try:
        backup.back_up(source, None, tmp_path / "backup")
    finally:
        source.redis.config_set("maxmemory", 0)
    backup.restore(target, None, tmp_path / "backup")
    assert target.redis.scard("gn:set") == 2000


def test_every_kind_of_key_comes_back_with_its_expiry(source, target, tmp_path):
    many = [str(number) for number in range(3001)]
    source.redis.rpush("gn:list", *many)
    source.redis.zadd("gn:zset", {member: int(member) / 3 for member in many})
    source.redis.hset("gn:hash", mapping=dict.fromkeys(many, b"\xff\x00"))
    source.redis.sadd("gn:set", *many)
    source.redis.set("gn:string", "x", ex=1000)
    source.redis.set("someone else's", "x")
    backup.back_up(source, None, tmp_path / "backup")
    backup.restore(target, None, tmp_path / "backup")
    for read in (
        lambda redis: redis.lrange("gn:list", 0, -1),
        lambda redis: redis.zrange("gn:zset", 0, -1, withscores=True),
        lambda redis: redis.hgetall("gn:hash"),
        lambda redis: redis.smembers("gn:set"),
        lambda redis: redis.pexpiretime("gn:string"),
    ):
        assert read(target.redis) == read(source.redis)
    assert not target.redis.exists("someone else's")


def _newer(data):
    header = msgspec.msgpack.encode({"format": FORMAT + 1, "made_at": "2030-01-01T00:00:00Z"})
    return gzip.compress(backup_file.MAGIC + len(header).to_bytes(4, "big") + header)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: b"", "not a Gamenight backup"),
        (lambda data: b"name,bot\n", "not a Gamenight backup"),
        (lambda data: data[:-30], "damaged"),
        (lambda data: data[:-6] + bytes([data[-6] ^ 1]) + data[-5:], "damaged"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-4]), "damaged"),
        (_newer, f"has format {FORMAT + 1}"),
        (lambda data: data, "already holds players"),
    ],
)
def test_a_restore_that_is_refused_touches_nothing(source, target, tmp_path, spoil, why):
    backup.back_up(source, None, file := tmp_path / "backup")
    file.write_bytes(spoil(file.read_bytes()))
    target.redis.hset("gn:player:ada", "record", "x")
    with pytest.raises(StoreError, match=why):
        backup.restore(target, None, file, replace="players" not in why)
    assert target.redis.hget("gn:player:ada", "record") == b"x"
    open_store(target)


def test_a_restore_is_refused_while_a_worker_runs_but_not_after_it_was_killed(source, target, tmp_path):
    backup.back_up(source, None, file := tmp_path / "backup")
    worker = Worker(["bots"], connection=target.redis)
    worker.register_birth()
    with target.redis.pubsub() as commands:
        commands.subscribe(worker.pubsub_channel_name)
        eventually(lambda: target.redis.pubsub_channels())
        with pytest.raises(StoreError, match="The service is running"):
            backup.restore(target, None, file)
    eventually(lambda: not target.redis.pubsub_channels())
    backup.restore(target, None, file)


def test_a_folder_with_no_data_is_not_backed_up_as_empty(tmp_path):
    code, said = gamenight("backup", tmp_path / "backup", "--data-dir", tmp_path / "typo")
    assert (code, "There is no Gamenight data" in said, list(tmp_path.iterdir())) == (1, True, [])

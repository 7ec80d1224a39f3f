"""Giving a server very many ended games quickly: copies of real ones."""

import sqlite3
from contextlib import closing
from itertools import cycle, islice

from msgspec import Raw
from msgspec.structs import replace

from service.actions.backend import Backend
from service.settings import Settings
from service.store.game_writes import game_write
from service.store.games import load_games
from service.store.ids import new_id
from service.store.packing import packer
from tests.archive.helpers import await_archiver
from tests.servers import Player, Server

ORIGINALS = 20
_BATCH = 100


def play_originals(ada: Player, bob: Player) -> list[str]:
    """Games of Criteria between two players, played through the API."""
    ids = []
    for _ in range(ORIGINALS):
        game = ada.start(ada, bob)
        while game["status"] == "active":
            mover = (ada, bob)[game["to_move"][0]]
            game = mover.play(mover.read(game)).raise_for_status().json()
        ids.append(game["id"])
    return ids


def copy_through_the_store(server: Server, originals: list[str], count: int) -> None:
    """Commit copies as the service commits a game that ends, and let the archiver move them."""
    store = Backend(Settings(**server.stores)).store
    games = cycle(load_games(store, dict.fromkeys(originals, 0))[1].values())
    for _ in range(count // _BATCH):
        now = store.now()
        copies = [(replace(one.game, id=new_id(now)), one.log) for one in islice(games, _BATCH)]
        store.commit([game_write(store, None, game, log, now) for game, log in copies])
    await_archiver(server)
    store.archive.close()


def copy_in_the_archive(server: Server, originals: list[str], count: int) -> list[str]:
    """Write the rows that the archiver would, in plain SQL. Gives the copies' ids, which are older than any other."""
    archive = Backend(Settings(**server.stores)).archive
    first = int(originals[0][:11], 16) - count
    copies = [(f"{first + n:011x}{n:010x}", originals[n % len(originals)], n) for n in range(count)]

    def with_id(record: bytes, dictionary: str, old: str, new: str) -> bytes:
        packing = packer(archive, dictionary)
        packed = packing.record(record)
        return packing.pack(replace(packed, game=Raw(bytes(packed.game).replace(old.encode(), new.encode()))))

    with closing(sqlite3.connect(archive.url.database, timeout=60)) as database:
        packer(archive, database.execute("SELECT dictionary FROM games").fetchone()[0])
        database.create_function("with_id", 4, with_id)
        database.executescript("""
            PRAGMA synchronous = OFF;
            CREATE TEMP TABLE copies (id, original, n);
            CREATE TEMP TABLE their_listings AS SELECT * FROM listings;
            CREATE TEMP TABLE their_endings AS SELECT * FROM endings;
            CREATE INDEX listings_by_game ON their_listings (game);
            CREATE INDEX endings_by_game ON their_endings (game);
        """)
        for start in range(0, count, 5000):
            database.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies[start : start + 5000])
            database.executescript(f"""
                BEGIN;
                INSERT INTO games (id, dictionary, retained_from, record, log)
                    SELECT copies.id, dictionary, {first} + n, with_id(record, dictionary, original, copies.id), log
                    FROM copies CROSS JOIN games ON games.id = original;
                INSERT INTO listings SELECT list, id FROM copies CROSS JOIN their_listings ON game = original;
                INSERT INTO endings SELECT player, n - {count}, id, seat
                    FROM copies CROSS JOIN their_endings ON game = original;
                DELETE FROM copies;
                COMMIT;
            """)
    archive.close()
    return [id for id, _, _ in copies]


def bytes_per_game(server: Server) -> float:
    """The whole archive's size, indexes and unused space included, for each game in it."""
    path = server.folder / "data/archive.db"
    with closing(sqlite3.connect(path, timeout=60)) as database:
        size = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
        return database.execute(size).fetchone()[0] / database.execute("SELECT count(*) FROM games").fetchone()[0]

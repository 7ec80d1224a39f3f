"""The archive's schema, its transactions, and how it is tied to one store."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import BigInteger, Boolean, Double, LargeBinary, Text, delete, select

from service.archive import tables
from service.archive.database import REVISION, Archive
from service.archive.errors import ArchiveError, ArchiveUnavailable
from service.store.own_archive import connect_archive, open_archive
from service.store.store import Store
from tests.stores import RedisServer, free_port


def identity(connection):
    return connection.execute(select(tables.identity)).all()


def test_the_migrations_make_the_tables_that_the_code_uses(archive):
    assert archive.revision() == REVISION
    assert archive.read(lambda c: compare_metadata(MigrationContext.configure(c), tables.metadata)) == []


@pytest.mark.parametrize("table", tables.metadata.sorted_tables, ids=str)
def test_a_backup_can_carry_every_table(table):
    assert table.primary_key.columns
    assert table.autoincrement_column is None, "give the key `autoincrement=False`"
    assert {type(column.type) for column in table.c} <= {Text, BigInteger, Double, Boolean, LargeBinary}


def test_a_write_that_fails_changes_nothing(archive):
    def fail(connection):
        connection.execute(delete(tables.identity))
        raise KeyError

    with pytest.raises(KeyError):
        archive.write(fail)
    assert len(archive.read(identity)) == 1


def test_a_snapshot_sees_no_later_write_and_holds_none_up(archive):
    with archive.snapshot() as snapshot:
        archive.write(lambda connection: connection.execute(delete(tables.identity)))
        assert (len(identity(snapshot)), len(archive.read(identity))) == (1, 0)


def test_a_store_works_with_its_own_archive_alone(archive, tmp_path):
    other = Archive(f"sqlite:///{tmp_path}/other.db")
    with RedisServer(tmp_path / "store") as redis:
        store, second_store = Store(redis.url), Store(f"{redis.url}/1")
        open_archive(store, None)
        open_archive(store, archive)
        open_archive(store, archive)
        with pytest.raises(ArchiveError, match="Name it with --archive-url"):
            open_archive(store, None)
        with pytest.raises(ArchiveError, match="is empty"):
            open_archive(store, other)
        with pytest.raises(ArchiveError, match="not this store's own"):
            open_archive(second_store, archive)
        open_archive(second_store, other)
        with pytest.raises(ArchiveError, match="not this store's own"):
            open_archive(store, other)
        with pytest.raises(ArchiveUnavailable, match="not this store's own"):
            connect_archive(store, other.name).read(identity)


def test_a_database_that_is_down_is_named_without_its_password():
    with pytest.raises(ArchiveUnavailable, match=r"postgresql://ada:\*\*\*@127.0.0.1.*refused"):
        Archive(f"postgres://ada:secret@127.0.0.1:{free_port()}/games").read(identity)


@pytest.mark.parametrize("url", ["archive.db", "mysql://host/games", "sqlite://", "postgresql://host:port/games"])
def test_a_wrong_url_is_explained(url):
    with pytest.raises(ArchiveError, match="postgresql://USER"):
        Archive(url)

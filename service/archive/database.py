"""The connection to the archive, and transactions on it."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, inspect, make_url, select, text
from sqlalchemy.dialects import postgresql, sqlite

from service.archive import tables
from service.archive.errors import ArchiveError, ArchiveUnavailable

P = ParamSpec("P")
T = TypeVar("T")

REVISION = "0001"
"""The newest migration. Knowing it spares an ordinary start the import of Alembic."""
_RETRY_SECONDS = 1
"""After a failure to connect, calls fail at once for this long, so that requests do not pile up behind time-outs."""
_TAKE_WRITE_LOCK = (
    "SET LOCAL lock_timeout = '10s'; SET LOCAL idle_in_transaction_session_timeout = '30s'; "
    "SELECT pg_advisory_xact_lock(1734438245)"
)
"""The number is arbitrary. The time-outs keep a writer whose host has frozen from holding up the others for long."""
_POOL = {"pool_size": 4, "max_overflow": 4, "pool_timeout": 5}


class Archive:
    """Nothing connects until the first call, so a process can start while the database is down."""

    def __init__(self, url: str, expected_id: Callable[[], str | None] | None = None) -> None:
        """`expected_id` gives the id that the store has recorded. Each new connection is checked against it."""
        self.url = _parse(url)
        self.name = self.url.set(drivername=self.url.get_backend_name(), query={}).render_as_string()
        """The URL without its password, for messages."""
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._engine = _sqlite_engine(self.url) if self.is_sqlite else _postgresql_engine(self.url)
        self._expected_id = expected_id
        self._last_failure = (0.0, "")

    def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `work(connection, ...)`. It may run in another thread, so it must fetch its rows and not use Redis."""
        return self._transact(self._begin_reading, lambda connection: work(connection, *args, **kwargs))

    def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Like `read`, in a transaction that is on disk when this returns, or is rolled back if `work` raises.

        Writers take turns, on PostgreSQL as on SQLite, so keep the work short.
        """
        return self._transact(self._begin_writing, lambda connection: work(connection, *args, **kwargs))

    @contextmanager
    def holding_writers(self) -> Iterator[None]:
        """Wait for the writer in hand, and make all others wait until the block ends. Not for the API."""
        with self._connect() as connection:
            self._begin_writing(connection)
            yield

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection that sees the archive as it is at this moment, and holds up no writer. Not for the API."""
        with self._connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            connection.execute(select(tables.identity)).all()  # the first read fixes the moment
            yield connection

    def revision(self) -> str | None:
        """The last migration that was run, or None for an empty database."""
        return self.read(_revision)

    def upgrade(self) -> None:
        """Create the tables, or bring them up to date. It is one transaction, so it may be killed."""
        if self.revision() == REVISION:
            return
        if self.is_sqlite:
            Path(self.url.database or "").chmod(0o600)
            with self._connect() as connection:
                connection.exec_driver_sql("PRAGMA page_size = 16384")  # the default would fit just one game on a page
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # readers and the writer never wait
        self.write(_upgrade, self.name)

    def close(self) -> None:
        """Close the connections, as a process must before it forks. A later call opens new ones."""
        self._engine.dispose()

    def _begin_reading(self, connection: Connection) -> None:
        if self.is_sqlite:  # left to itself, `sqlite3` begins no transaction for a read
            connection.exec_driver_sql("BEGIN")

    def _begin_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else _TAKE_WRITE_LOCK)

    def _transact(self, begin: Callable[[Connection], None], work: Callable[[Connection], T]) -> T:
        def transaction(connection: Connection) -> T:
            with connection.begin():
                begin(connection)
                return work(connection)

        with self._connect() as connection:
            return self._off_hub(transaction, connection)

    def _off_hub(self, work: Callable[[Connection], T], connection: Connection) -> T:
        """Under gevent, run SQLite's calls in a thread, because they block. psycopg yields to the hub by itself."""
        monkey = sys.modules.get("gevent.monkey")
        if not (self.is_sqlite and monkey and monkey.is_module_patched("socket")):
            return work(connection)
        import gevent

        def attempt() -> tuple[Any, Exception | None]:
            try:
                return work(connection), None
            except Exception as error:  # the thread pool would print its traceback, even if the caller handles it
                return None, error

        result: T
        result, error = gevent.get_hub().threadpool.apply(attempt)
        if error:
            raise error
        return result

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        failed_at, why = self._last_failure
        if why and time.monotonic() < failed_at + _RETRY_SECONDS:
            raise ArchiveUnavailable(why)
        connected = False
        try:
            with self._engine.connect() as connection:
                self._check_identity(connection)
                connected = True
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if connected and isinstance(error, exc.IntegrityError | exc.ProgrammingError | exc.DataError):
                raise  # the fault is in the work, not in the database
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            why = f"Cannot use the archive at {self.name}: {cause}"
            if not connected:
                self._last_failure = (time.monotonic(), why)
            raise ArchiveUnavailable(why) from error

    def _check_identity(self, connection: Connection) -> None:
        """Keep games from going into the wrong database, such as an empty one that has replaced ours."""
        if self._expected_id and not connection.info.get("checked"):
            found = self._off_hub(lambda connection: connection.scalar(select(tables.identity.c.id)), connection)
            connection.rollback()
            if found != self._expected_id():
                raise ArchiveUnavailable(f"The archive at {self.name} is not this store's own.")
            connection.info["checked"] = True


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert whole rows, replacing any that have the same primary key. So the work is safe to repeat."""
    if not rows:
        return
    insert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
    if changes := {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}:
        connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes), rows)
    else:
        connection.execute(insert.on_conflict_do_nothing(), rows)


def _parse(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.get_backend_name() in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed and parsed.drivername == "sqlite" and parsed.database and parsed.database != ":memory:":
        return parsed
    raise ArchiveError("An archive's URL is postgresql://USER:PASSWORD@HOST/DATABASE, or sqlite:///FILE.")


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 10}, **_POOL)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA synchronous = FULL")  # Redis lets a game go as soon as the commit returns
        connection.execute("PRAGMA journal_size_limit = 67108864")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    patience = {"connect_timeout": "2", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
    return create_engine(url.set(query={**patience, **url.query}), pool_pre_ping=True, **_POOL)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _upgrade(connection: Connection, name: str) -> None:
    from alembic import command
    from alembic.config import Config

    if (_revision(connection) or "") > REVISION:
        raise ArchiveError(f"The archive at {name} was written by a newer Gamenight. Upgrade this one.")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "service.archive:migrations")
    command.upgrade(config, "head")

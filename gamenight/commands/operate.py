"""`gamenight backup`, `restore` and `operator-token`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.options import DEFAULT_DATA_DIR, ArchiveUrl, DataDir, RedisUrl

if TYPE_CHECKING:
    from service.archive.database import Archive
    from service.store.store import Store


@contextmanager
def _store(data_dir: Path, redis_url: str | None, *, restoring: bool = False) -> Iterator["Store"]:
    from redis.exceptions import RedisError

    from gamenight.server.roles import CannotStart
    from gamenight.server.stores import reach_store
    from service.archive.errors import ArchiveError
    from service.store.connection import StoreError
    from service.store.format import open_store

    try:
        with reach_store(data_dir, redis_url, typer.echo, create=restoring) as store:
            open_store(store, restoring=restoring)
            yield store
    except (CannotStart, StoreError, ArchiveError) as error:
        fail(error)
    except RedisError as error:
        fail(f"The store failed: {error}")
    except OSError as error:
        fail(f"Cannot use {error.filename or 'the file'}: {error.strerror}.")


@contextmanager
def _archive(data_dir: Path, redis_url: str | None, archive_url: str | None) -> Iterator["Archive | None"]:
    """The archive that `gamenight serve` would use with these flags."""
    from service.archive.database import Archive
    from service.store.embedded import DataFolder

    if redis_url and not archive_url:
        yield None
        return
    with closing(Archive(archive_url or DataFolder(data_dir).archive_url)) as archive:
        yield archive


def _why_no_backup(file: Path) -> str | None:
    """Why the file is not a backup, or None if it begins like one."""
    from service.store.backup_file import read
    from service.store.connection import StoreError

    try:
        next(read(file), None)
    except StoreError as error:
        return str(error)
    except OSError as error:
        return f"Cannot read {file}: {error.strerror}."
    return None


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.", dir_okay=False)],
    data_dir: DataDir = DEFAULT_DATA_DIR,
    redis_url: RedisUrl = None,
    archive_url: ArchiveUrl = None,
) -> None:
    """Write all data to one file, also while games are running."""
    from service.store.backup import back_up
    from service.store.own_archive import open_archive, recorded_id

    if file.is_file() and file.stat().st_size and _why_no_backup(file):
        fail(f"{file} exists and is not a backup that can be read, so it is left as it is. Name another file.")
    with _store(data_dir, redis_url) as store, _archive(data_dir, redis_url, archive_url) as archive:
        if has_archive := recorded_id(store):
            open_archive(store, archive)
        try:
            back_up(store, archive if has_archive else None, file)
        except OSError as error:
            fail(f"Cannot write {file}: {error.strerror}.")
    typer.echo(f"Wrote {file} ({file.stat().st_size:,} bytes). It holds the seeds of running games: keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file written by `gamenight backup`.", dir_okay=False, exists=True)],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a store that already holds data.")] = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    redis_url: RedisUrl = None,
    archive_url: ArchiveUrl = None,
) -> None:
    """Fill a store and its archive from a backup, while the service is stopped."""
    from service.store import backup as backups

    if why := _why_no_backup(file):
        fail(why)
    with _store(data_dir, redis_url, restoring=True) as store, _archive(data_dir, redis_url, archive_url) as archive:
        backups.restore(store, archive, file, replace=replace)
    typer.echo(f"Restored {file}. Its tokens work again, and clocks go on from where they stood.")


def operator_token(data_dir: DataDir = DEFAULT_DATA_DIR, redis_url: RedisUrl = None) -> None:
    """Print a new operator token, and revoke the old ones."""
    from gamenight.server.roles import save_operator_token
    from service.actions.tokens import make_operator_token

    with _store(data_dir, redis_url) as store:
        token = make_operator_token(store, only_first=False)
        assert token
        typer.echo(token)
        if not redis_url:
            save_operator_token(token, data_dir)

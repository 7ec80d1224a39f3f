"""`gamenight backup`, `restore` and `operator-token`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamenight.commands.failure import fail
from gamenight.commands.options import DEFAULT_DATA_DIR, DataDir, RedisUrl

if TYPE_CHECKING:
    from service.store.store import Store


@contextmanager
def _store(data_dir: Path, redis_url: str | None, *, restoring: bool = False) -> Iterator["Store"]:
    from redis.exceptions import RedisError

    from gamenight.server.roles import CannotStart
    from gamenight.server.stores import reach_store
    from service.store.connection import StoreError
    from service.store.format import open_store

    try:
        with reach_store(data_dir, redis_url, typer.echo, create=restoring) as store:
            open_store(store, restoring=restoring)
            yield store
    except (CannotStart, StoreError) as error:
        fail(error)
    except RedisError as error:
        fail(f"The store failed: {error}")
    except OSError as error:
        fail(f"Cannot use {error.filename or 'the file'}: {error.strerror}.")


def _why_no_backup(file: Path) -> str | None:
    """It looks only at the file's beginning."""
    from service.store.backup import read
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
) -> None:
    """Write all data to one file, also while games are running."""
    from service.store.backup import back_up

    if file.is_file() and file.stat().st_size and _why_no_backup(file):
        fail(f"{file} exists and is not a backup that can be read, so it is left as it is. Name another file.")
    with _store(data_dir, redis_url) as store:
        try:
            back_up(store, file)
        except OSError as error:
            fail(f"Cannot write {file}: {error.strerror}.")
    typer.echo(f"Wrote {file} ({file.stat().st_size:,} bytes). It holds the seeds of running games: keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file written by `gamenight backup`.", dir_okay=False, exists=True)],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a store that already holds data.")] = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    redis_url: RedisUrl = None,
) -> None:
    """Fill a store from a backup, while the service is stopped."""
    from service.store import backup as backups

    if why := _why_no_backup(file):
        fail(why)
    with _store(data_dir, redis_url, restoring=True) as store:
        backups.restore(store, file, replace=replace)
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

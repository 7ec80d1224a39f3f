"""The store for a command that works on it directly, whether or not the service is running."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gamenight.server import roles
from gamenight.server.supervisor import Supervisor
from service.store.connection import StoreError
from service.store.embedded import DataFolder, FolderInUse
from service.store.store import Store


@contextmanager
def reach_store(
    data_dir: Path, redis_url: str | None, tell: Callable[[str], None], *, create: bool = False
) -> Iterator[Store]:
    """An embedded store that is not running is run for as long as it is needed."""
    folder = DataFolder(data_dir)
    if redis_url:
        yield Store(redis_url)
        return
    if not create and not (folder.path / "appendonlydir").is_dir():
        raise StoreError(f"There is no Gamenight data in {folder.path}. Give --data-dir or --redis-url.")
    try:
        folder.lock(patience=0)
    except FolderInUse:
        yield Store(folder.url)
        return
    server = folder.server(tell)
    with Supervisor(catch_signals=False) as supervisor:
        roles.await_store(supervisor, folder, roles.start_store(supervisor, folder, server))
        yield Store(folder.url)

"""The store for a command that works on it directly, whether or not the service is running."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gamenight.server.embedded_store import EmbeddedStore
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
    if not create and not folder.append_only_dir.is_dir():
        raise StoreError(f"There is no Gamenight data in {folder.path}. Give --data-dir or --redis-url.")
    try:
        folder.lock(wait_seconds=0)
    except FolderInUse:
        yield Store(folder.url)
        return
    embedded = EmbeddedStore(folder, folder.server(tell))
    with Supervisor(catch_signals=False) as supervisor:
        embedded.start(supervisor)
        yield Store(folder.url)

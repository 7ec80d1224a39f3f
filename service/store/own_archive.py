"""The store records which archive is its own, because neither is whole without the other."""

from sqlalchemy import select, update

from service.archive.database import Archive
from service.archive.errors import ArchiveError
from service.archive.tables import identity
from service.store.scripts import even_when_full
from service.store.store import META, Store
from service.store.write import Write


def recorded_id(store: Store) -> str | None:
    id: bytes | None = store.redis.hget(META, "archive")
    return id.decode() if id else None


def connect_archive(store: Store, url: str) -> Archive | None:
    """The archive for a process that is serving, or None if there is no URL. It refuses to work on a wrong one."""
    return Archive(url, lambda: recorded_id(store)) if url else None


def open_archive(store: Store, archive: Archive | None) -> None:
    """Check that the store and the archive belong together. A store that has no archive yet adopts an unused one."""
    if archive is None:
        if recorded_id(store):
            raise ArchiveError("This store keeps its ended games in an archive. Name it with --archive-url.")
        return
    if recorded_id(store) and archive.revision() is None:
        raise ArchiveError(
            f"The archive at {archive.name} is empty, but this store has one. "
            "Name that with --archive-url, or restore a backup."
        )
    archive.upgrade()
    # The archive is marked as adopted last, so being killed between any two of these steps does no harm.
    id, adopted = archive.read(lambda connection: connection.execute(select(identity)).one())
    if not adopted and not recorded_id(store):
        with even_when_full():
            store.commit([Write(commands=[("HSETNX", META, "archive", id)])])
    if recorded_id(store) != id:
        raise ArchiveError(
            f"The archive at {archive.name} is not this store's own. Check --archive-url, or restore a backup."
        )
    if not adopted:
        archive.write(lambda connection: connection.execute(update(identity).values(adopted=True)))

"""`serve`, `api` and `worker` are this one routine, with different roles."""

import logging
import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from redis.exceptions import RedisError

from gamenight.server import roles
from gamenight.server.embedded_store import EmbeddedStore
from gamenight.server.logs import configure_logs
from gamenight.server.supervisor import Supervisor
from service.settings import BadSetting, Settings
from service.store.disk import Disk, DiskNearlyFull
from service.store.embedded import DataFolder

if TYPE_CHECKING:
    from service.store.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerPlan:
    data_dir: Path
    redis_url: str | None
    """None runs the embedded store in `data_dir`."""
    archive_url: str | None
    """None means SQLite beside the embedded store, and no archive beside any other store."""
    host: str = "127.0.0.1"
    port: int = 0
    api_workers: int = 0
    bot_workers: int = 0


def run(plan: ServerPlan, tell: Callable[[str], None]) -> None:
    """Serve until a signal says to stop. Raises `CannotStart`, `StoreError`, `ArchiveError` or `BadSetting`."""
    settings = Settings.from_environment()
    configure_logs(settings.log_level)
    if settings.watched_disk and not os.path.isdir(settings.watched_disk):
        raise BadSetting(f"GAMENIGHT_WATCHED_DISK must be a folder, and {settings.watched_disk!r} is none.")
    listener = roles.listen(plan.host, plan.port) if plan.api_workers else None
    folder = None if plan.redis_url else DataFolder(plan.data_dir)
    embedded = None
    if folder:
        folder.lock()
        embedded = EmbeddedStore(folder, folder.server(tell))
        os.environ["GAMENIGHT_WATCHED_DISK"] = settings.watched_disk or str(folder.path)
    url = os.environ["GAMENIGHT_REDIS_URL"] = folder.url if folder else plan.redis_url or ""
    archive_url = os.environ["GAMENIGHT_ARCHIVE_URL"] = plan.archive_url or (folder.archive_url if folder else "")
    with ExitStack() as cleanup, Supervisor() as supervisor:
        if embedded:
            embedded.start(supervisor)
        if supervisor.stopping:
            return
        notes = _prepare_store(url, archive_url, plan, tell)
        if not archive_url and settings.hosting != "off":
            notes.append("No bots are hosted, because there is no archive for their files. Give --archive-url.")
        api = roles.start_api(supervisor, listener, plan.api_workers) if listener else None
        if plan.bot_workers:
            bots_folder = None
            if archive_url and settings.hosting != "off":
                scratch = TemporaryDirectory(prefix="gamenight-bots-", ignore_cleanup_errors=True)
                bots_folder = Path(cleanup.enter_context(scratch))
            roles.start_workers(supervisor, url, plan.bot_workers, listener, bots_folder)
        if listener and api:
            roles.await_api(supervisor, listener, api)
        if not supervisor.stopping:
            kept = [f"Games are kept in {folder.path}."] if folder else []
            greeting = _greeting(*roles.address_of(listener)) if listener else ["Gamenight's workers are running."]
            tell("\n".join([*greeting, *kept, *notes, "Ctrl-C stops it."]))
        checks = [_DiskLog(Disk.from_settings(Settings.from_environment())).update]
        if embedded:
            checks.append(embedded.report_damage)
        supervisor.watch(checks)


class _DiskLog:
    """Logs when the store's disk becomes nearly full, and when it has room again."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._nearly_full = False

    def update(self) -> None:
        try:
            self._disk.check()
        except DiskNearlyFull as error:
            if not self._nearly_full:
                log.error("%s", error)
            self._nearly_full = True
        else:
            if self._nearly_full:
                log.warning("The store's disk has room again, and new games are accepted.")
            self._nearly_full = False


def _prepare_store(url: str, archive_url: str, plan: ServerPlan, tell: Callable[[str], None]) -> list[str]:
    """Check the store, and make the operator's token on the first start. Gives what the operator should be told."""
    from service.actions.rating_upkeep import begin_import
    from service.actions.tokens import make_operator_token
    from service.store import durability
    from service.store.format import open_store
    from service.store.players import index_players
    from service.store.store import Store
    from service.store.upgrade import upgrade_store

    store = Store(url)
    open_store(store)
    durability.require_channels(store)
    index_players(store)
    begin_import(store)
    notes = [f"Warning: {warning}" for warning in [*durability.warnings(store), *_open_archive(store, archive_url)]]
    upgrade_store(store, tell)
    try:
        if plan.api_workers and (token := make_operator_token(store, only_first=True)):
            notes.append(f"The operator's token is in {roles.save_operator_token(token, plan.data_dir)}.")
    except (OSError, RedisError) as error:
        notes.append(f"No operator's token was saved ({error}). `gamenight operator-token` makes one.")
    store.redis.connection_pool.disconnect()
    return notes


def _open_archive(store: "Store", url: str) -> list[str]:
    """Check the archive, and give warnings. Once the store has adopted one, play does not wait for it to be up."""
    from service.archive.database import Archive
    from service.archive.errors import ArchiveUnavailable
    from service.store.own_archive import open_archive, recorded_id

    archive = Archive(url) if url else None
    try:
        open_archive(store, archive)
    except ArchiveUnavailable as error:
        if not recorded_id(store):
            raise
        return [f"{error}. Ended games will wait in the store."]
    finally:
        if archive:
            archive.close()
    return []


def _greeting(host: str, port: int) -> list[str]:
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    elsewhere = "" if url == "http://127.0.0.1:8000" else f" --url {url}"
    return [
        f"Gamenight is ready at {url}",
        "",
        f"  Play in a browser   {url}",
        f"  Read the API        {url}/docs",
        "  Write a bot         gamenight bot new criteria",
        f"  Run it here         gamenight bot run FILE --against greedy{elsewhere}",
        "",
    ]

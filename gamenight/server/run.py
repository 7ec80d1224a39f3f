"""`serve`, `api` and `worker` are this one routine, with different roles."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from redis.exceptions import RedisError

from gamenight.server import roles
from gamenight.server.logs import configure_logs
from gamenight.server.supervisor import Supervisor
from service.settings import Settings
from service.store.embedded import DataFolder

if TYPE_CHECKING:
    from service.store.store import Store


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
    configure_logs(Settings.from_environment().log_level)
    listener = roles.listen(plan.host, plan.port) if plan.api_workers else None
    folder = None if plan.redis_url else DataFolder(plan.data_dir)
    if folder:
        folder.lock()
        server = folder.server(tell)
    url = os.environ["GAMENIGHT_REDIS_URL"] = folder.url if folder else plan.redis_url or ""
    archive_url = os.environ["GAMENIGHT_ARCHIVE_URL"] = plan.archive_url or (folder.archive_url if folder else "")
    with Supervisor() as supervisor:
        if folder:
            roles.await_store(supervisor, folder, roles.start_store(supervisor, folder, server))
        if supervisor.stopping:
            return
        notes = _prepare_store(url, archive_url, plan)
        api = roles.start_api(supervisor, listener, plan.api_workers) if listener else None
        if plan.bot_workers:
            roles.start_workers(supervisor, url, plan.bot_workers, listener)
        if listener and api:
            roles.await_api(supervisor, listener, api)
        if not supervisor.stopping:
            kept = [f"Games are kept in {folder.path}."] if folder else []
            greeting = _greeting(*roles.address_of(listener)) if listener else ["Gamenight's workers are running."]
            tell("\n".join([*greeting, *kept, *notes, "Ctrl-C stops it."]))
        supervisor.watch()


def _prepare_store(url: str, archive_url: str, plan: ServerPlan) -> list[str]:
    """Check the store, and make the operator's token on the first start. Gives what the operator should be told."""
    from service.actions.tokens import make_operator_token
    from service.store import durability
    from service.store.format import open_store
    from service.store.players import index_players
    from service.store.store import Store

    store = Store(url)
    open_store(store)
    index_players(store)
    notes = [f"Warning: {warning}" for warning in [*durability.warnings(store), *_open_archive(store, archive_url)]]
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

"""`gamenight serve`, `api` and `worker`."""

import os
from typing import Annotated, Any, Literal

import typer

from gamenight.commands.failure import fail
from gamenight.commands.options import DEFAULT_DATA_DIR, ArchiveUrl, DataDir, RedisUrl

HALF_THE_CORES = min(4, max(1, (os.cpu_count() or 2) // 2))

Host = Annotated[str, typer.Option(envvar="GAMENIGHT_HOST", help="The address to listen on.")]
Port = Annotated[int, typer.Option(envvar="GAMENIGHT_PORT", min=0, max=65535, help="0 takes any free port.")]
SharedRedisUrl = Annotated[str, typer.Option(envvar="GAMENIGHT_REDIS_URL", help="The store that all hosts share.")]
ApiWorkers = Annotated[int, typer.Option(envvar="GAMENIGHT_API_WORKERS", min=1, help="API processes.")]
BotWorkers = Annotated[
    int,
    typer.Option(
        envvar="GAMENIGHT_BOT_WORKERS",
        min=1,
        help="Processes for each kind of house bots' work. Four hosted bots think at once for each.",
    ),
]
Hosting = Annotated[
    Literal["approved", "everyone", "off"],
    typer.Option(envvar="GAMENIGHT_HOSTING", help="Whose bots to host. `gamenight approve NAME` approves a player."),
]


def serve(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    redis_url: RedisUrl = None,
    archive_url: ArchiveUrl = None,
    api_workers: ApiWorkers = HALF_THE_CORES,
    bot_workers: BotWorkers = HALF_THE_CORES,
    hosting: Hosting = "approved",
) -> None:
    """Run the store, the API and the workers together."""
    _run(data_dir, redis_url, archive_url, host, port, api_workers, bot_workers, hosting=hosting)


def api(
    redis_url: SharedRedisUrl,
    archive_url: ArchiveUrl = None,
    host: Host = "127.0.0.1",
    port: Port = 8000,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    api_workers: ApiWorkers = HALF_THE_CORES,
    hosting: Hosting = "approved",
) -> None:
    """Run the API alone, on a shared store."""
    _run(data_dir, redis_url, archive_url, host, port, api_workers, hosting=hosting)


def worker(
    redis_url: SharedRedisUrl,
    archive_url: ArchiveUrl = None,
    bot_workers: BotWorkers = HALF_THE_CORES,
    hosting: Hosting = "approved",
) -> None:
    """Run the workers and the sweeper alone, on a shared store."""
    _run(DEFAULT_DATA_DIR, redis_url, archive_url, bot_workers=bot_workers, hosting=hosting)


def _run(*plan: Any, hosting: str, **more: Any) -> None:
    from gamenight.server.roles import CannotStart
    from gamenight.server.run import ServerPlan, run
    from service.archive.errors import ArchiveError
    from service.settings import BadSetting
    from service.store.connection import StoreError

    os.environ["GAMENIGHT_HOSTING"] = hosting  # every process reads its settings from the environment
    try:
        run(ServerPlan(*plan, **more), typer.echo)
    except (CannotStart, StoreError, ArchiveError, BadSetting) as error:
        fail(error)

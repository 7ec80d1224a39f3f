"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DEFAULT_DATA_DIR = platformdirs.user_data_path("gamenight")

DataDir = Annotated[Path, typer.Option(envvar="GAMENIGHT_DATA_DIR", help="Where the embedded store keeps its data.")]
RedisUrl = Annotated[
    str | None, typer.Option(envvar="GAMENIGHT_REDIS_URL", help="A Redis or Valkey, in place of the embedded store.")
]
ArchiveUrl = Annotated[
    str | None,
    typer.Option(
        envvar="GAMENIGHT_ARCHIVE_URL", help="A PostgreSQL for ended games, in place of SQLite in the data folder."
    ),
]

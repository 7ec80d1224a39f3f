"""Bots that have an owner, their hosted versions and their logs, as `client.bots`."""

import io
import os
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from gamenight_client.connection import Connection, without_none
from gamenight_client.generated.api.bots import (
    create_bot,
    create_bot_token,
    download_version,
    get_bot,
    get_version,
    label_version,
    list_bot_faults,
    list_bots,
    list_versions,
    retire_version,
    update_bot,
    upload_version,
)
from gamenight_client.generated.api.hosting import approve_player, get_game_logs, get_hosting, withdraw_approval
from gamenight_client.generated.models import Approval, Bot, BotVersion, Hosting, RecentFault, TurnLog

_LEFT_OUT = {"__pycache__", "venv", "target"}
"""Folders that are not sent, besides all names that start with a dot."""


class Bots:
    def __init__(self, client: Connection) -> None:
        self._client = client

    def hosting(self) -> Hosting:
        """Whether the server hosts bots, in which languages, and within which limits."""
        return self._client.send(get_hosting)

    def submit(
        self, name: str, path: str | os.PathLike[str], *, label: str | None = None, ruleset: str | None = None
    ) -> BotVersion:
        """Upload a file, a folder or a zip, and wait until the version's `status` is `ready` or `failed`."""
        path = Path(path)
        data, filename = (_zip_of(path), "bot.zip") if path.is_dir() else (path.read_bytes(), path.name)
        return self.wait(name, self.upload(name, data, filename=filename, label=label, ruleset=ruleset).version)

    def upload(
        self,
        name: str,
        data: bytes,
        *,
        filename: str | None = None,
        label: str | None = None,
        ruleset: str | None = None,
    ) -> BotVersion:
        """Send a zip, or one source file with its `filename`, without waiting. The bot is made if it is new."""
        return self._client.send(upload_version, name, body=data, filename=filename, label=label, ruleset=ruleset)

    def wait(self, name: str, version: int) -> BotVersion:
        """The version, once it has been built and tried."""
        while (found := self._client.send(get_version, name, version, wait=30)).status in ("building", "trial"):
            pass
        return found

    def create(self, name: str) -> Bot:
        """Make a bot of your own with no version, to run it remotely with a `token`."""
        return self._client.send(create_bot, body={"name": name})

    def token(self, name: str) -> str:
        """A token with which to play as the bot. Its earlier ones are revoked."""
        return self._client.send(create_bot_token, name).token or ""

    def get(self, name: str) -> Bot:
        return self._client.send(get_bot, name)

    def owned_by(self, owner: str = "me") -> Iterator[Bot]:
        return self._client.items(list_bots, owner=owner)

    def allow(self, name: str, challengers: str | None = None, *, listed: Sequence[str] | None = None) -> Bot:
        """Let `anyone`, `named` players or only `listed` ones challenge it. Those in `listed` always may."""
        return self._client.send(update_bot, name, body=without_none(challengers=challengers, listed=listed))

    def versions(self, name: str) -> Iterator[BotVersion]:
        """Newest first."""
        return self._client.items(list_versions, name)

    def version(self, name: str, version: int) -> BotVersion:
        return self._client.send(get_version, name, version)

    def label(self, name: str, version: int, label: str) -> BotVersion:
        return self._client.send(label_version, name, version, body={"label": label})

    def make_current(self, name: str, version: int | None) -> Bot:
        """Roll back or forward to a version that is ready. With None the bot is no longer hosted."""
        return self._client.send(update_bot, name, body={"current_version": version})

    def retire(self, name: str, version: int) -> BotVersion:
        return self._client.send(retire_version, name, version)

    def download(self, name: str, version: int) -> bytes:
        """A zip of the version's files."""
        return self._client.fetch(download_version, name, version).content

    def faults(self, name: str) -> Iterator[RecentFault]:
        """The last 20, newest first."""
        return self._client.items(list_bot_faults, name)

    def logs(self, game: str) -> Iterator[TurnLog]:
        """The turns of your own bots in the game with this id."""
        return self._client.items(get_game_logs, game)

    def approve(self, player: str) -> Approval:
        """For the operator: let a player upload bots."""
        return self._client.send(approve_player, player)

    def withdraw_approval(self, player: str) -> Approval:
        return self._client.send(withdraw_approval, player)


def _zip_of(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for parent, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if not name.startswith(".") and name not in _LEFT_OUT]
            for path in (Path(parent, name) for name in names if not name.startswith(".")):
                if not path.resolve().is_relative_to(folder.resolve()):
                    raise ValueError(f"{path} is a link that leaves the bot's folder. Copy the file in instead.")
                archive.write(path, path.relative_to(folder))
    return buffer.getvalue()

"""A bot is a player that has an owner. It is hosted while it has a current version, and remote otherwise."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from service.domain.errors import Conflict, NotFound

MOST_TURN_CPU_SECONDS = 10
"""The largest allowance for one turn that a server or a contest may set."""

Challengers = Literal["anyone", "named", "listed"]
VersionStatus = Literal["building", "trial", "ready", "failed", "retired"]


class Bot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    """Its id as a player."""
    name: str
    owner: str
    """A player's id."""
    owner_name: str
    """Like `name`, it is looked up whenever the bot is loaded, since players can be renamed."""
    created_at: datetime
    challengers: Challengers = "anyone"
    """Who may seat it in a game, besides whoever manages it. `named` leaves out guests."""
    listed: tuple[str, ...] = ()
    """The ids of players who may always challenge it."""
    versions: int = 0
    """How many have been uploaded. They are numbered from 1."""
    current: int | None = None
    """The version that takes new seats."""


class Version(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One upload. Its files never change."""

    number: int
    parent: int | None
    """The version that was current when this one was uploaded."""
    digest: str
    """The same for the same files, however they were packed."""
    language: str
    size: int
    created_at: datetime
    ruleset: str | None = None
    """The one game that it plays. None if it names none, and so may sit at any."""
    label: str = ""
    status: VersionStatus = "building"
    error: str | None = None
    trial_game: str | None = None

    @property
    def pending(self) -> bool:
        return self.status in ("building", "trial")


def no_such_bot(name: str) -> NotFound:
    return NotFound("bot_not_found", f"There is no bot named {name!r}.")


def no_such_version(bot: Bot, number: int) -> NotFound:
    return NotFound("version_not_found", f"{bot.name} has no version {number}.")


def require_ready(bot: Bot, version: Version) -> None:
    if version.status != "ready":
        detail = f"Version {version.number} of {bot.name} is not ready to play: its status is {version.status}."
        raise Conflict("version_not_ready", detail)

"""The keys of ladders."""

from typing import Literal

Part = Literal["entrants", "contenders", "shelved", "results", "present"]
"""A ladder's hashes beside its head. `shelved` holds the contenders that have left the fit."""

ALL = "gn:ladders"
"""The ids of all ladders but the public ones."""


def key(id: str, part: Part | None = None) -> str:
    """Without a part: the head, with the fields `rev`, `record` and `standings`. Its `rev` guards all the parts."""
    return f"gn:ladder:{id}" if part is None else f"gn:ladder-{part}:{id}"


def of_player(player: str) -> str:
    """The ladders that a player organises, has entered, or has entered a bot on."""
    return f"gn:ladders:{player}"


def organised_by(player: str) -> str:
    return f"gn:ladders-organised:{player}"


def topic(id: str) -> str:
    """Woken by each change to the ladder."""
    return f"ladder:{id}"

"""The list of who is present, and staying out of it."""

from typing import Annotated

from msgspec import Meta, Struct

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pages import Cursor
from service.store import presence
from service.store.players import find_player_by_id


class PresentPlayer(Struct, frozen=True):
    """A named player who is at a browser, or whose bot is running."""

    name: str


class PresencePage(Struct, frozen=True):
    """Who is present, the latest to be seen first."""

    items: list[PresentPlayer]
    next: Cursor


class PresenceSetting(Struct, frozen=True):
    """Whether others can see that you are present."""

    listed: Annotated[bool, Meta(description="False keeps you out of `GET /v1/presence`.")]


def list_present(backend: Backend, skip: int, limit: int) -> PresencePage:
    ids = presence.present_players(backend.store, skip, limit + 1)
    players = [find_player_by_id(backend.store, id) for id in ids[:limit]]
    items = [PresentPlayer(player.name) for player in players if player]
    return PresencePage(items, str(skip + limit) if len(ids) > limit else None)


def read_setting(backend: Backend, caller: Caller) -> PresenceSetting:
    return PresenceSetting(not presence.is_hidden(backend.store, caller.as_player().player))


def change_setting(backend: Backend, caller: Caller, listed: bool) -> PresenceSetting:
    backend.store.commit([presence.hiding_write(caller.as_player().player, hidden=not listed)])
    return PresenceSetting(listed)

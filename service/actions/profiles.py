"""Players' public profiles, and their suspension by the operator."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.players import Guest, named_player
from service.actions.ratings import ShownRating, ratings_of
from service.domain.access import authorize
from service.domain.access.server import OPERATE
from service.store import players


class PlayerRecord(Struct, frozen=True):
    """A player's finished games of one ruleset. A win that every side shares is a draw."""

    ruleset: str
    wins: int
    draws: int
    losses: int


class Profile(Struct, frozen=True):
    """What anyone may know of a player."""

    id: str
    name: str
    guest: Guest
    suspended: bool
    created_at: Time
    record: Annotated[list[PlayerRecord], Meta(description="One for each ruleset in which it has finished a game.")]
    ratings: Annotated[list[ShownRating], Meta(description="One for each ruleset in which it is rated.")]


def profile(backend: Backend, name: str) -> Profile:
    store = backend.store
    player = named_player(store, name)
    record = [PlayerRecord(ruleset, **counts) for ruleset, counts in players.record_of(store, player.id).items()]
    suspended = players.is_suspended(store, player.id)
    return Profile(
        player.id, player.name, player.guest, suspended, player.created_at, record, ratings_of(store, player)
    )


def set_suspended(backend: Backend, caller: Caller, name: str, suspended: bool) -> Profile:
    authorize(caller.actor, OPERATE, None)
    players.set_suspended(backend.store, named_player(backend.store, name).id, suspended)
    return profile(backend, name)

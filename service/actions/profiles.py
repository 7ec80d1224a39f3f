"""Players' public profiles, and their suspension by the operator."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.callers import Caller, invalid_token
from service.actions.players import Guest, named_player
from service.actions.ratings import ShownRating, ratings_of
from service.domain.access import authorize
from service.domain.access.server import OPERATE
from service.store import players
from service.store.players import Player
from service.store.store import Store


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
    owner: Annotated[str | None, Meta(description="For a bot, its owner's name.")] = None


def profile(backend: Backend, name: str) -> Profile:
    return profile_of(backend, named_player(backend.store, name))


def own_player(store: Store, caller: Caller) -> Player:
    """It is found by id, because a ticket keeps the name that the player had when it was made."""
    if not (player := players.find_player_by_id(store, caller.as_player().player)):
        raise invalid_token()
    return player


def profile_of(backend: Backend, player: Player) -> Profile:
    store = backend.store
    record = [PlayerRecord(ruleset, **counts) for ruleset, counts in players.record_of(store, player.id).items()]
    suspended = players.is_suspended(store, player.id)
    owner = player.owner and players.names_of(store, [player.owner]).get(player.owner)
    ratings = ratings_of(store, player)
    return Profile(player.id, player.name, player.guest, suspended, player.created_at, record, ratings, owner)


def set_suspended(backend: Backend, caller: Caller, name: str, suspended: bool) -> Profile:
    authorize(caller.actor, OPERATE, None)
    players.set_suspended(backend.store, named_player(backend.store, name).id, suspended)
    return profile(backend, name)

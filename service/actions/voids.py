"""The operator voids the rated games of a player or a tournament, and can lift that again."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.players import named_player
from service.actions.tournaments.steps import head_of
from service.domain.access import authorize
from service.domain.access.server import OPERATE
from service.domain.games import RULESETS
from service.domain.voids import Void
from service.store import queues
from service.store.players import names_of
from service.store.ratings import load_edition
from service.store.store import Store
from service.store.voids import load_voids, voids_write


class VoidList(Struct, frozen=True):
    """Every void, newest first."""

    items: list[Void]
    recomputing: Annotated[
        list[str], Meta(description="The rulesets whose ratings are being worked out again, and are shown as before.")
    ]


def list_voids(backend: Backend, caller: Caller) -> VoidList:
    authorize(caller.actor, OPERATE, None)
    store = backend.store
    voids, _ = load_voids(store)
    stale = [id for id, version in voids.versions.items() if load_edition(store, id)[0].voids_version != version]
    names = names_of(store, list(voids.by_id))
    items = [replace(void, name=names.get(void.id, void.name)) for void in voids.by_id.values()]
    return VoidList(sorted(items, key=lambda void: void.at, reverse=True), stale)


def void_player(backend: Backend, caller: Caller, name: str) -> VoidList:
    """Void the player's games so far. Doing it again takes in those that were made since."""
    authorize(caller.actor, OPERATE, None)
    player = named_player(backend.store, name)
    _change(backend.store, player.id, Void("player", player.id, player.name, backend.store.now().date), RULESETS)
    return list_voids(backend, caller)


def void_tournament(backend: Backend, caller: Caller, id: str) -> VoidList:
    authorize(caller.actor, OPERATE, None)
    terms = head_of(backend, id).tournament.terms
    _change(backend.store, id, Void("tournament", id, terms.name, backend.store.now().date), [terms.ruleset])
    return list_voids(backend, caller)


def lift_player_void(backend: Backend, caller: Caller, name: str) -> VoidList:
    authorize(caller.actor, OPERATE, None)
    _lift(backend.store, named_player(backend.store, name).id)
    return list_voids(backend, caller)


def lift_tournament_void(backend: Backend, caller: Caller, id: str) -> VoidList:
    authorize(caller.actor, OPERATE, None)
    if not _lift(backend.store, id):
        head_of(backend, id)  # refuses an unknown id. A voided tournament need not exist any more.
    return list_voids(backend, caller)


def _lift(store: Store, id: str) -> bool:
    """False if there was no such void, as when the request is a repeat."""
    voids, _ = load_voids(store)
    if id in voids.by_id:
        _change(store, id, None, voids.versions)
    return id in voids.by_id


def _change(store: Store, id: str, void: Void | None, rulesets: Collection[str]) -> None:
    now = store.now().wall
    while True:
        voids, rev = load_voids(store)
        write = voids_write(voids.changed(id, void, rulesets), rev)
        for ruleset in rulesets:
            write.schedule(queues.RATINGS, ruleset, now, notify=True)
        if store.commit([write])[0]:
            return

"""The operator's voids. They are few, so they are one record."""

from msgspec import msgpack

from service.domain.game import AnyGame
from service.domain.voids import Voids
from service.store.store import Store
from service.store.write import Write

VOIDS = "gn:voids"


def load_voids(store: Store) -> tuple[Voids, bytes]:
    """The voids and their revision."""
    rev, record = store.execute("HMGET", VOIDS, "rev", "record")
    return (msgpack.decode(record, type=Voids), rev) if record else (Voids(), b"")


def with_voids(store: Store, game: AnyGame) -> AnyGame:
    """The game as it is shown: marked if the operator has voided it."""
    return load_voids(store)[0].applied_to(game) if game.counts else game


def voids_write(voids: Voids, rev: bytes) -> Write:
    return Write().put(VOIDS, rev, msgpack.encode(voids))

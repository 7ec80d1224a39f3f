"""Getting a broken game out of play, for the operator. Its original record is kept under `gn:unreadable:ID`."""

from msgspec import DecodeError
from msgspec.structs import replace

from service.domain.game import AnyGame
from service.store.codec import decode_without_rules, encode
from service.store.games import game_key
from service.store.store import Store
from service.store.write import Write

_NO_RULES = 0
"""No rules have this version, so the game is treated like one whose plug-in has been removed."""


def salvage(store: Store, id: str) -> bool:
    """Detach the game from its rules, so that it can be aborted. If it is too damaged for that, remove it: False."""
    rev, record = store.execute("HMGET", game_key(id), "rev", "record")
    write = Write(commands=[("SET", f"gn:unreadable:{id}", record or b"", "NX")])
    try:
        game: AnyGame = replace(decode_without_rules(record or b""), rules_version=_NO_RULES)
    except DecodeError:
        write.commands.append(("DEL", game_key(id)))
        store.commit([write])
        return False
    store.commit([write.put(game_key(id), rev, encode(game))])
    return True

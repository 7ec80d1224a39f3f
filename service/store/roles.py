"""Each player's roles, by the id of the group: a club, one of its teams, or the entrants of a private contest."""

from typing import cast

from service.domain.access import Role
from service.store.store import Store
from service.store.write import Write


def _key(player: str) -> str:
    return f"gn:roles:{player}"


def role_write(player: str, group: str, role: Role | None) -> Write:
    """Give the player this role in the group, or with None take them out of it."""
    return Write(commands=[("HSET", _key(player), group, role) if role else ("HDEL", _key(player), group)])


class Roles:
    """An actor's `role_in`. Each role is read when a rule first asks for it, so a move reads none."""

    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._known: dict[str, Role | None] = {}

    def __call__(self, group: str) -> Role | None:
        if group not in self._known:
            role = self._store.execute("HGET", _key(self._player), group)
            self._known[group] = cast(Role, role.decode()) if role else None
        return self._known[group]

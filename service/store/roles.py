"""Each player's roles, by the id of the group: a club, one of its teams, or the entrants of a private contest.

Some roles follow from others, and `lua/find_role.lua` works them out:

- A bot is a member wherever its owner has a role, except in teams. A team's bot is so only in the team's club, or its
  token would show the teammates the owner's other clubs.
- An owner is a member of the private contests that their bots have entered.
- A bot's id stands for the team that maintains it.
"""

from typing import cast

from service.domain.access import Role
from service.store.store import Store
from service.store.write import Write


def _key(player: str) -> str:
    return f"gn:roles:{player}"


def role_write(player: str, group: str, role: Role | None) -> Write:
    """Give the player this role in the group, or with None take them out of it."""
    return Write(commands=[("HSET", _key(player), group, role) if role else ("HDEL", _key(player), group)])


def bot_owner_write(bot: str, owner: str) -> Write:
    return Write(commands=[("HSET", _key(bot), "owner", owner)])


def bot_team_write(bot: str, team: str | None) -> Write:
    """Let the group `team` maintain the bot, or with None its owner alone."""
    return Write(commands=[("HSET", _key(bot), "team", team) if team else ("HDEL", _key(bot), "team")])


def team_of_bot(store: Store, bot: str) -> str | None:
    team = store.execute("HGET", _key(bot), "team")
    return team.decode() if team else None


def groups_of(store: Store, player: str) -> list[str]:
    """The groups in which a person has a role of their own."""
    return [group.decode() for group in store.execute("HKEYS", _key(player))]


class Roles:
    """An actor's `role_in`. Each role is read when a rule first asks for it, so a move reads none."""

    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._known: dict[str, Role | None] = {}

    def __call__(self, group: str) -> Role | None:
        if group not in self._known:
            role = self._store.run_script("find_role", self._player, group)
            self._known[group] = cast(Role, role.decode()) if role else None
        return self._known[group]

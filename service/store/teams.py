"""Which bot each team of a club maintains. Change it only in a commit that also guards the club."""

from collections.abc import Iterable

from service.store.hosting.bots import load_bot
from service.store.roles import bot_team_write, groups_of
from service.store.store import Store
from service.store.tokens import revocation_write, tokens_of
from service.store.write import Write


def _key(group: str) -> str:
    return f"gn:team-bot:{group}"


def team_bots(store: Store, groups: Iterable[str]) -> dict[str, str]:
    """The id of the bot of each of these teams that has one."""
    wanted = list(set(groups))
    bots = store.execute("MGET", *map(_key, wanted)) if wanted else []
    return {group: bot.decode() for group, bot in zip(wanted, bots, strict=True) if bot}


def team_bots_of(store: Store, player: str) -> list[str]:
    """The ids of the bots of all the teams that the player is in."""
    return sorted(team_bots(store, groups_of(store, player)).values())


def sharing_write(group: str, bot: str) -> Write:
    return Write(commands=[("SET", _key(group), bot)]).add(bot_team_write(bot, group))


def release_write(store: Store, group: str, bot: str) -> Write:
    """Leave the bot to its owner. Teammates' tokens for it end, since it will now see all of its owner's clubs."""
    write = Write(commands=[("DEL", _key(group))]).add(bot_team_write(bot, None))
    stored = load_bot(store, bot)
    for token in tokens_of(store, bot):
        if not (stored and token.maker == stored.bot.owner):
            write.add(revocation_write(store, bot, token.id))
    return write

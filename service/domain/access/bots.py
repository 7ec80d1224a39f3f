"""Who may manage a bot, and who may challenge it. Anybody may see that it exists, and list its versions."""

from msgspec import Struct

from service.domain.access import Action, Actor
from service.domain.errors import Forbidden
from service.domain.hosting.bots import Bot


class Challenge(Struct, frozen=True):
    bot: Bot
    by_guest: bool


def maintains(actor: Actor, bot: str, owner: str) -> bool:
    """Whether the actor owns the bot with this id, or is in the team with which its owner shares it."""
    return actor.is_player(owner) or actor.role_in(bot) is not None


def _manages(actor: Actor, bot: Bot) -> bool:
    return maintains(actor, bot.id, bot.owner)


def _may_challenge(actor: Actor, challenge: Challenge) -> bool:
    bot = challenge.bot
    if _manages(actor, bot) or actor.player in bot.listed or bot.challengers == "anyone":
        return True
    return bot.challengers == "named" and not challenge.by_guest


def _not_yours(bot: Bot) -> Forbidden:
    return Forbidden("not_your_bot", f"{bot.name} belongs to {bot.owner_name}, and only its owner or team may do this.")


def _no_challenge(challenge: Challenge) -> Forbidden:
    whom = "named players, not guests" if challenge.bot.challengers == "named" else "players whom its owner lists"
    return Forbidden("challenge_refused", f"{challenge.bot.name} takes challenges only from {whom}.")


MANAGE_BOT: Action[Bot] = Action(_manages, _not_yours)
"""Upload and choose its versions, make its tokens, enter it in contests, and choose who may challenge it."""

INSPECT_BOT: Action[Bot] = Action(lambda actor, bot: actor.operator or _manages(actor, bot), _not_yours)
"""Read its source, its logs and its faults, and retire a version."""

CHALLENGE_BOT: Action[Challenge] = Action(_may_challenge, _no_challenge)

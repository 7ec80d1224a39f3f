"""Seating a hosted bot. Games, tournaments and ladders all do it through `hosted_seat`."""

from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.hosting.bots import version_of
from service.actions.hosting.status import require_approval, require_cpu_budget, require_hosting
from service.domain.access import authorize, may
from service.domain.access.bots import CHALLENGE_BOT, MANAGE_BOT, Challenge
from service.domain.errors import Conflict
from service.domain.game import Hosted, Seat
from service.domain.hosting.bots import Bot, Version, require_ready
from service.store.hosting.owners import challenges_account
from service.store.players import is_suspended


def hosted_seat(
    backend: Backend,
    bot: Bot,
    ruleset: str,
    version: int | None = None,
    *,
    cpu_seconds: float | None = None,
    account: str | None = None,
    even_if_retired: bool = False,
) -> Seat:
    """A seat that the workers will play with this version, or else the current one. Refuses if it cannot play.

    `cpu_seconds` is the allowance for each turn, by default the server's. `account` is charged for the CPU time: an
    owner's id, or None where a contest has a budget of its own. Whether anybody consents is for the caller to check.
    """
    require_hosting(backend)
    if not (number := version or bot.current):
        raise Conflict("version_not_ready", f"{bot.name} has no current version. Its owner can upload or choose one.")
    chosen = version_of(backend.store, bot, number)
    if not (even_if_retired and chosen.status == "retired"):
        require_ready(bot, chosen)
    if chosen.ruleset not in (None, ruleset):
        raise Conflict("wrong_ruleset", f"Version {number} of {bot.name} plays {chosen.ruleset}, not {ruleset}.")
    if is_suspended(backend.store, bot.id) or is_suspended(backend.store, bot.owner):
        raise Conflict("bot_suspended", f"The operator has suspended {bot.name} or its owner.")
    require_approval(backend, bot.owner, bot.owner_name)
    return seat_of(bot, chosen, cpu_seconds or backend.settings.turn_cpu_seconds, account)


def seat_of(bot: Bot, version: Version, cpu_seconds: float, account: str | None) -> Seat:
    """The seat, with nothing checked. Only a trial game may seat a version that is not ready."""
    hosted = Hosted(
        version=version.number, digest=version.digest, owner=bot.owner, allowance=cpu_seconds, account=account
    )
    return Seat(name=bot.name, player=bot.id, hosted=hosted, label=version.label or None)


def challenged_seat(backend: Backend, caller: Caller, bot: Bot, ruleset: str, version: int | None) -> Seat:
    """A hosted bot's seat in a game that the caller creates."""
    actor = caller.actor
    authorize(actor, CHALLENGE_BOT, Challenge(bot, by_guest=caller.as_player().guest))
    if version not in (None, bot.current):
        authorize(actor, MANAGE_BOT, bot)  # or a rival could pick its weakest version for a rated game
    if may(actor, MANAGE_BOT, bot):
        account, whose = bot.owner, f"The bots of {bot.owner_name} have"
    else:
        account, whose = challenges_account(bot.owner), f"Challenges to the bots of {bot.owner_name} have"
    seat = hosted_seat(backend, bot, ruleset, version, account=account)
    require_cpu_budget(backend, account, whose)
    return seat

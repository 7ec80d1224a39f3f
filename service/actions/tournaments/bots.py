"""Bots in tournaments: their owners act for them, and a hosted bot's version is fixed at the start."""

from collections.abc import Iterable

from msgspec.structs import replace

from service.actions.backend import Backend
from service.actions.hosting.seats import hosted_seat
from service.actions.hosting.status import require_cpu_budget
from service.domain.access import Actor, authorize, may
from service.domain.access.bots import MANAGE_BOT, maintains
from service.domain.errors import Invalid, Refusal
from service.domain.game import Seat
from service.domain.hosting.bots import Bot
from service.domain.tournaments.ledger import Ledger
from service.domain.tournaments.model import Member, Tournament
from service.store.hosting.bots import load_bot
from service.store.hosting.owners import challenges_account


def acting_for(actor: Actor, members: Iterable[Member]) -> Actor:
    """The actor in the place of one of these members that is their bot, unless they are a member themselves."""
    members = list(members)
    if not any(actor.is_player(member.player) for member in members):
        for member in members:
            if member.player and member.owner and maintains(actor, member.player, member.owner):
                return replace(actor, player=member.player)
    return actor


def _bot_of(backend: Backend, member: Member) -> Bot | None:
    stored = load_bot(backend.store, member.player) if member.player and member.owner else None
    return stored.bot if stored else None


def _account(tournament: Tournament, bot: Bot) -> str:
    return bot.owner if tournament.organiser.player == bot.owner else challenges_account(bot.owner)


def _seat(backend: Backend, tournament: Tournament, bot: Bot, version: int | None) -> Seat:
    terms = tournament.terms
    return hosted_seat(
        backend, bot, terms.ruleset, version, cpu_seconds=terms.cpu_seconds, account=_account(tournament, bot)
    )


def as_entered(backend: Backend, actor: Actor, tournament: Tournament, member: Member, version: int | None) -> Member:
    """A member that the actor is entering. A bot of their own needs no accepting, but must be able to play."""
    bot = _bot_of(backend, member)
    if bot is None:
        if version:
            raise Invalid("version", f"Only a hosted bot has versions, and {member.name} is none.")
        return member
    if version:
        authorize(actor, MANAGE_BOT, bot)
    if not may(actor, MANAGE_BOT, bot):
        return member
    if bot.current or version:
        _seat(backend, tournament, bot, version)
        if _account(tournament, bot) == bot.owner:
            require_cpu_budget(backend, bot.owner, f"The bots of {bot.owner_name} have")
    return replace(member, accepted=True, version=version)


def pin_version(backend: Backend, ledger: Ledger, member: Member) -> Member:
    """The member with the version that will play all its games. A bot that cannot be hosted stays remote."""
    bot = None if member.hosted else _bot_of(backend, member)
    if bot is None or not (bot.current or member.version):
        return member
    try:
        seat = _seat(backend, ledger.tournament, bot, member.version)
    except Refusal as refusal:
        ledger.log("bot_not_hosted", f"{member.name} is not hosted, and so must play remotely. {refusal.detail}")
        return member
    return replace(member, hosted=seat.hosted, label=seat.label)

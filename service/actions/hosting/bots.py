"""Making, finding and steering bots."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.pages import Cursor
from service.actions.players import checked_name, named_player
from service.actions.tokens import AccessToken, make_token
from service.domain.access import Action, Actor, authorize, may
from service.domain.access.bots import INSPECT_BOT, MANAGE_BOT
from service.domain.errors import Conflict, Forbidden, Invalid, TooMany
from service.domain.game import Now
from service.domain.hosting.bots import Bot, Version, no_such_bot, no_such_version, require_ready
from service.store import players, tokens
from service.store.hosting import bots as stored_bots
from service.store.hosting.bots import StoredBot, bot_write, load_bot, load_versions
from service.store.ids import new_id
from service.store.players import Player
from service.store.store import Store
from service.store.teams import team_bots_of
from service.store.tokens import Token
from service.store.write import Write

T = TypeVar("T")


class ShownBot(Struct, frozen=True):
    """A player that has an owner."""

    id: Annotated[str, Meta(description="Its id as a player.")]
    name: str
    owner: Annotated[str, Meta(description="The name of the player who owns it.")]
    created_at: Time
    hosted: Annotated[bool, Meta(description="It has a current version, so the server plays its seats.")]
    current_version: int | None
    versions: Annotated[int, Meta(description="How many have been uploaded.")]
    ruleset: Annotated[str | None, Meta(description="The game that its current version plays, if it names one.")]
    challengers: Annotated[str, Meta(description="Who may seat it: `anyone`, `named` players or `listed` ones.")]
    listed: Annotated[list[str] | None, Meta(description="The players who always may. Shown to its owner only.")]
    mine: Annotated[bool, Meta(description="Whether the caller may manage it.")]


class BotPage(Struct, frozen=True):
    """One owner's bots, oldest first."""

    items: list[ShownBot]
    next: Cursor


def find_bot(store: Store, name: str) -> Bot | None:
    player = players.find_player(store, name)
    stored = load_bot(store, player.id) if player and player.owner else None
    return stored.bot if stored else None


def named_bot(store: Store, name: str) -> Bot:
    if not (bot := find_bot(store, name)):
        raise no_such_bot(name)
    return bot


def authorized_bot(backend: Backend, caller: Caller, name: str, action: Action[Bot]) -> Bot:
    caller.signed_in()
    bot = named_bot(backend.store, name)
    authorize(caller.actor, action, bot)
    return bot


def version_of(store: Store, bot: Bot, number: int) -> Version:
    if not (found := load_versions(store, bot.id, [number])):
        raise no_such_version(bot, number)
    return found[0]


def change_bot(store: Store, id: str, edit: Callable[[StoredBot, Now], tuple[Write, T]]) -> T:
    """Commit the write that `edit` gives, and return its other answer. It is run again after a lost race."""
    while True:
        if not (stored := load_bot(store, id)):
            raise no_such_bot(id)
        write, outcome = edit(stored, store.now())
        if store.commit([write])[0]:
            return outcome


def show_bot(store: Store, bot: Bot, actor: Actor) -> ShownBot:
    return ShownBot(
        id=bot.id,
        name=bot.name,
        owner=bot.owner_name,
        created_at=bot.created_at,
        hosted=bot.current is not None,
        current_version=bot.current,
        versions=bot.versions,
        ruleset=version_of(store, bot, bot.current).ruleset if bot.current else None,
        challengers=bot.challengers,
        listed=list(players.names_of(store, list(bot.listed)).values()) if may(actor, INSPECT_BOT, bot) else None,
        mine=may(actor, MANAGE_BOT, bot),
    )


def would_be_owner(store: Store, caller: Caller) -> Token:
    """The caller's token, if they may own bots."""
    me = caller.as_player()
    if me.guest or load_bot(store, me.player):
        raise Forbidden("cannot_own_bots", "A guest or a bot cannot own bots. Sign up with a name of your own.")
    return me


def own_bot(backend: Backend, caller: Caller, name: str) -> Bot:
    """The bot of this name that the caller manages. It is made if the name is free."""
    store, settings, me = backend.store, backend.settings, would_be_owner(backend.store, caller)
    while not (bot := find_bot(store, name)) or not may(caller.actor, MANAGE_BOT, bot):
        chosen, now = checked_name(settings, name), store.now()
        if players.is_name_taken(store, chosen) and find_bot(store, name) == bot:
            detail = f"The name {chosen!r} is taken. A bot is a player, so it needs a name of its own."
            raise Conflict("name_taken", detail, field="name")
        if stored_bots.count_bots(store, me.player) >= settings.max_bots:
            detail = f"One owner's bots are limited to {settings.limit('max_bots')}. Upload to one that you have."
            raise TooMany("too_many_bots", detail, retry_after=3600)
        player = Player(new_id(now), chosen, False, now.date, owner=me.player)
        new = Bot(id=player.id, name=chosen, owner=me.player, owner_name=me.name, created_at=now.date)
        if store.commit([players.player_write(player).add(bot_write(None, new, now))])[0]:
            return new
    return bot


def create_bot(backend: Backend, caller: Caller, name: str) -> ShownBot:
    return show_bot(backend.store, own_bot(backend, caller, name), caller.actor)


def read_bot(backend: Backend, caller: Caller, name: str) -> ShownBot:
    return show_bot(backend.store, named_bot(backend.store, name), caller.actor)


def list_bots(backend: Backend, caller: Caller, owner: str | None) -> BotPage:
    store = backend.store
    id = caller.as_player().player if owner in (None, "me") else named_player(store, owner or "").id
    bots = {bot.id: bot for bot in stored_bots.bots_of(store, id)}
    if owner is None:  # one's own list also has the bots of one's teams
        bots |= {shared: stored.bot for shared in team_bots_of(store, id) if (stored := load_bot(store, shared))}
    return BotPage([show_bot(store, bot, caller.actor) for bot in bots.values()], None)


def update_bot(backend: Backend, caller: Caller, name: str, requested: dict[str, Any]) -> ShownBot:
    """`requested` may hold `challengers`, `listed` and `current_version`."""
    store, bot = backend.store, authorized_bot(backend, caller, name, MANAGE_BOT)
    changes = {}
    if "challengers" in requested:
        changes["challengers"] = requested["challengers"]
    if "listed" in requested:
        changes["listed"] = _ids_of(store, requested["listed"])
    if "current_version" in requested:
        changes["current"] = requested["current_version"]

    def edit(stored: StoredBot, now: Now) -> tuple[Write, Bot]:
        if number := changes.get("current"):
            require_ready(bot, version_of(store, bot, number))
        changed = replace(stored.bot, **changes)
        return bot_write(stored, changed, now), changed

    return show_bot(store, change_bot(store, bot.id, edit), caller.actor)


def _ids_of(store: Store, names: Sequence[str]) -> tuple[str, ...]:
    found = []
    for index, name in enumerate(names):
        if not (player := players.find_player(store, name)):
            raise Invalid(f"listed[{index}]", f"There is no player named {name!r}.")
        found.append(player.id)
    return tuple(dict.fromkeys(found))


def make_bot_token(backend: Backend, caller: Caller, name: str) -> AccessToken:
    """A token with which to run the bot remotely. It replaces the bot's earlier tokens."""
    store, bot = backend.store, authorized_bot(backend, caller, name, MANAGE_BOT)
    store.commit([tokens.revocation_write(store, bot.id, old.id) for old in tokens.tokens_of(store, bot.id)])
    as_bot = replace(caller.signed_in(), player=bot.id, name=bot.name, maker=caller.player)
    return make_token(backend, Caller(caller.address, as_bot), "token", f"made by {caller.actor.name}")

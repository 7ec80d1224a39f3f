"""Uploading, reading, labelling and retiring a bot's versions."""

from collections.abc import Callable
from typing import Annotated

from gevent import get_hub
from msgspec import Meta, Struct
from msgspec.structs import replace

from gamenight.kit.schema import Time
from gamenight.programs.errors import BadProgram
from gamenight.programs.package import Package, PackageLimits, read_upload
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.hosting.bots import (
    authorized_bot,
    change_bot,
    find_bot,
    named_bot,
    own_bot,
    version_of,
    would_be_owner,
)
from service.actions.hosting.status import require_approval, require_cpu_budget, require_hosting
from service.actions.pages import Cursor
from service.actions.quotas import charge_storage
from service.actions.waiting import long_poll
from service.archive import hosting as rows
from service.domain.access import Actor, authorize, may
from service.domain.access.bots import INSPECT_BOT, MANAGE_BOT
from service.domain.errors import Conflict, Invalid, Refusal, TooMany, Unprocessable
from service.domain.game import Now
from service.domain.games import find_ruleset
from service.domain.hosting.bots import Bot, Version
from service.settings import Settings
from service.store import queues
from service.store.hosting import owners
from service.store.hosting.bots import StoredBot, bot_topic, bot_write, load_versions
from service.store.idempotency import IdempotencyKey
from service.store.write import Write

_OWNER_ONLY = "Shown to the owner only."


class BotVersion(Struct, frozen=True):
    """One upload of a bot. Its files never change."""

    bot: Annotated[str, Meta(description="The bot's name.")]
    version: Annotated[int, Meta(description="1, 2, 3 and so on.")]
    status: Annotated[
        str, Meta(description="`building`, then `trial`, then `ready` or `failed`. Its owner may make it `retired`.")
    ]
    current: Annotated[bool, Meta(description="Whether it takes the bot's new seats.")]
    label: str
    parent: Annotated[int | None, Meta(description="The version that was current when this one was uploaded.")]
    language: str
    ruleset: Annotated[str | None, Meta(description="The one game that it plays; null if it may sit at any.")]
    created_at: Time
    size: Annotated[int, Meta(description="Of its files, in bytes.")]
    digest: Annotated[str | None, Meta(description=f"The same for the same files. {_OWNER_ONLY}")]
    trial_game: Annotated[str | None, Meta(description=f"The id of its trial game. {_OWNER_ONLY}")]
    error: Annotated[str | None, Meta(description=f"Why it failed. {_OWNER_ONLY}")]
    build_log: Annotated[str | None, Meta(description=f"The compiler's words. {_OWNER_ONLY} Null in lists.")] = None


class BotVersionPage(Struct, frozen=True):
    """Versions, newest first."""

    items: list[BotVersion]
    next: Cursor


class Upload(Struct, frozen=True):
    filename: str = "bot.zip"
    label: str = ""
    ruleset: str | None = None


def build_id(bot: Bot, version: Version) -> str:
    """A version's id in the queue of builds."""
    return f"{bot.id}:{version.number}"


def package_limits(settings: Settings) -> PackageLimits:
    return PackageLimits(settings.max_upload_bytes, settings.max_upload_files)


def _show(bot: Bot, version: Version, actor: Actor) -> BotVersion:
    is_own = may(actor, INSPECT_BOT, bot)
    return BotVersion(
        bot=bot.name,
        version=version.number,
        status=version.status,
        current=version.number == bot.current,
        label=version.label,
        parent=version.parent,
        language=version.language,
        ruleset=version.ruleset,
        created_at=version.created_at,
        size=version.size,
        digest=version.digest if is_own else None,
        trial_game=version.trial_game if is_own else None,
        error=version.error if is_own else None,
    )


def upload_version(
    backend: Backend,
    caller: Caller,
    name: str,
    upload: Upload,
    read_data: Callable[[], bytes],
    key_for: Callable[[object], IdempotencyKey],
) -> BotVersion:
    """Store a version and have it built. The bot is made if it is new. The data is read only if it is welcome."""
    store, me = backend.store, would_be_owner(backend.store, caller)
    if bot := find_bot(store, name):
        authorize(caller.actor, MANAGE_BOT, bot)
    archive = require_hosting(backend)
    _admit_upload(backend, *((bot.owner, bot.owner_name) if bot else (me.player, me.name)))
    store.disk.check()
    package, digest, source = _unpack_in_thread(upload.filename, read_data(), package_limits(backend.settings))
    ruleset, idempotency = _ruleset_of(package, upload), key_for([upload, digest])
    charge = charge_storage(backend, me, len(source))
    bot = own_bot(backend, caller, name)
    archive.write(rows.save_source, bot.id, digest, source)

    def edit(stored: StoredBot, now: Now) -> tuple[Write, BotVersion]:
        bot = stored.bot
        if made := idempotency.previous_result(store):
            return Write(), _show(bot, version_of(store, bot, int(made)), caller.actor)
        version = Version(
            number=bot.versions + 1,
            parent=bot.current,
            digest=digest,
            language=package.manifest.language,
            size=sum(map(len, package.files.values())),
            created_at=now.date,
            ruleset=ruleset,
            label=upload.label,
        )
        write = bot_write(stored, replace(bot, versions=version.number), now, version)
        write.schedule(queues.BUILDS, build_id(bot, version), now.wall, bot.owner, notify=True)
        write.add(charge).add(idempotency.record(str(version.number)))
        return write, _show(bot, version, caller.actor)

    return change_bot(store, bot.id, edit)


def _admit_upload(backend: Backend, owner: str, name: str) -> None:
    """Count the upload before it is read, so that refused uploads and uploads sent all at once are limited too."""
    store, settings = backend.store, backend.settings
    require_approval(backend, owner, name)
    require_cpu_budget(backend, owner, f"The bots of {name} have")
    store.commit([owners.upload_write(owner)])
    if (used := owners.uploads_used(store, owner)).amount > settings.max_uploads_per_hour:
        detail = f"One owner's uploads in an hour are limited to {settings.limit('max_uploads_per_hour')}."
        raise TooMany("too_many_uploads", detail, retry_after=used.seconds_left)


def _unpack_in_thread(filename: str, data: bytes, limits: PackageLimits) -> tuple[Package, str, bytes]:
    """The package, its digest and its zip. Inflating and hashing megabytes would hold up the other requests."""

    def unpack() -> tuple[Package, str, bytes] | BadProgram:
        try:
            package = read_upload(filename, data, limits)
        except BadProgram as error:  # gevent would log it as a failure
            return error
        return package, package.digest(), package.to_zip()

    unpacked: tuple[Package, str, bytes] | BadProgram = get_hub().threadpool.apply(unpack)
    if isinstance(unpacked, BadProgram):
        raise Unprocessable("invalid_bot", str(unpacked))
    return unpacked


def _ruleset_of(package: Package, upload: Upload) -> str | None:
    named = package.manifest.ruleset
    if named and upload.ruleset not in (None, named):
        raise Invalid("ruleset", f"The bot's files say that it plays {named}, not {upload.ruleset}.")
    try:
        return find_ruleset(ruleset).id if (ruleset := named or upload.ruleset) else None
    except Refusal as refusal:
        raise Unprocessable("invalid_bot", refusal.detail) from None


def read_version(backend: Backend, caller: Caller, name: str, number: int, wait: float) -> BotVersion:
    """With `wait`, hold the answer while the version is being built and tried."""
    store = backend.store

    def read() -> tuple[Bot, Version]:
        version = version_of(store, named_bot(store, name), number)
        return named_bot(store, name), version  # read the bot last, so that it shows a version that became current

    topic = bot_topic(named_bot(store, name).id)
    bot, version = long_poll(backend, caller, topic, wait, read, lambda found: not found[1].pending)
    shown = _show(bot, version, caller.actor)
    if backend.archive and may(caller.actor, INSPECT_BOT, bot):
        return replace(shown, build_log=backend.archive.read(rows.load_build_log, bot.id, version.digest))
    return shown


def list_versions(backend: Backend, caller: Caller, name: str, before: int | None, limit: int) -> BotVersionPage:
    bot = named_bot(backend.store, name)
    newest = bot.versions if before is None else min(bot.versions, before - 1)
    numbers = range(newest, max(0, newest - limit), -1)
    items = [_show(bot, version, caller.actor) for version in load_versions(backend.store, bot.id, numbers)]
    return BotVersionPage(items, str(numbers[-1]) if newest > limit else None)


def read_source(backend: Backend, caller: Caller, name: str, number: int) -> bytes:
    """A zip of the files that were uploaded."""
    bot = authorized_bot(backend, caller, name, INSPECT_BOT)
    version = version_of(backend.store, bot, number)
    assert backend.archive, "a store that has versions has an archive"
    return backend.archive.read(rows.load_source, bot.id, version.digest)


def label_version(backend: Backend, caller: Caller, name: str, number: int, label: str) -> BotVersion:
    def edit(stored: StoredBot, now: Now) -> tuple[Write, BotVersion]:
        version = replace(version_of(backend.store, stored.bot, number), label=label)
        return bot_write(stored, stored.bot, now, version), _show(stored.bot, version, caller.actor)

    return change_bot(backend.store, authorized_bot(backend, caller, name, MANAGE_BOT).id, edit)


def retire_version(backend: Backend, caller: Caller, name: str, number: int) -> BotVersion:
    """It takes no new seat. Games and tournaments that have it already play on."""

    def edit(stored: StoredBot, now: Now) -> tuple[Write, BotVersion]:
        bot, version = stored.bot, version_of(backend.store, stored.bot, number)
        if version.pending:
            raise Conflict("version_not_ready", f"Version {number} is still being built or tried. Wait for that.")
        if bot.current == number:
            bot = replace(bot, current=None)
        version = replace(version, status="retired")
        return bot_write(stored, bot, now, version), _show(bot, version, caller.actor)

    return change_bot(backend.store, authorized_bot(backend, caller, name, INSPECT_BOT).id, edit)

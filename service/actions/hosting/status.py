"""Whether this server hosts bots, for whom, and within which limits."""

from typing import Annotated

from msgspec import Meta, Struct

from gamenight.programs.languages import LANGUAGES
from gamenight.programs.protocol import START_SECONDS
from service.actions.backend import Backend
from service.actions.callers import Caller
from service.actions.players import named_player
from service.archive.database import Archive
from service.domain.access import authorize
from service.domain.access.server import OPERATE
from service.domain.errors import Conflict, Forbidden, TooMany
from service.domain.hosting.logs import SEAT_LOG_BYTES, TURN_LOG_BYTES
from service.domain.referee import FAULTS_TO_FORFEIT
from service.sandbox.limits import BUILD_CPU_SECONDS, PLAY_LIMITS
from service.store.clubs import is_in_hosting_club
from service.store.hosting import owners
from service.store.hosting.reports import SandboxReport, read_report

_SWITCHED_OFF = SandboxReport(
    reason="The operator has switched hosting off.",
    remedy="Start the server with `--hosting approved` or `--hosting everyone`.",
)
_NO_ARCHIVE = SandboxReport(
    reason="This server has no archive in which to keep bots' files.",
    remedy="Start the API and the workers with `--archive-url`.",
)


class HostedLanguage(Struct, frozen=True):
    """A language that hosted bots may be written in."""

    id: str
    title: str
    version: str


class HostingLimits(Struct, frozen=True):
    """What one owner, upload, process and turn may use."""

    bots: Annotated[int, Meta(description="For one owner.")]
    uploads_per_hour: int
    cpu_seconds_per_day: Annotated[float, Meta(description="For one owner's builds and games together.")]
    upload_bytes: Annotated[int, Meta(description="Of an upload, and of its files once unpacked.")]
    upload_files: int
    build_cpu_seconds: float
    start_cpu_seconds: Annotated[float, Meta(description="For starting a process, besides its first turn's own.")]
    turn_cpu_seconds: Annotated[float, Meta(description="Unless a contest sets its own allowance.")]
    memory_mb: int
    threads: int
    disk_mb: Annotated[int, Meta(description="In `/tmp`.")]
    turn_log_bytes: int
    game_log_bytes: int
    faults_to_forfeit: int


class HostingAccount(Struct, frozen=True):
    """Where the caller stands."""

    approved: Annotated[bool, Meta(description="Whether the caller may upload, while hosting is available.")]
    uploads: Annotated[int, Meta(description="In the present hour of the budget.")]
    cpu_seconds: Annotated[float, Meta(description="In the present day of the budget.")]


class Hosting(Struct, frozen=True):
    """Whether and how this server hosts bots."""

    available: bool
    mode: Annotated[str, Meta(description="Whose bots: `approved` players', `everyone`'s with a name, or `off`.")]
    reason: Annotated[str | None, Meta(description="Why it is not available.")]
    remedy: Annotated[str | None, Meta(description="What the operator can do about that.")]
    languages: Annotated[list[HostedLanguage], Meta(description="Empty until a worker has tested its sandbox.")]
    limits: HostingLimits
    account: Annotated[HostingAccount | None, Meta(description="Null unless the caller is a player.")]


class Approval(Struct, frozen=True):
    """Whether the operator lets a player upload bots."""

    name: str
    approved: bool


def _report(backend: Backend) -> SandboxReport:
    """Until a worker has reported, hosting counts as available, and uploads wait in their queue."""
    if backend.settings.hosting == "off":
        return _SWITCHED_OFF
    if backend.archive is None:
        return _NO_ARCHIVE
    return read_report(backend.store) or SandboxReport()


def require_hosting(backend: Backend) -> Archive:
    """Refuse unless hosting is available. Gives the archive, which it needs."""
    report = _report(backend)
    if report.reason:
        raise Conflict("hosting_off", f"This server hosts no bots. {report.reason} For the operator: {report.remedy}")
    assert backend.archive
    return backend.archive


def is_approved(backend: Backend, owner: str) -> bool:
    store = backend.store
    return (
        backend.settings.hosting == "everyone" or owners.is_approved(store, owner) or is_in_hosting_club(store, owner)
    )


def require_approval(backend: Backend, owner: str, name: str) -> None:
    if not is_approved(backend, owner):
        detail = f"This server hosts only approved players' bots. Ask its operator to run `gamenight approve {name}`."
        raise Forbidden("approval_needed", detail)


def is_over_cpu_budget(backend: Backend, account: str) -> bool:
    return owners.cpu_used(backend.store, account).amount >= backend.settings.max_cpu_seconds_per_day


def require_cpu_budget(backend: Backend, account: str, whose: str) -> None:
    if is_over_cpu_budget(backend, account):
        detail = f"{whose} used a day's {backend.settings.limit('max_cpu_seconds_per_day')} seconds of CPU time."
        raise TooMany("cpu_budget", detail, retry_after=owners.cpu_used(backend.store, account).seconds_left)


def read_hosting(backend: Backend, caller: Caller) -> Hosting:
    store, settings, report = backend.store, backend.settings, _report(backend)
    limits = HostingLimits(
        bots=settings.max_bots,
        uploads_per_hour=settings.max_uploads_per_hour,
        cpu_seconds_per_day=settings.max_cpu_seconds_per_day,
        upload_bytes=settings.max_upload_bytes,
        upload_files=settings.max_upload_files,
        build_cpu_seconds=BUILD_CPU_SECONDS,
        start_cpu_seconds=START_SECONDS,
        turn_cpu_seconds=settings.turn_cpu_seconds,
        memory_mb=PLAY_LIMITS.memory_mb,
        threads=PLAY_LIMITS.threads,
        disk_mb=PLAY_LIMITS.disk_mb,
        turn_log_bytes=TURN_LOG_BYTES,
        game_log_bytes=SEAT_LOG_BYTES,
        faults_to_forfeit=FAULTS_TO_FORFEIT,
    )
    account = None
    if player := caller.player:
        approved = not caller.signed_in().guest and is_approved(backend, player)
        uploads, cpu = owners.uploads_used(store, player), owners.cpu_used(store, player)
        account = HostingAccount(approved, int(uploads.amount), cpu.amount)
    languages = [HostedLanguage(id, LANGUAGES[id].title, version) for id, version in report.languages.items()]
    return Hosting(not report.reason, settings.hosting, report.reason, report.remedy, languages, limits, account)


def set_approval(backend: Backend, caller: Caller, name: str, approved: bool) -> Approval:
    authorize(caller.actor, OPERATE, None)
    player = named_player(backend.store, name)
    backend.store.commit([owners.approval_write(player.id, approved)])
    return Approval(player.name, approved)

"""The process that tests this machine's sandbox, reports on it, and then builds the versions that are uploaded."""

import logging
import resource
import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from redis.exceptions import RedisError

from gamenight.programs.errors import BadProgram
from gamenight.programs.manifest import Manifest
from gamenight.programs.package import PackageLimits, read_upload
from service.actions.backend import Backend
from service.actions.hosting.bots import version_of
from service.actions.hosting.trials import conclude_build
from service.actions.hosting.versions import build_id
from service.actions.quotas import charge_player
from service.actions.work import TryLater
from service.archive import hosting as rows
from service.domain.errors import Refusal
from service.domain.games import find_ruleset
from service.domain.hosting.bots import Bot, Version
from service.sandbox import Sandbox, SandboxError, SandboxUnavailable, open_sandbox
from service.store import due, queues
from service.store.hosting import owners
from service.store.hosting.bots import load_bot
from service.store.hosting.reports import RENEW_SECONDS, SandboxReport, publish_report
from service.store.store import Store
from service.workers.hosting.files import empty_folder, hidden_folders, pack_built, unpack_built

_RETEST_SECONDS = 300
_ALREADY_CHECKED = PackageLimits(max_bytes=2**40, max_files=2**30)

log = logging.getLogger(__name__)


def await_sandbox(store: Store, scratch: Path) -> Sandbox:
    """Test the sandbox until it works. A thread keeps the API told of the latest finding."""
    latest: list[SandboxReport] = []

    def publish() -> None:
        with suppress(RedisError):
            publish_report(store, latest[-1])

    def keep_publishing() -> None:
        while True:
            publish()
            time.sleep(RENEW_SECONDS)

    while True:
        try:
            sandbox = open_sandbox(log.warning, hidden_folders(scratch))
            report = SandboxReport(dict(sandbox.languages))
        except SandboxUnavailable as error:
            sandbox, report = None, SandboxReport(reason=error.reason, remedy=error.remedy)
        is_first, latest[:] = not latest, [report]
        if is_first:
            threading.Thread(target=keep_publishing, daemon=True).start()
        if sandbox:
            return sandbox
        if is_first:
            log.warning("This machine hosts no bots. %s %s", report.reason, report.remedy)
        time.sleep(_RETEST_SECONDS)


class Builder:
    def __init__(self, sandbox: Sandbox, scratch: Path) -> None:
        self._sandbox = sandbox
        self._folder = empty_folder(scratch) / "bot"

    def build_versions(self, backend: Backend, ids: Sequence[str]) -> None:
        """The handler for the queue of builds."""
        for id in ids:
            bot_id, _, number = id.partition(":")
            if stored := load_bot(backend.store, bot_id):
                self._build_version(backend, stored.bot, version_of(backend.store, stored.bot, int(number)))
            else:
                due.remove_for_every_owner(backend.store, queues.BUILDS, [id])

    def _build_version(self, backend: Backend, bot: Bot, version: Version) -> None:
        ruleset, error, cpu_before = None, None, _cpu_of_children()
        try:
            with _keeping_lease(backend.store, build_id(bot, version), bot.owner):
                ruleset = self._start_once(self._build(backend, bot, version), version)
        except BadProgram as failure:
            error = str(failure)
        except Refusal as refusal:
            error = refusal.detail
        except (SandboxError, OSError) as ours:
            raise TryLater(ours) from ours
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)
        backend.store.commit([owners.cpu_write(bot.owner, _cpu_of_children() - cpu_before)])
        conclude_build(backend, bot.id, version.number, ruleset, error)

    def _build(self, backend: Backend, bot: Bot, version: Version) -> Manifest:
        """Leave the built bot in the folder and in the archive. The same files are built only once."""
        archive = backend.archive
        assert archive
        if built := archive.read(rows.load_built, bot.id, version.digest):
            return unpack_built(built, self._folder)
        package = read_upload("bot.zip", archive.read(rows.load_source, bot.id, version.digest), _ALREADY_CHECKED)
        build_log = self._sandbox.build(package, self._folder)
        built = pack_built(package.manifest, self._folder)
        charge = charge_player(backend, bot.owner, len(built))
        archive.write(rows.save_build, bot.id, version.digest, built, build_log)
        backend.store.commit([charge])
        return package.manifest

    def _start_once(self, manifest: Manifest, version: Version) -> str | None:
        """The game that the bot plays. A bot file that names none in plain text is started, and asked."""
        if version.ruleset or not manifest.bot_file:
            return version.ruleset
        with closing(self._sandbox.program(manifest, self._folder)) as program:
            if fault := (answer := program.start()).fault:
                raise BadProgram(f"It did not start. {fault.message}\n{answer.log}")
            return find_ruleset(program.ruleset).id if program.ruleset else None


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def _keeping_lease(store: Store, id: str, owner: str) -> Iterator[None]:
    """Renew the lease of a build while it runs. So a lease can be short, and a dead builder is soon replaced."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(queues.BUILDS.lease_seconds / 4):
            with suppress(RedisError):
                due.renew(store, queues.BUILDS, {id: owner})

    thread = threading.Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()

"""Building and running a bot's package in the sandbox."""

import os
import shutil
import stat
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from gamenight.programs.errors import BadProgram, BuildFailed, Fault
from gamenight.programs.languages import LANGUAGES
from gamenight.programs.manifest import Manifest
from gamenight.programs.package import Package, write_files
from gamenight.programs.process import Allowance, describe_exit
from gamenight.programs.protocol import START_SECONDS, Program
from service.sandbox.bubblewrap import SOURCE_FOLDER, Bubblewrap
from service.sandbox.limits import BUILD_CPU_SECONDS, BUILD_LIMITS, MB, PLAY_LIMITS, Limits
from service.sandbox.process import BuildProcess, SandboxedProcess

_BUILD_IDLE_SECONDS = 15


class Sandbox:
    """`open_sandbox` makes one. Threads may share it. Any method may raise `SandboxError`, which is no bot's fault."""

    def __init__(self, bubblewrap: Bubblewrap) -> None:
        self._bubblewrap = bubblewrap
        self.languages: Mapping[str, str] = {}
        """The languages that work here: the version of each, by its id."""

    def build(
        self, package: Package, folder: Path, limits: Limits = BUILD_LIMITS, cpu_seconds: float = BUILD_CPU_SECONDS
    ) -> str:
        """Make `folder` a bot that is ready to run, and return the build's log. Raises `BadProgram`.

        The folder appears whole or not at all. If another process has made it meanwhile, that one is kept.
        """
        manifest = package.manifest
        if manifest.tools and manifest.language not in self.languages:
            offered = ", ".join(LANGUAGES[language].title for language in self.languages)
            raise BadProgram(f"This server cannot run {manifest.conventions.title}. It has {offered}.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".building-", dir=folder.parent) as scratch:
            ready, log = Path(scratch, "source"), ""
            write_files(package.files, ready)
            if manifest.build:
                built, log = self._run_build(manifest.build, ready, limits, cpu_seconds)
                ready = Path(scratch, "built")
                write_files(built, ready)
            try:
                ready.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
        return log

    def program(
        self, manifest: Manifest, folder: Path, limits: Limits = PLAY_LIMITS, start_seconds: float = START_SECONDS
    ) -> Program:
        """The bot that `build` put in `folder`. It has no process until it is first asked for a move."""
        return Program(manifest, lambda: self.start(manifest.command(), folder, limits), start_seconds)

    def start(self, command: Sequence[str], folder: Path, limits: Limits = PLAY_LIMITS) -> SandboxedProcess:
        """Run a command with `folder` as its own, read-only."""
        return SandboxedProcess(self._bubblewrap.start(command, folder, limits, build=False), limits)

    def has_tool(self, name: str) -> bool:
        return shutil.which(name, path=self._bubblewrap.toolchains.search_path) is not None

    def _run_build(self, script: str, source: Path, limits: Limits, cpu_seconds: float) -> tuple[dict[str, bytes], str]:
        """The build works on a copy in memory, so it can write nothing to the host's disk."""
        command = ["/bin/sh", "-c", f'cp -R {SOURCE_FOLDER}/. . && exec /bin/sh -c "$0" </dev/null', script]
        with closing(BuildProcess(self._bubblewrap.start(command, source, limits, build=True), limits)) as process:
            try:
                status = process.finish(Allowance(cpu_seconds, min(_BUILD_IDLE_SECONDS, 5 * cpu_seconds)))
            except Fault as fault:
                raise BuildFailed(f"The build was stopped. {fault.message}\n{process.log.take()}".strip()) from None
            log = process.log.take()
            if status != 0:
                raise BuildFailed(f"The build {describe_exit(status)}. Mend what it reports:\n{log}".strip())
            try:
                return _read_built_files(process.folder, limits), log
            except (OSError, RecursionError):
                raise BuildFailed("The build left files that cannot be read, or that lie too deep.") from None


def _read_built_files(folder: Path, limits: Limits) -> dict[str, bytes]:
    """Only plain files are taken. A link would be followed here, outside the sandbox."""
    files, size = {}, 0
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            status = path.lstat()
            if not stat.S_ISREG(status.st_mode):
                continue
            name = str(path.relative_to(folder))
            size += status.st_size  # sparse files and hard links are larger than the room that they take
            if size > limits.disk_mb * MB or len(name) > 500:
                raise BuildFailed(f"The build left more than {limits.disk_mb} MB of files, or a very long path.")
            files[name] = path.read_bytes()
    return files

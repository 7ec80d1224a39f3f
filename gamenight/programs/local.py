"""Building and running your own bots on your own machine. There is no sandbox here."""

import atexit
import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import platformdirs
import psutil
from msgspec import Struct

from gamenight.programs.errors import BadProgram, BuildFailed
from gamenight.programs.manifest import BUILD_FOLDER, Manifest, read_manifest
from gamenight.programs.package import (
    FolderFiles,
    PackageLimits,
    enclosing_folder,
    list_folder,
    read_package,
    write_files,
)
from gamenight.programs.parameters import Parameters, environment_variables
from gamenight.programs.process import Process, cpu_clock, describe_exit, total_cpu
from gamenight.programs.protocol import Program

_ZIP_LIMITS = PackageLimits(max_bytes=1_000_000_000, max_files=20_000)
_START_SECONDS = 120
"""Of CPU time. At home a bot may load a large model."""
_HEADER_SUFFIXES = (".h", ".hh", ".hpp")
_CHILD_SEARCH_SECONDS = 1
"""How often to look for processes that a bot has started. Looking is too slow to do on every turn."""


class LocalBot(Struct, frozen=True):
    folder: Path
    manifest: Manifest
    is_single_file: bool = False
    """If so, most of its folder is none of its own."""

    def program(self, *, in_process: bool = False, parameters: Parameters | None = None) -> Program:
        """Its standard error is passed on to ours. With `in_process`, a bot file runs here, for a debugger."""
        parameters = parameters or {}
        if self.manifest.bot_file and (in_process or os.name != "posix"):
            from gamenight.programs.in_process import FileInProcess  # imports the SDK, which is slow

            bot_file = self.manifest.bot_file
            return Program(self.manifest, lambda: FileInProcess(self.folder, bot_file, parameters), _START_SECONDS)
        command, variables = self.manifest.command(), {}
        if not self.manifest.bot_file:
            variables = environment_variables(parameters)
        elif parameters:
            command.append(json.dumps(parameters))
        return Program(self.manifest, lambda: LocalProcess(command, self.folder, variables), _START_SECONDS)

    def build(self, tell: Callable[[str], object]) -> None:
        """Check that its tools are installed, and build it if its source has changed. Raises `BadProgram`."""
        language = self.manifest.conventions
        for tool in self.manifest.tools:
            if not shutil.which(tool):
                raise BadProgram(
                    f"A {language.title} bot needs `{tool}`, which is not on PATH. Install it, as with "
                    f"`apt install {language.debian_package}` on Debian or Ubuntu."
                )
        if self.manifest.build:
            try:
                self._build_if_changed(self.manifest.build, tell)
            except OSError as error:
                raise BadProgram(f"Cannot build in {self.folder}: {error.strerror}.") from None

    def _build_if_changed(self, script: str, tell: Callable[[str], object]) -> None:
        import fcntl  # not on Windows, where bot files still run

        builds = self.folder / BUILD_FOLDER
        builds.mkdir(exist_ok=True)
        (builds / ".gitignore").write_text("*\n")
        name = hashlib.sha256(ascii(self.manifest.run).encode()).hexdigest()[:16]
        with (builds / f"{name}.stamp").open("a+") as stamp:
            fcntl.flock(stamp, fcntl.LOCK_EX)  # two commands may want the same bot at once
            stamp.seek(0)
            before = self._source_stamp()
            if stamp.read() == before:
                return
            stamp.truncate(0)
            tell(f"Building: {script.rpartition(' && ')[2] if self.manifest.tools else script}")
            ended = subprocess.run(
                script, shell=True, cwd=self.folder, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
            if ended.returncode:
                advice = "Install the command that it lacks" if ended.returncode == 127 else "Mend what it reports"
                words = ended.stdout.decode(errors="replace").rstrip()
                raise BuildFailed(f"The build {describe_exit(ended.returncode)}. {advice}:\n{words}")
            # A bot's own build may write beside its source, which must not count as a change.
            stamp.write(before if self.manifest.tools else self._source_stamp())

    def _source_stamp(self) -> str:
        """The build's command, and the size and time of each file that it may read, a single file's neighbours too."""
        names = sorted(os.listdir(self.folder)) if self.is_single_file else list_folder(self.folder)
        suffixes = (*self.manifest.conventions.suffixes, *_HEADER_SUFFIXES) if self.manifest.tools else ""
        found = {name: (self.folder / name).lstat() for name in names if name.lower().endswith(suffixes)}
        files = [(name, status.st_size, status.st_mtime_ns) for name, status in found.items()]
        return ascii([self.manifest.build, files])


def find_bot(path: Path) -> LocalBot:
    """A file or a folder runs where it lies, and a zip in the user's cache. Raises `BadProgram`."""
    path = path.resolve()
    try:
        if path.is_dir():
            folder = path / enclosing_folder(list_folder(path))
            return LocalBot(folder, read_manifest(FolderFiles(folder, list(list_folder(folder)))))
        if path.suffix.lower() == ".zip":
            return _unpack(path)
        return LocalBot(path.parent, read_manifest({path.name: path.read_bytes()}), is_single_file=True)
    except OSError as error:
        raise BadProgram(f"Cannot read {error.filename}: {error.strerror}.") from None


def _unpack(path: Path) -> LocalBot:
    package = read_package(path, _ZIP_LIMITS)
    folder = platformdirs.user_cache_path("gamenight") / "bots" / package.digest()[:32]
    if not folder.exists():
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            write_files(package.files, Path(scratch, "bot"))
            with suppress(OSError):  # another command was first
                Path(scratch, "bot").rename(folder)
    return LocalBot(folder, package.manifest)


class LocalProcess(Process):
    """It leads a process group of its own, so that whatever it starts is killed with it."""

    def __init__(self, command: list[str], folder: Path, variables: Mapping[str, str]) -> None:
        """`variables` are added to our own environment."""
        pipe, env = subprocess.PIPE, {**os.environ, **variables}
        try:
            popen = subprocess.Popen(
                command, 0, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, env=env, process_group=0
            )
        except OSError as error:
            advice = "Install it, build it, or give it permission to run."
            raise BadProgram(f"Cannot run {command[0]}: {error.strerror}. {advice}") from None
        super().__init__(popen, echo=lambda data: sys.stderr.write(data.decode(errors="replace")))
        _running.add(popen.pid)
        self._process = psutil.Process(popen.pid)
        self._children: list[psutil.Process] = []
        self._ended_children_cpu = 0.0
        self._next_search = time.monotonic() + 0.1

    def _measure_cpu(self) -> float:
        if time.monotonic() > self._next_search or self.closed:
            self._next_search = time.monotonic() + _CHILD_SEARCH_SECONDS
            with suppress(psutil.Error):
                self._children = self._process.children(recursive=True)
                self._ended_children_cpu = sum(self._process.cpu_times()[2:4])
        if self._children or self._ended_children_cpu or sys.platform != "linux":
            return total_cpu([self._process, *self._children])
        return time.clock_gettime(cpu_clock(self._popen.pid))

    def _kill(self) -> None:
        _kill_group(self._popen.pid)


_running: set[int] = set()


def _kill_group(pid: int) -> None:
    _running.discard(pid)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


@atexit.register
def kill_all_bots() -> None:
    """End every bot that this process has started. It is safe in a signal handler, and from any thread."""
    for pid in list(_running):
        _kill_group(pid)
        with suppress(ChildProcessError):
            os.waitpid(pid, 0)

"""Finding bubblewrap, and starting a command under it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from service.conda import InstallError, cached_program
from service.sandbox import drop_root
from service.sandbox.errors import SandboxError, SandboxUnavailable
from service.sandbox.limits import MB, Limits
from service.sandbox.seccomp import compile_filter
from service.sandbox.toolchains import Toolchains

BOT_FOLDER = "/bot"
SOURCE_FOLDER = "/source"
"""Where a build finds the files that it copies into its own `BOT_FOLDER`."""
_OPEN_FILES = 256
_STACK_MB = 8
_ISOLATION = "--unshare-all --unshare-user --die-with-parent --new-session --clearenv --cap-drop ALL --hostname sandbox"
_HANDSHAKE = 'echo && read -r _ && unset PWD && exec "$@"'
"""Says that the sandbox is set up, and waits for the word to go on. Up to then, any failure is ours."""


def find_bubblewrap(tell: Callable[[str], None]) -> Path:
    try:
        return Path(shutil.which("bwrap") or cached_program("bubblewrap", "bubblewrap", "bwrap", tell)).resolve()
    except (InstallError, OSError) as error:
        reason = f"bubblewrap is not on PATH, and cannot be installed from conda-forge ({error})."
        raise SandboxUnavailable(reason, "Install it, as with `apt install bubblewrap`.") from None


def java_options(limits: Limits) -> str:
    """Without these, Java sizes its heap and its threads for the whole machine."""
    return f"-Xms16m -Xmx{limits.memory_mb * 3 // 4}m -XX:ActiveProcessorCount=1 -XX:-UsePerfData"


class Bubblewrap:
    def __init__(self, program: Path, toolchains: Toolchains, hidden: Sequence[Path]) -> None:
        self._program, self.toolchains = program, toolchains
        existing = [path.resolve() for path in hidden if path.is_dir()]
        self._hidden = [path for path in existing if not set(path.parents).isdisjoint(toolchains.paths)]

    def start(self, command: Sequence[str], folder: Path, limits: Limits, *, build: bool) -> "subprocess.Popen[bytes]":
        """The command waits at the handshake: see `SandboxedProcess`."""
        folder = folder.resolve()
        try:
            with open(os.memfd_create("seccomp"), "w+b") as rules:
                rules.write(compile_filter(may_fork=build))
                rules.seek(0)
                arguments = [
                    *self._leave_root(folder),
                    *(str(self._program), *_ISOLATION.split(), "--seccomp", str(rules.fileno())),
                    *self._mounts(folder, limits, build),
                    *self._environment(limits),
                    *("--", *_resource_limits(limits), "/bin/sh", "-c", _HANDSHAKE, "sh", *command),
                ]
                return _launcher(os.getpid()).submit(_popen, arguments, rules.fileno()).result()
        except OSError as error:
            raise SandboxError(f"Cannot start bubblewrap: {error}.") from None

    def _leave_root(self, folder: Path) -> list[str]:
        if os.geteuid() != 0:
            return []
        own_libraries = self._program.parents[1] / "lib"  # conda-forge's build loads libcap from here
        paths = [*self.toolchains.paths, folder, self._program, own_libraries]
        needed = {str(path.resolve()) for path in paths if path.exists()}
        return [sys.executable, "-I", "-S", drop_root.__file__, *needed, "--"]

    def _mounts(self, folder: Path, limits: Limits, build: bool) -> list[str]:
        def writable(path: str) -> list[str]:
            return ["--size", str(limits.disk_mb * MB), "--tmpfs", path]

        # /tmp comes first, since a toolchain may lie under the host's /tmp.
        mounts = writable("/tmp")
        for path in self.toolchains.paths:
            mounts += ["--ro-bind", str(path.resolve()), str(path)]
        for path in self._hidden:
            mounts += ["--tmpfs", str(path), "--remount-ro", str(path)]
        # There is no /dev/zero, because mapping it gives shared memory.
        for device in "/dev/null", "/dev/random", "/dev/urandom":
            mounts += ["--dev-bind", device, device]
        for name, target in ("fd", ""), ("stdin", "/0"), ("stdout", "/1"), ("stderr", "/2"):
            mounts += ["--symlink", f"/proc/self/fd{target}", f"/dev/{name}"]
        mounts += ["--ro-bind", str(folder), SOURCE_FOLDER if build else BOT_FOLDER]
        if build:
            mounts += writable(BOT_FOLDER)
        return [*mounts, "--proc", "/proc", "--remount-ro", "/proc", "--remount-ro", "/", "--chdir", BOT_FOLDER]

    def _environment(self, limits: Limits) -> list[str]:
        variables = {
            "PATH": self.toolchains.search_path,
            "HOME": "/tmp",
            "LANG": "C.UTF-8",
            "PYTHONDONTWRITEBYTECODE": "1",
            "OPENBLAS_NUM_THREADS": "1",  # numpy would start a thread for each core
            "JAVA_TOOL_OPTIONS": java_options(limits),
        }
        return [word for name, value in variables.items() for word in ("--setenv", name, value)]


def _resource_limits(limits: Limits) -> list[str]:
    """These are set inside the user namespace, where the count of threads is the sandbox's own.

    RLIMIT_DATA counts memory that is only reserved, such as threads' stacks. So it is a backstop, set well above the
    limit, and `SandboxedProcess` watches what is really used.
    """
    return [
        "prlimit",
        f"--data={2 * limits.memory_mb * MB + limits.threads * _STACK_MB * MB}",
        f"--stack={_STACK_MB * MB}",
        f"--nproc={limits.threads + 1}",  # bubblewrap's own init is one
        f"--nofile={_OPEN_FILES}",
        "--sigpending=256",
        "--core=0",
        "--",
    ]


@cache
def _launcher(pid: int) -> ThreadPoolExecutor:
    """One lasting thread in each process. `--die-with-parent` kills a sandbox when the thread that started it ends."""
    return ThreadPoolExecutor(1, "sandbox-launcher")


def _popen(arguments: list[str], rules: int) -> "subprocess.Popen[bytes]":
    pipe = subprocess.PIPE
    return subprocess.Popen(
        arguments, 0, stdin=pipe, stdout=pipe, stderr=pipe, pass_fds=[rules], env={}, cwd="/", start_new_session=True
    )

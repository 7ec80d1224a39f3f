"""Checking that the sandbox works on this machine, and which languages work in it."""

import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from gamenight.programs.errors import Fault
from gamenight.programs.languages import LANGUAGES
from gamenight.programs.process import Allowance
from service.sandbox.bubblewrap import Bubblewrap, find_bubblewrap
from service.sandbox.errors import SandboxError, SandboxUnavailable
from service.sandbox.sandbox import Sandbox
from service.sandbox.seccomp import compile_filter
from service.sandbox.toolchains import find_toolchains

_OLDEST_KERNEL = (5, 14)
"""From this version on, the limit on threads counts each user namespace apart."""
_ALLOWANCE = Allowance(cpu_seconds=30, idle_seconds=30)
_PROBE = """
import os, socket, sys
def refused(action):
    try:
        action()
    except OSError:
        return True
guards = os.fork, socket.socket, lambda: open("/bot/probe", "w"), lambda: os.stat(sys.argv[1])
print("guarded" if all(map(refused, guards)) else "open", flush=True)
"""
_REMEDIES = {
    "Cannot leave the root user": "Run Gamenight as an ordinary user.",
    "Unknown option": "Install bubblewrap 0.7 or newer, or take it off PATH to have conda-forge's installed.",
    "prlimit": "Install util-linux, which has prlimit.",
    "mount proc": "In a container, add the security option systempaths=unconfined. See docs/sandbox.md.",
}
_USUAL_REMEDY = (
    "bubblewrap needs user namespaces. In Docker, add the security options seccomp=unconfined, apparmor=unconfined "
    "and systempaths=unconfined. On Ubuntu 24.04, give bwrap an AppArmor profile. See docs/sandbox.md."
)


def open_sandbox(tell: Callable[[str], None], hidden: Sequence[Path] = (), *, for_builds: bool = True) -> Sandbox:
    """A sandbox that has passed its self-test. Raises `SandboxUnavailable`, with the reason and the remedy.

    `tell` is told if bubblewrap has to be installed. `hidden` names folders, such as the data folder, that must stay
    unseen even if they lie inside a toolchain. Without `for_builds` the languages are not tried, which is quicker.
    """
    _check_system()
    sandbox = Sandbox(Bubblewrap(find_bubblewrap(tell), find_toolchains(), hidden))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        _check_guards(sandbox, folder)
        if not for_builds:
            return sandbox
        versions = {language: _version(sandbox, language, folder) for language in LANGUAGES}
    sandbox.languages = {language: version for language, version in versions.items() if version}
    _compile_bytecode()
    return sandbox


def _check_system() -> None:
    kernel = tuple(map(int, re.findall(r"\d+", platform.release())[:2]))
    if sys.platform != "linux" or kernel < _OLDEST_KERNEL:
        reason = f"The sandbox needs Linux 5.14 or newer, and this is {platform.system()} {platform.release()}."
        raise SandboxUnavailable(reason, "Run the workers on such a machine, or in Docker.")
    try:
        compile_filter(may_fork=False)
    except (ImportError, OSError, RuntimeError) as error:
        reason = f"The system-call filter cannot be made ({error})."
        raise SandboxUnavailable(reason, "Install libseccomp, as with `apt install libseccomp2`.") from None


def _check_guards(sandbox: Sandbox, folder: Path) -> None:
    try:
        verdict = _first_line(sandbox, [sys.executable, "-I", "-S", "-c", _PROBE, str(folder)], folder)
    except SandboxError as error:
        remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in str(error)), _USUAL_REMEDY)
        raise SandboxUnavailable(f"The sandbox does not start: {str(error).rstrip('.')}.", remedy) from None
    except Fault as fault:
        remedy = f"Make {sys.base_prefix} and {sys.prefix} readable by all users."
        raise SandboxUnavailable(f"Python does not run in the sandbox. {fault.message}", remedy) from None
    if verdict != "guarded":
        raise SandboxUnavailable("A test program got past the sandbox's guards.", "Check which `bwrap` is on PATH.")


def _version(sandbox: Sandbox, language: str, folder: Path) -> str | None:
    """The language's version as its tool gives it in the sandbox, or None if the tool does not run there."""
    tools = LANGUAGES[language].tools
    if not tools:
        return platform.python_version()
    if not all(map(sandbox.has_tool, tools)):
        return None
    try:
        version = re.search(r"\d+(\.\d+)+|\d+", _first_line(sandbox, [tools[0], "--version"], folder))
    except Fault:
        return None
    return version[0] if version else None


def _first_line(sandbox: Sandbox, command: list[str], folder: Path) -> str:
    with closing(sandbox.start(command, folder)) as process:
        try:
            return process.exchange(b"", _ALLOWANCE).decode(errors="replace")
        except Fault as fault:
            raise Fault(fault.kind, f"{fault.message} {process.log.take()}".strip()) from None


def _compile_bytecode() -> None:
    """Import what Python bots use, so that its bytecode is saved. A sandbox cannot save any, and would start slowly."""
    imports = "import gamenight.programs.bot_file, gamenight_client.models, gamenight.engine, numpy.random"
    unset = ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    subprocess.run([sys.executable, "-P", "-c", imports], env=environment, capture_output=True, check=False)

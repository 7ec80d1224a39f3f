"""Which of the host's files a sandbox shows: the system's programs, the compilers and Gamenight's Python.

Only the folders that hold programs and libraries are shown, never the folder above them. That one may be a home
folder, or a checkout with a data folder and an `.env` in it.
"""

import importlib.metadata
import importlib.util
import shutil
import site
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from gamenight.programs.languages import LANGUAGES

_PREFIX_FOLDERS = ("bin", "lib", "lib64", "libexec", "include")
_SYSTEM_PATHS = ("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/usr/share/nodejs")
_SYSTEM_PREFIXES = (Path("/usr/local"), Path("/usr"))
_OWN_PACKAGES = ("gamenight", "gamenight_client", "service")


class Toolchains(Struct, frozen=True):
    paths: tuple[Path, ...]
    """Each is shown read-only, at the same path. None lies inside another."""
    search_path: str
    """The sandbox's `PATH`."""


def find_toolchains() -> Toolchains:
    names = dict.fromkeys(name for language in LANGUAGES.values() for name in language.tools)
    tools = [tool for name in names if (tool := _locate(name))]
    prefixes = [*_SYSTEM_PREFIXES, *(tool.parents[1] for tool in tools)]
    paths = [
        *map(Path, _SYSTEM_PATHS),
        *Path("/etc").glob("java*"),  # a distribution's JDK links to its settings here
        *Path("/usr/share").glob("cmake*"),
        *(prefix / folder for prefix in prefixes for folder in _PREFIX_FOLDERS),
        *(tool.parents[1] / "conf" for tool in tools if tool.name == "java"),
        *tools,
        *_python_paths(),
    ]
    system = [prefix / "bin" for prefix in _SYSTEM_PREFIXES]
    folders = [Path(sys.executable).parent, *(tool.parent for tool in tools if tool.parent not in system), *system]
    return Toolchains(_outermost(paths), ":".join([*map(str, dict.fromkeys(folders)), "/bin"]))


def _locate(name: str) -> Path | None:
    """Where a tool really is. What is on PATH may be a link, or rustup's stand-in, which needs a home folder."""
    if not (found := shutil.which(name)):
        return None
    if name == "rustc":
        with suppress(OSError, subprocess.SubprocessError):
            sysroot = subprocess.check_output([found, "--print", "sysroot"], cwd="/", text=True, timeout=30)
            return Path(sysroot.strip(), "bin/rustc")
    return Path(found).resolve()


def _python_paths() -> Iterator[Path]:
    for prefix in sys.base_prefix, Path(sys.base_prefix).resolve():
        yield from (Path(prefix, folder) for folder in ("bin", "lib", "lib64"))
    yield from (Path(sys.executable).parent, Path(sys.prefix, "pyvenv.cfg"), *map(Path, site.getsitepackages()))
    # An editable install leaves a package in its checkout. The engine needs ours, and those of any plug-in games.
    games = (entry.module.partition(".")[0] for entry in importlib.metadata.entry_points(group="gamenight.games"))
    for name in {*_OWN_PACKAGES, *games}:
        if spec := importlib.util.find_spec(name):
            yield from map(Path, spec.submodule_search_locations or filter(None, [spec.origin]))


def _outermost(paths: Iterable[Path]) -> tuple[Path, ...]:
    present = {path for path in paths if path.exists()}
    return tuple(sorted(path for path in present if present.isdisjoint(path.parents)))

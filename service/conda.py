"""Installing a program from conda-forge into the user's cache, for machines that do not have it."""

import asyncio
import fcntl
from collections.abc import Callable
from pathlib import Path

import platformdirs


class InstallError(Exception):
    """The message is the installer's reason, on one line."""


def cached_program(folder: str, package: str, program: str, tell: Callable[[str], None]) -> str:
    """The path of `program`, from a `package` that is installed once into this `folder` of the cache."""
    cache = platformdirs.user_cache_path("gamenight", ensure_exists=True)
    prefix, done = cache / folder, cache / f"{folder}.installed"
    with (cache / f"{folder}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (done.exists() and (prefix / "bin" / program).exists()):
            tell(f"No {program} is on PATH. Installing conda-forge's {folder.title()} into {prefix}.")
            try:
                asyncio.run(_install(package, prefix))
            except Exception as error:  # py-rattler's errors share no base class
                raise InstallError(" ".join(str(error).split())) from None
            done.touch()
    return str(prefix / "bin" / program)


async def _install(package: str, prefix: Path) -> None:
    import rattler  # slow to import, and needed once

    records = await rattler.solve(["conda-forge"], [package], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)

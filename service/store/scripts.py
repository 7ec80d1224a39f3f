"""The Lua scripts in `lua/`."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import resources

_ignore_maxmemory = ContextVar("ignore_maxmemory", default=False)


@contextmanager
def even_when_full() -> Iterator[None]:
    """Let this request's or job's scripts, commits included, write to a store that is at its `maxmemory`.

    It is for work that frees space, and so leads out of that state.
    """
    previous = _ignore_maxmemory.set(True)
    try:
        yield
    finally:
        _ignore_maxmemory.reset(previous)


def script_named(name: str) -> tuple[str, str]:
    """The SHA-1 and the source of `lua/<name>.lua`, with `prelude.lua` inserted below its first line of flags."""
    return _read_script(name, _ignore_maxmemory.get())


@cache
def _read_script(name: str, ignore_maxmemory: bool) -> tuple[str, str]:
    folder = resources.files("service.store") / "lua"
    flags, body = (folder / f"{name}.lua").read_text("utf-8").split("\n", 1)
    if ignore_maxmemory and flags == "#!lua":  # a script with flags is read-only, or allows this already
        flags = "#!lua flags=allow-oom"
    source = "\n".join([flags, (folder / "prelude.lua").read_text("utf-8"), body])
    return hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest(), source

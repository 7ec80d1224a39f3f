"""The Lua scripts in `lua/`."""

import hashlib
from functools import cache
from importlib import resources


@cache
def script_named(name: str) -> tuple[str, str]:
    """The SHA-1 and the source of `lua/<name>.lua`, with `prelude.lua` inserted below its first line of flags."""
    folder = resources.files("service.store") / "lua"
    flags, body = (folder / f"{name}.lua").read_text("utf-8").split("\n", 1)
    source = "\n".join([flags, (folder / "prelude.lua").read_text("utf-8"), body])
    return hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest(), source

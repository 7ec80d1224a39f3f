"""Runs a command as `nobody`, with some paths kept within its reach: `drop_root.py PATH... -- COMMAND...`.

A worker that is root starts bubblewrap through this script. Toolchains and bots often lie in a folder that only root
may enter, such as /root. In a mount namespace of its own, the script covers each such folder with an empty one that
holds just the paths given. It runs for every start of a bot, so it imports very little.
"""

import ctypes
import os
import sys

NOBODY = 65534
_CLONE_NEWNS = 0x20000
_MS_BIND, _MS_REC, _MS_SLAVE = 0x1000, 0x4000, 0x80000


def _call(function: str, *arguments: object) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments):
        sys.exit(f"Cannot leave the root user: {function}: {os.strerror(ctypes.get_errno())}")


def _mount(source: str, target: str, kind: bytes | None, flags: int, options: bytes | None = None) -> None:
    _call("mount", os.fsencode(source), os.fsencode(target), kind, ctypes.c_ulong(flags), options)


def _closed_ancestor(path: str) -> str | None:
    """The outermost folder above `path` that other users may not enter."""
    parts = path.split("/")
    ancestors = ("/".join(parts[:depth]) for depth in range(2, len(parts)))
    return next((folder for folder in ancestors if not os.stat(folder).st_mode & 0o001), None)


def _expose(paths: list[str]) -> None:
    _call("unshare", _CLONE_NEWNS)
    _mount("none", "/", None, _MS_REC | _MS_SLAVE)  # so that the mounts below never reach the host
    closed = {path: folder for path in sorted(paths) if (folder := _closed_ancestor(path))}
    handles = {path: f"/proc/self/fd/{os.open(path, os.O_PATH)}" for path in closed}
    for folder in set(closed.values()):
        _mount("tmpfs", folder, b"tmpfs", 0, b"mode=755")
    for path, handle in handles.items():
        os.makedirs(path if os.path.isdir(handle) else os.path.dirname(path), exist_ok=True)
        if not os.path.exists(path):
            os.mknod(path)
        _mount(handle, path, None, _MS_BIND | _MS_REC)


def main() -> None:
    divider = sys.argv.index("--")
    os.umask(0o022)
    _expose(sys.argv[1:divider])
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    os.execve(sys.argv[divider + 1], sys.argv[divider + 1 :], {})


if __name__ == "__main__":
    main()

"""A built bot as the archive holds it, and the folders that it is built and run in."""

import os
import shutil
import zlib
from pathlib import Path

from msgspec import msgpack

from gamenight.programs.manifest import Manifest
from gamenight.programs.package import Package, write_files


def pack_built(manifest: Manifest, folder: Path) -> bytes:
    files = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return zlib.compress(msgpack.encode(Package(files, manifest)), 1)


def unpack_built(built: bytes, folder: Path) -> Manifest:
    package = msgpack.decode(zlib.decompress(built), type=Package)
    write_files(package.files, folder)
    return package.manifest


def empty_folder(folder: Path) -> Path:
    """Make the folder, without whatever a worker that was killed left in it."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, parents=True)
    return folder


def hidden_folders(scratch: Path) -> list[Path]:
    """What no bot may see, even if it lies inside a toolchain: other bots' files, and the data folder."""
    return [scratch.parent, *map(Path, filter(None, [os.environ.get("GAMENIGHT_WATCHED_DISK")]))]

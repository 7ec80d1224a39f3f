"""Reading a file, a folder or a zip into a checked package. Nothing in it is run."""

import hashlib
import io
import os
import posixpath
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from msgspec import Struct

from gamenight.programs.errors import BadProgram, PackageTooLarge
from gamenight.programs.manifest import BUILD_FOLDER, Files, Manifest, read_manifest

_CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "venv", "target", BUILD_FOLDER}
"""Left out of a package, as is every name that starts with a dot, such as `.git` and `.env`."""
_MAX_PATH_BYTES = 240
_ZIP_ENTRIES_PER_FILE = 5
"""A zip may list this many entries for each file allowed, since folders and clutter are entries too."""


class PackageLimits(Struct, frozen=True):
    max_bytes: int = 20_000_000
    """Of an upload, and of its files once unpacked."""
    max_files: int = 500

    def check(self, files: int, size: int) -> None:
        if files > self.max_files:
            raise PackageTooLarge(f"A bot may have at most {self.max_files:,} files.")
        if size > self.max_bytes:
            raise PackageTooLarge(f"A bot's files may take at most {self.max_bytes:,} bytes in all.")


DEFAULT_LIMITS = PackageLimits()


class Package(Struct, frozen=True):
    """A bot's files, all with safe paths, and how to build and run them."""

    files: Files
    manifest: Manifest

    def digest(self) -> str:
        """The same for the same files, however they were packed."""
        total = hashlib.sha256()
        for name in sorted(self.files):
            total.update(name.encode() + b"\0" + hashlib.sha256(self.files[name]).digest())
        return total.hexdigest()

    def to_zip(self) -> bytes:
        """A zip that `read_upload` reads back as this package."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name in sorted(self.files):
                entry = zipfile.ZipInfo(name)
                entry.external_attr = (stat.S_IFREG | 0o755) << 16
                archive.writestr(entry, self.files[name], zipfile.ZIP_DEFLATED)
        return buffer.getvalue()


def read_package(path: Path, limits: PackageLimits = DEFAULT_LIMITS) -> Package:
    """Read a file, a folder or a zip from disk. Raises `BadProgram`."""
    try:
        if not path.is_dir():
            limits.check(1, path.stat().st_size)
            return read_upload(path.name, path.read_bytes(), limits)
        files: dict[str, bytes] = {}
        size = 0
        for name in list_folder(path):
            if not (path / name).resolve().is_relative_to(path.resolve()):
                raise BadProgram(f"{name} is a link that leaves the bot's folder. Copy the file in instead.")
            size += (path / name).stat().st_size
            limits.check(len(files) + 1, size)
            files[_safe_path(name)] = (path / name).read_bytes()
    except OSError as error:
        raise BadProgram(f"Cannot read {error.filename}: {error.strerror}.") from None
    return _package(files)


def read_upload(filename: str, data: bytes, limits: PackageLimits = DEFAULT_LIMITS) -> Package:
    """Read a zip, or a single file whose name tells its language. Raises `BadProgram`."""
    limits.check(1, len(data))
    if filename.lower().endswith(".zip") or data.startswith(b"PK\x03\x04"):
        return _package(_unzip(data, limits))
    return _package({_safe_path(re.split(r"[/\\]", filename)[-1]): data})


def write_files(files: Files, folder: Path) -> None:
    """Anyone may read and run what is written: zips lose the run bit, and a sandbox may run as another user."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o755)


def list_folder(folder: Path) -> Iterator[str]:
    """The paths of a folder's files, without clutter. A link to a folder is listed, and not followed."""
    for parent, folders, names in os.walk(folder):
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for name in sorted(names + links):
            if not _is_clutter(name):
                yield Path(parent, name).relative_to(folder).as_posix()


def enclosing_folder(names: Iterable[str]) -> str:
    """The deepest folder that holds all these files, or "". It is the bot's own, as when a folder has been zipped."""
    return posixpath.commonpath([posixpath.dirname(name) for name in names] or [""])


class FolderFiles(Mapping[str, bytes]):
    """A folder's files, read only when asked for. A bot that runs where it lies has no limit on its size."""

    def __init__(self, folder: Path, names: list[str]) -> None:
        self._paths = {name: folder / name for name in names}

    def __getitem__(self, name: str) -> bytes:
        return self._paths[name].read_bytes()

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def _package(files: dict[str, bytes]) -> Package:
    for name, data in files.items():
        if clash := next((str(parent) for parent in PurePosixPath(name).parents if str(parent) in files), None):
            raise BadProgram(f"{clash} is both a file and a folder.")
        if data.startswith(b"#!") or name.endswith(".sh"):
            files[name] = data.replace(b"\r\n", b"\n")  # a shell takes a Windows line end for part of the command
    folder = enclosing_folder(files)
    files = {str(PurePosixPath(name).relative_to(folder)): data for name, data in files.items()}
    return Package(files, read_manifest(files))


def _is_clutter(name: str) -> bool:
    return name in _CLUTTER or name.startswith(".")


def _safe_path(name: str) -> str:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", name):
        raise BadProgram(f"The path {name!r:.300} leaves the bot's folder.")
    if not path.parts or not name.isprintable() or len(name.encode()) > _MAX_PATH_BYTES:
        raise BadProgram(f"The path {name!r:.300} must be printable, and 1 to {_MAX_PATH_BYTES} bytes long.")
    return str(path)


def _unzip(data: bytes, limits: PackageLimits) -> dict[str, bytes]:
    # Count the entries by their signature first, because opening a zip builds an object for each.
    limits.check(data.count(b"PK\x01\x02") // _ZIP_ENTRIES_PER_FILE, 0)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _wanted_entries(archive)
            limits.check(len(entries), sum(entry.file_size for entry in entries.values()))
            files = {}
            for name, entry in entries.items():
                with archive.open(entry) as file:
                    files[name] = file.read(entry.file_size)  # a false size cannot make it inflate more
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError) as error:
        raise BadProgram(f"The zip cannot be read: {error}.") from None
    links = [name for name, entry in entries.items() if stat.S_ISLNK(entry.external_attr >> 16)]
    for name in links:
        target = os.path.normpath(PurePosixPath(name).parent / files[name].decode(errors="replace"))
        if target not in files or target in links:
            raise BadProgram(f"{name} is a link that leaves the bot's folder, or names no file in it.")
        files[name] = files[target]
    limits.check(len(files), sum(map(len, files.values())))
    return files


def _wanted_entries(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    entries = {}
    for entry in archive.infolist():
        if entry.filename.endswith(("/", "\\")):
            continue
        name = _safe_path(entry.filename)
        if any(map(_is_clutter, name.split("/"))):
            continue
        if entry.flag_bits & 1:
            raise BadProgram("The zip has a password. Make one without.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadProgram("The zip uses an unusual compression. Make it with Deflate, the usual one.")
        if name in entries:
            raise BadProgram(f"The zip holds {name} twice.")
        entries[name] = entry
    return entries

"""Working out how to build and run a bot, from its `bot.toml` or from its one evident main file."""

import re
import shlex
import sys
import tomllib
from collections.abc import Mapping
from pathlib import PurePosixPath

import msgspec
from charset_normalizer import from_bytes
from msgspec import Struct

from gamenight.programs.errors import BadProgram
from gamenight.programs.languages import JAVA, LANGUAGES, OTHER, PYTHON, Language, language_of

Files = Mapping[str, bytes]
"""Contents by path, relative to the bot's folder and with forward slashes."""

BOT_TOML = "bot.toml"
BUILD_FOLDER = ".build"
_MAX_TOML_BYTES = 16_384
_USUAL_MAIN_NAMES = ("bot", "main", "__main__", "index", "mybot")
_EXECUTABLE_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe")  # a script, a Linux binary, a macOS binary
_DEFINES_CHOOSE = re.compile(
    rb"^(?:\xef\xbb\xbf)?(?:(?:async )?def +choose\b|choose *[=:]|from \S+ import [^\n#]{0,200}\bchoose\b)", re.M
)
_READS_INPUT = re.compile(rb"\bstdin\b|\binput\(|\bopen\(0")
_RULESET = re.compile(rb"""^[\w :&*]{0,40}\bRULESET\b[\w :&\[\]]{0,20}= *["']([\w-]{1,100})["']""", re.M)
_JAVA_CLASS = re.compile(rb"^(?:public )?(?:final )?class +(\w{1,200})", re.M)
_JAVA_PACKAGE = re.compile(rb"^package +([\w.]{1,200}) *;", re.M)


class Manifest(Struct, frozen=True):
    """How to build and run a bot. Both happen in the bot's folder."""

    language: str
    """A key of `LANGUAGES`, or `other`."""
    run: tuple[str, ...]
    build: str | None = None
    """A shell command."""
    ruleset: str | None = None
    """From `bot.toml`, or from a constant `RULESET` in the main file."""
    bot_file: str | None = None
    """The Python file that defines `choose`, if the bot is one."""
    tools: tuple[str, ...] = ()
    """The commands that a default `build` and `run` need."""

    @property
    def conventions(self) -> Language:
        return LANGUAGES.get(self.language, OTHER)

    def command(self) -> list[str]:
        """`run`, with Gamenight's own interpreter for Python, since that one has the SDK, the engine and numpy."""
        if self.bot_file:
            # -P keeps the bot's folder off the path for now, so that its `random.py` cannot hide the standard one.
            return [sys.executable, "-P", "-m", "gamenight.programs.bot_file", self.bot_file]
        return [sys.executable if self.run[0] == "python3" else self.run[0], *self.run[1:]]


class _BotToml(Struct, forbid_unknown_fields=True):
    ruleset: str | None = None
    run: str | list[str] | None = None
    build: str | None = None


def read_manifest(files: Files) -> Manifest:
    """Raises `BadProgram` if it is not evident how these files run."""
    settings = _read_toml(files[BOT_TOML]) if BOT_TOML in files else _BotToml()
    if settings.run is not None:
        return _stated_manifest(files, settings)
    main = _find_main(files)
    manifest = _default_manifest(files, main)
    if not settings.ruleset and (constant := _RULESET.search(files[main])):
        settings.ruleset = constant[1].decode()
    return msgspec.structs.replace(manifest, ruleset=settings.ruleset, build=settings.build or manifest.build)


def _read_toml(data: bytes) -> _BotToml:
    if len(data) > _MAX_TOML_BYTES:
        raise BadProgram(f"{BOT_TOML} is longer than {_MAX_TOML_BYTES:,} bytes.")
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    try:
        if text is None:
            raise ValueError("it is not text")
        settings = msgspec.convert(tomllib.loads(str(text).replace("\N{NO-BREAK SPACE}", " ")), _BotToml)
        if isinstance(settings.run, str):
            # A backslash before a letter is a Windows separator, and no escape.
            settings.run = shlex.split(re.sub(r"\\(?=\w)", "/", settings.run))
        if settings.run is not None and not any(settings.run[:1]):
            raise ValueError("`run` is empty")
        if "\0" in "".join([*(settings.run or ()), settings.build or ""]):
            raise ValueError("a command holds a NUL character")
    except (ValueError, RecursionError) as error:
        raise BadProgram(
            f'{BOT_TOML} cannot be read: {error}. It takes ruleset, run and build, as in run = "node bot.js".'
        ) from None
    return settings


def _stated_manifest(files: Files, settings: _BotToml) -> Manifest:
    run = tuple(settings.run or ())
    if {"&&", "||", "|", ";", ">", "<"} & set(run):
        raise BadProgram(f"`run` in {BOT_TOML} is one command, with no shell. Put the steps before it in `build`.")
    named = [name for word in run if (name := word.removeprefix("./")) in files]
    if re.fullmatch(r"py|python[\d.]*", run[0]):
        run = ("python3", *run[1:])
        if len(run) == 2 and named and _DEFINES_CHOOSE.search(files[named[0]]):
            return Manifest(PYTHON.id, run, settings.build, settings.ruleset, bot_file=named[0])
    language = next(filter(None, map(language_of, [*named, *sorted(files)])), OTHER)
    return Manifest(language.id, run, settings.build, settings.ruleset)


def _find_main(files: Files) -> str:
    """Narrow the source files down to one: by having an entry point, then by depth, then by a usual name."""
    found = [name for name in sorted(files) if language_of(name)]
    if not found and len(files) == 1:
        ((name, data),) = files.items()
        if data.startswith(_EXECUTABLE_STARTS) or _DEFINES_CHOOSE.search(data):
            return name
    if not found:
        suffixes = ", ".join(suffix for language in LANGUAGES.values() for suffix in language.suffixes)
        raise BadProgram(f"There is no source file ({suffixes}), and no {BOT_TOML} with a `run` command.")
    if len(found) > 1:
        found = [name for name in found if _is_entry_point(name, files[name])] or found
    top = min(name.count("/") for name in found)
    found = [name for name in found if name.count("/") == top]
    found = [name for name in found if PurePosixPath(name).stem.lower() in _USUAL_MAIN_NAMES] or found
    if len(found) > 1:
        found = [name for name in found if _DEFINES_CHOOSE.search(files[name])] or found
    if len(found) > 1:
        raise BadProgram(
            f"The main file could be any of {', '.join(found[:10])}. Call one of them bot or main, or add a {BOT_TOML} "
            'with a line such as run = "python3 mine.py".'
        )
    return found[0]


def _is_entry_point(name: str, source: bytes) -> bool:
    language = language_of(name) or OTHER
    if not language.build and PurePosixPath(name).stem in ("main", "index"):
        return True  # a script may do no more than import its loop
    return bool(re.search(language.main_pattern, source) or (language is PYTHON and _DEFINES_CHOOSE.search(source)))


def _default_manifest(files: Files, main: str) -> Manifest:
    language = language_of(main) or (PYTHON if _DEFINES_CHOOSE.search(files[main]) else OTHER)
    if language is PYTHON and _is_bot_file(files, main):
        return Manifest(PYTHON.id, ("python3", f"./{main}"), bot_file=main)
    # Other files with an entry point are tests or older bots, which would clash with this one.
    helpers = [name for name in sorted(files) if name != main and language_of(name) is language]
    sources = [main, *(name for name in helpers if not _is_entry_point(name, files[name]))]
    main_class = _java_main_class(main, files[main]) if language is JAVA else None
    # Each main file has a build folder of its own, since several single-file bots may share a folder.
    out = f"{BUILD_FOLDER}/{PurePosixPath(main).name}"
    # With "./" in front, no file's name can be taken for a flag.
    run = tuple(word.format(main=f"./{main}", out=out, main_class=main_class) for word in language.run)
    build = language.build and f"mkdir -p {shlex.quote(out)} && " + language.build.format(
        main=shlex.quote(f"./{main}"), out=shlex.quote(out), sources=shlex.join(f"./{name}" for name in sources)
    )
    return Manifest(language.id, run, build, tools=language.tools)


def _java_main_class(name: str, source: bytes) -> str:
    """The last class that opens before the method `main`. Unless it is public, it need not have the file's name."""
    classes = _JAVA_CLASS.findall(source.partition(b"void main")[0])
    main_class = classes[-1].decode() if classes else PurePosixPath(name).stem
    package = _JAVA_PACKAGE.search(source)
    return f"{package[1].decode()}.{main_class}" if package else main_class


def _is_bot_file(files: Files, main: str) -> bool:
    """Python that never reads its input cannot be a program. As a bot file it is told that it lacks `choose`."""
    reads_input = (_READS_INPUT.search(files[name]) for name in files if language_of(name) is PYTHON)
    return bool(_DEFINES_CHOOSE.search(files[main])) or not any(reads_input)

"""The languages that need no `bot.toml`, and how each is built and run."""

from collections.abc import Mapping

from msgspec import Struct


class Language(Struct, frozen=True):
    """In `build` and `run`, {main} is the main file, {sources} all files to compile and {out} the build's folder."""

    id: str
    title: str
    suffixes: tuple[str, ...]
    tools: tuple[str, ...]
    """The commands that must be installed."""
    debian_package: str
    main_pattern: bytes
    """Matches the source of a file in which a program starts."""
    run: tuple[str, ...]
    build: str | None
    flush: str
    """How to flush standard output."""
    log: str
    """How to write to standard error."""


_C_MAIN = rb"\bmain[ \t]*\("

PYTHON = Language(
    id="python",
    title="Python",
    suffixes=(".py",),
    tools=(),  # Gamenight's own interpreter runs it
    debian_package="python3",
    main_pattern=rb"__main__|\bstdin\b|\binput\(",
    run=("python3", "{main}"),
    build=None,
    flush="print(..., flush=True)",
    log="print(..., file=sys.stderr)",
)
JAVASCRIPT = Language(
    id="javascript",
    title="JavaScript",
    suffixes=(".js", ".mjs", ".cjs"),
    tools=("node",),
    debian_package="nodejs",
    main_pattern=rb"\bstdin\b",
    run=("node", "{main}"),
    build=None,
    flush="console.log(...)",
    log="console.error(...)",
)
CPP = Language(
    id="cpp",
    title="C++",
    suffixes=(".cpp", ".cc", ".cxx"),
    tools=("c++",),
    debian_package="g++",
    main_pattern=_C_MAIN,
    run=("{out}/bot",),
    build="c++ -std=c++20 -O2 -pthread -o {out}/bot {sources}",
    flush="std::cout << std::endl",
    log="std::cerr",
)
C = Language(
    id="c",
    title="C",
    suffixes=(".c",),
    tools=("cc",),
    debian_package="gcc",
    main_pattern=_C_MAIN,
    run=("{out}/bot",),
    build="cc -O2 -pthread -o {out}/bot {sources} -lm",
    flush="fflush(stdout)",
    log="fprintf(stderr, ...)",
)
RUST = Language(
    id="rust",
    title="Rust",
    suffixes=(".rs",),
    tools=("rustc", "cc"),
    debian_package="rustc",
    main_pattern=rb"\bfn main\b",
    run=("{out}/bot",),
    build="rustc --edition 2021 -O --crate-name bot -o {out}/bot {main}",
    flush="stdout().flush()",
    log="eprintln!(...)",
)
JAVA = Language(
    id="java",
    title="Java",
    suffixes=(".java",),
    tools=("javac", "java"),
    debian_package="default-jdk-headless",
    main_pattern=rb"\bvoid main\b",
    run=("java", "-XX:+UseSerialGC", "-cp", "{out}", "{main_class}"),
    build="javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d {out} {sources}",
    flush="System.out.flush()",
    log="System.err",
)
OTHER = Language(
    id="other",
    title="another language",
    suffixes=(),
    tools=(),
    debian_package="",
    main_pattern=b"",
    run=("{main}",),
    build=None,
    flush="your language's flush",
    log="file descriptor 2",
)
"""An executable file, or whatever a `bot.toml` runs."""

LANGUAGES: Mapping[str, Language] = {language.id: language for language in (PYTHON, JAVASCRIPT, CPP, C, RUST, JAVA)}


def language_of(filename: str) -> Language | None:
    return next((language for language in LANGUAGES.values() if filename.lower().endswith(language.suffixes)), None)

import io
import stat
import zipfile

import pytest

from gamenight.programs.errors import BadProgram, PackageTooLarge
from gamenight.programs.manifest import read_manifest
from gamenight.programs.package import PackageLimits, read_package, read_upload, write_files

CHOOSE = b"def choose(view): return view.legal_moves[0]\n"
LOOP = b"import sys\nfor line in sys.stdin: pass\n"
MAIN = b"int main() {}"


def zipped(files, links=(), compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = stat.S_IFLNK << 16 if name in links else 0
            archive.writestr(entry, data, compression)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("files", "language", "run", "bot_file"),
    [
        ({"mine.py": CHOOSE, "helper.py": b""}, "python", "python3 ./mine.py", "mine.py"),
        ({"mine.py": CHOOSE, "train.py": b"if __name__ == '__main__': pass"}, "python", "python3 ./mine.py", "mine.py"),
        ({"old.py": CHOOSE, "bot.py": CHOOSE}, "python", "python3 ./bot.py", "bot.py"),
        ({"main.py": b"import loop", "lib/loop.py": LOOP}, "python", "python3 ./main.py", None),
        ({"mine.py": LOOP}, "python", "python3 ./mine.py", None),
        ({"a.mjs": b"process.stdin", "b.mjs": b""}, "javascript", "node ./a.mjs", None),
        ({"a.cpp": MAIN, "b.cpp": b"", "b.h": b""}, "cpp", ".build/a.cpp/bot", None),
        ({"src/main.rs": b"fn main() {}", "src/json.rs": b""}, "rust", ".build/main.rs/bot", None),
        ({"a/B.java": b"package a;\nvoid main("}, "java", "java -XX:+UseSerialGC -cp .build/B.java a.B", None),
        ({"script": b"#!/bin/sh"}, "other", "./script", None),
        ({"bot.toml": b'run = "python x.py"', "x.py": CHOOSE}, "python", "python3 x.py", "x.py"),
        ({"bot.toml": b"run = 'node src\\x.js'", "src/x.js": b""}, "javascript", "node src/x.js", None),
        ({"bot.toml": b'run = ["./go", "fast"]'}, "other", "./go fast", None),
    ],
)
def test_how_a_bot_runs_is_evident_or_stated(files, language, run, bot_file):
    manifest = read_manifest(files)
    assert (manifest.language, " ".join(manifest.run), manifest.bot_file) == (language, run, bot_file)


def test_helpers_are_compiled_but_other_programs_are_not_and_names_stay_text():
    build = read_manifest({"bot.c": MAIN, "test.c": MAIN, "-a; b.c": b""}).build
    assert build.endswith("./bot.c './-a; b.c' -lm")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_bot_toml_is_read_as_windows_saves_it(encoding):
    text = '# naïve\r\nruleset = "criteria"\r\nrun = "./bot"\r\nbuild = "make"\r\n'
    manifest = read_manifest({"bot.toml": text.encode(encoding)})
    assert (manifest.ruleset, manifest.run, manifest.build) == ("criteria", ("./bot",), "make")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "no source file"),
        ({"a.cpp": MAIN, "b.cpp": MAIN}, "any of a.cpp, b.cpp"),
        ({"bot.toml": b"run = node bot.js"}, "line 1"),
        ({"bot.toml": b'command = "x"'}, "unknown field `command`"),
        ({"bot.toml": b"run = 3"}, "run"),
        ({"bot.toml": b'run = ""'}, "is empty"),
        ({"bot.toml": b'run = "make && ./bot"'}, "no shell"),
    ],
)
def test_what_is_not_evident_is_refused(files, words):
    with pytest.raises(BadProgram, match=words):
        read_manifest(files)


def test_a_zip_as_people_make_it_is_the_same_package_as_its_folder(tmp_path):
    clean = {"bot.py": CHOOSE, "data/weights.json": b"[1]", "run.sh": b"#!/bin/sh\ntrue\n"}
    write_files(clean | {".env": b"SECRET=1", ".git/config": b"", "__pycache__/bot.pyc": b""}, tmp_path)
    messy = {
        "My Bot/": b"",
        "My Bot\\bot.py": CHOOSE,
        "My Bot\\data\\weights.json": b"[1]",
        "./My Bot/run.sh": b"#!/bin/sh\r\ntrue\r\n",
        "My Bot/.DS_Store": b"",
        "__MACOSX/My Bot/._bot.py": b"",
    }
    package = read_upload("My Bot.zip", zipped(messy))
    assert package.files == clean
    assert package == read_package(tmp_path) == read_upload("again", package.to_zip())
    assert package.digest() == read_package(tmp_path).digest() != read_upload("bot.py", CHOOSE).digest()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (zipped({"../bot.py": CHOOSE}), "leaves the bot's folder"),
        (zipped({"a\\..\\..\\bot.py": CHOOSE}), "leaves the bot's folder"),
        (zipped({"/bot.py": CHOOSE}), "leaves the bot's folder"),
        (zipped({"C:\\bot.py": CHOOSE}), "leaves the bot's folder"),
        (zipped({"bot.py": CHOOSE, "link": b"../canary"}, links=["link"]), "link that leaves"),
        (zipped({"bot.py": CHOOSE, "bot.py/x": b""}), "both a file and a folder"),
        (zipped({"a/bot.py": CHOOSE, "a\\bot.py": b""}), "twice"),
        (zipped({"a\nb.py": CHOOSE}), "printable"),
        (zipped({"bot.py": CHOOSE}, compression=zipfile.ZIP_BZIP2), "Deflate"),
        (zipped({"bot.py": CHOOSE})[:-30], "cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused(data, words):
    with pytest.raises(BadProgram, match=words):
        read_upload("bot.zip", data)


def test_a_zip_with_any_byte_damaged_is_read_or_refused():
    data = zipped({"bot.py": CHOOSE, "w": b"1"})
    refused = 0
    for place in range(len(data)):
        try:
            read_upload("bot.zip", data[:place] + bytes([data[place] ^ 0xFF]) + data[place + 1 :])
        except BadProgram:
            refused += 1
    assert refused > len(data) // 4


def test_a_link_is_followed_only_inside_the_folder(tmp_path):
    assert read_upload("a.zip", zipped({"bot.py": CHOOSE, "d/w": b"../bot.py"}, links=["d/w"])).files["d/w"] == CHOOSE
    write_files({"bot/bot.py": CHOOSE, "canary": b"secret"}, tmp_path)
    (tmp_path / "bot/link").symlink_to("../canary")
    with pytest.raises(BadProgram, match="link that leaves"):
        read_package(tmp_path / "bot")


@pytest.mark.parametrize(
    ("extra", "words"), [({"big": bytes(100_000)}, "10,000 bytes"), (dict.fromkeys("abc", b""), "3 files")]
)
def test_past_a_limit_comes_a_refusal(tmp_path, extra, words):
    limits, files = PackageLimits(max_bytes=10_000, max_files=3), {"bot.py": CHOOSE} | extra
    write_files(files, tmp_path)
    with pytest.raises(PackageTooLarge, match=words):
        read_package(tmp_path, limits)
    with pytest.raises(PackageTooLarge, match=words):
        read_upload("bot.zip", zipped(files), limits)

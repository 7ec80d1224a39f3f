"""Reading a roster as spreadsheets save it. What cannot be told for sure is refused, with the row and the reason."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice, pairwise
from typing import Annotated

from msgspec import Meta, Struct

from service.domain.errors import Invalid, Unprocessable
from service.domain.names import name_key
from service.domain.spreadsheets import FORMULA_MARKS

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
HEADINGS = {
    "name": ("name", "player", "playername", "entrant", "entrantname", "fullname", "username"),
    "bot": ("bot", "housebot", "house"),
    "seed": ("seed", "seeding"),
    "team": ("team", "teamname"),
}
"""Each column's own heading, then others that stand for it when that one is missing."""
HEADER_WITHIN = 30
MAX_SEED = 1_000_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {b"PK\x03\x04": "an .xlsx, .ods or .zip file", b"\xd0\xcf\x11\xe0": "an .xls file", b"\x1f\x8b": "gzipped"}
_CODE_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "mac_roman", "cp850", "cp932", "gb18030"]
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7")
"""Codecs of Python's that no spreadsheet writes. Some give half characters, and some take quadratic time."""
_NOTHING = ("", "-", "\u2013", "n/a", "na", "#n/a", "none", "null", "nan")
"""What people and programs put in a cell that they mean to leave empty."""
_TOTALS = ("total", "totals", "grand total", "sum", "count")
_SAVE_AS = 'Save it as "CSV UTF-8"'


class RowError(Struct, frozen=True):
    """What is wrong with one row of a roster."""

    row: Annotated[int, Meta(description="As the spreadsheet numbers it.")]
    detail: str


class BadRoster(Unprocessable):
    def __init__(self, errors: list[RowError]) -> None:
        self.errors = sorted(errors, key=lambda error: error.row)
        listed = " ".join(f"Row {error.row}: {error.detail}" for error in self.errors[:10])
        more = f" And {len(errors) - 10} more." if len(errors) > 10 else ""
        super().__init__("invalid_roster", f"Nothing was imported. {listed}{more}")


class Row(Struct, frozen=True):
    number: int
    name: str
    bot: str | None
    seed: int | None
    team: str | None


class Roster(Struct, frozen=True):
    rows: list[Row]
    errors: list[RowError]
    """For the rows that are not in `rows`."""
    notes: list[str]
    """How the file was read, and what was passed over."""

    def entrants(self) -> list[list[Row]]:
        """The rows of each entrant: one, or all those of a team."""
        groups: dict[str | int, list[Row]] = {}
        for row in self.rows:
            groups.setdefault(name_key(row.team) if row.team else row.number, []).append(row)
        return list(groups.values())


def _unreadable(detail: str) -> Unprocessable:
    return Unprocessable("invalid_roster", f"Nothing was imported. {detail}")


def read_roster(data: bytes, encoding: str | None = None) -> Roster:
    text, encoding = _decode(data, encoding)
    separator, records = _split(text)
    start, columns = next(_headers(records))
    header = records[start]
    notes = [f"Read as {encoding}, separated by {SEPARATORS[separator]}, with the header in row {start + 1}."]
    if unused := [cell for place, cell in enumerate(header) if cell and place not in columns.values()]:
        notes.append(f"Columns passed over: {', '.join(unused)}.")
    rows, errors = [], []
    for number, cells in enumerate(records[start + 1 :], start + 2):
        values = {column: cells[place] if place < len(cells) else "" for column, place in columns.items()}
        if not any(values.values()) or cells == header or "".join(cells) == "```":
            continue
        if len(header) > 1 and len(cells) == 1 and cells[0].startswith("#"):
            notes.append(f"Row {number} was passed over as a comment.")
        elif any(cells[len(header) :]):
            detail = f"It has more cells than the header. Put quotes round a name that holds {separator!r}."
            errors.append(RowError(number, detail))
        else:
            try:
                rows.append(_row(number, values))
            except ValueError as error:
                errors.append(RowError(number, str(error)))
    if len(rows) > 1 and _is_called_total(last := rows[-1]):
        rows.pop()
        if last.seed == sum(row.seed or 0 for row in rows):
            notes.append(f"Row {last.number} was passed over as a total.")
        else:
            detail = f"{last.name!r} could be a total. Delete the row, or move it up if it is an entrant."
            errors.append(RowError(last.number, detail))
    if not rows and not errors:
        raise _unreadable(f"There is no entrant below the header in row {start + 1}.")
    return Roster(rows, errors, notes)


def _is_called_total(row: Row) -> bool:
    return not (row.bot or row.team) and name_key(row.name).rstrip(":") in _TOTALS


def _row(number: int, values: dict[str, str]) -> Row:
    bot, seed, team = ("" if values.get(c, "").lower() in _NOTHING else values[c] for c in ("bot", "seed", "team"))
    if not values["name"]:
        raise ValueError("The name is blank.")
    if "\n" in values["name"]:
        raise ValueError("The name runs over several lines. Look for a stray quotation mark.")
    if "\ufffd" in values["name"] + team:
        raise ValueError(f"{values['name']!r} lost a letter when the file was converted. Type it again.")
    return Row(number, values["name"], bot.lower() or None, _seed(seed) if seed else None, team or None)


def _seed(cell: str) -> int:
    """Spreadsheets write 12 as 12.0, 12,00 or 1.2E+01. Three noughts could as well be thousands, so are not taken."""
    written = re.fullmatch(r"'?[#+]?(\d{1,7}(?:[.,]0{0,2})?|\d(?:[.,]\d{1,15})?[eE]\+?0?\d)", cell)
    value = Decimal(written[1].replace(",", ".") if written else 0)
    if value % 1 or not 1 <= value <= MAX_SEED:
        raise ValueError(f"The seed {cell!r} is not a plain whole number from 1 to {MAX_SEED}.")
    return int(value)


# From bytes to text


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise _unreadable(f"This is not text: it is {kind}. {_SAVE_AS}.")
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding or _guess(data))
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise LookupError
        text = data.decode(encoding)
    except LookupError:
        raise Invalid("encoding", f"There is no text encoding {encoding!r}. Try windows-1252 or utf-8.") from None
    except ValueError:
        raise _unreadable(f"The file is not valid {encoding}. {_SAVE_AS}.") from None
    return text.replace("\ufeff", "").rstrip("\x00\x1a"), encoding.removesuffix("-sig")


def _guess(data: bytes) -> str:
    if data.count(0) > len(data) // 8:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        first = error.start
    else:
        return "utf-8"
    # Nothing in a file says which code page it has. Western European is taken only if its reading looks like names.
    if all(map(_looks_western, re.findall(r"[^\x00-@\[-`{-\x7f]+", data.decode("cp1252", "replace")))):
        return "windows-1252"
    raise _ambiguous(data, first)


def _ambiguous(data: bytes, first: int) -> Unprocessable:
    """Show how the first cell that is not ASCII would read in the likeliest code pages."""
    from charset_normalizer import from_bytes

    word = re.split(rb"[\r\n,;\t|]", data[:first])[-1] + re.split(rb"[\r\n,;\t|]", data[first:])[0]
    likely = [match.encoding for match in from_bytes(data, cp_isolation=_CODE_PAGES)]
    readings = {word[:60].decode(name, "replace"): name for name in reversed(likely or _CODE_PAGES[:3])}
    choices = " or ".join(f"{text!r} ({name})" for text, name in reversed(list(readings.items())[-4:]))
    return _unreadable(
        f"The file is not UTF-8 and does not say what it is, so row {len(data[: first + 1].splitlines())} could read "
        f"{choices}. {_SAVE_AS}, or name its `encoding`."
    )


def _looks_western(word: str) -> bool:
    """Other code pages, read as Western, give signs for letters, capitals inside words, or nothing but accents."""
    word = word.translate(dict.fromkeys(map(ord, "\u2019\u2013\u00a0"), " "))
    if not all(character == " " or unicodedata.category(character) in ("Lu", "Ll") for character in word):
        return False
    capital_inside = any(a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word))
    return not capital_inside and (len(word.strip()) < 3 or any(c.isascii() and c != " " for c in word))


# From text to cells


def _split(text: str) -> tuple[str, list[list[str]]]:
    """The separator is the one under which a header appears with most of its columns."""
    declared = re.match(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', text)
    body = text[declared.end() :] if declared else text
    found = []
    for separator in declared[1] if declared else SEPARATORS:
        top = list(islice(_records(body, separator), HEADER_WITHIN))
        found += [(len(columns), len(top[row]), separator) for row, columns in islice(_headers(top), 1)]
    if not found:
        if not body.strip():
            raise _unreadable("The file is empty.")
        raise _unreadable(
            f"None of the first {HEADER_WITHIN} rows is a header with a column called `name`. "
            "Add a row such as `name,bot,seed` above the entrants."
        )
    separator = max(found, key=lambda candidate: candidate[:2])[2]
    # A quote that is never closed takes in all that follows, and so also the line that is added here.
    *records, last = _records(f"{body}\nend", separator)
    if last != ["end"]:
        raise BadRoster([RowError(len(records) + 1, "A quotation mark is opened and never closed.")])
    return separator, records


def _records(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for record in reader:
            yield [_unescaped(cell.strip(" \t\n\u00a0\u200b")) for cell in record]
    except csv.Error as error:
        raise _unreadable(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None


def _unescaped(cell: str) -> str:
    """Without what a spreadsheet, or our own export, adds to keep a cell text."""
    if formula := re.fullmatch(r'="([^"]*)"', cell):
        return formula[1]
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_MARKS) else cell


def _headers(records: list[list[str]]) -> Iterator[tuple[int, dict[str, int]]]:
    """The rows that could be the header, with the place of each column, the likeliest first."""
    found = []
    for row, cells in enumerate(records[:HEADER_WITHIN]):
        words = [re.sub(r"[\W_]", "", name_key(cell)) for cell in cells]
        columns = {}
        for column, headings in HEADINGS.items():
            if heading := next((heading for heading in headings if heading in words), None):
                columns[column] = words.index(heading)
                if "name" in columns and words.count(heading) > 1:
                    raise _unreadable(f"Row {row + 1} has two columns called {heading!r}. Rename or delete one.")
        if "name" in columns:
            found.append((row, columns))
    return iter(sorted(found, key=lambda header: -len(header[1])))

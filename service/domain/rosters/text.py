"""From the bytes of a CSV file to its cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from service.domain.errors import Invalid
from service.domain.rosters.columns import HEADER_WITHIN, Choices, find_header
from service.domain.rosters.model import SAVE_AS_CSV, BadRoster, RowError, Sheet
from service.domain.spreadsheets import FORMULA_MARKS

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}

_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
_CHECK_ACCENTS = f"Other code pages can pass for this one, so check the accents. If they are wrong: {SAVE_AS_CSV}."
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7")
"""Codecs of Python's that no spreadsheet writes. Some give half characters, and some take quadratic time."""


def read_csv(data: bytes, encoding: str | None, choices: Choices) -> Sheet:
    text, read_as = _decode(data, encoding)
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if declared := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(SEPARATORS, key=lambda separator: _fit(text, separator, choices))
    # A quote that is never closed takes in all that follows, and so also the line that is added here.
    *rows, last = _records(f"{text}\nend", separator)
    if last != ["end"]:
        raise BadRoster(errors=[RowError(len(rows) + 1, "A quotation mark is opened and never closed.")])
    is_guess = read_as == "cp1252" and not encoding
    return Sheet(rows, f"as {read_as}, separated by {SEPARATORS[separator]}", [_CHECK_ACCENTS] if is_guess else [])


def _decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding. A file that states its own encoding overrules `encoding`."""
    if encoding and not data.startswith(_BYTE_ORDER_MARKS):
        return _decode_as(data, encoding), encoding
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_USUAL_ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise BadRoster(f"The file is not Unicode or Western European text. {SAVE_AS_CSV}, or name its `encoding`.")
    return str(match), match.encoding.replace("_", "-")


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in _NOT_FOR_FILES:
            raise LookupError
        return data.decode(encoding)
    except LookupError:
        raise Invalid("encoding", f"There is no text encoding {encoding!r}. Try windows-1252 or utf-8.") from None
    except ValueError:
        raise BadRoster(f"The file is not valid {encoding}. {SAVE_AS_CSV}.") from None


def _fit(text: str, separator: str, choices: Choices) -> tuple[bool, int, int]:
    """How good a header this separator gives. More is better."""
    return find_header(list(islice(_records(text, separator), HEADER_WITHIN)), choices).merit


def _records(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for record in reader:
            yield [tidy_cell(cell) for cell in record]
    except csv.Error as error:
        raise BadRoster(f"Line {reader.line_num} cannot be read as CSV: {error}.") from None


def tidy_cell(cell: str) -> str:
    """Without the space around it, or what a spreadsheet or our own export adds to keep a cell text."""
    cell = cell.strip(" \t\n\u00a0\u200b")
    if formula := re.fullmatch(r'="([^"]*)"', cell):
        return formula[1]
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(FORMULA_MARKS) else cell

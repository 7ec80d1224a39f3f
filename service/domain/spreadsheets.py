"""Writing CSV that a spreadsheet opens safely. It is made in pieces, so that it can be streamed."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")
"""A spreadsheet computes a cell that begins with one of these, unless an apostrophe comes first."""

PIECE_LENGTH = 32_768

Cell = str | float | None


def to_csv(columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    """UTF-8, in pieces. All text is quoted, so a name stays one cell even where a spreadsheet splits at semicolons."""
    text = io.StringIO()
    csv.writer(text).writerow(columns)
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_cell(value) for value in row])
        if text.tell() > PIECE_LENGTH:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def _cell(value: Cell) -> Cell:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(FORMULA_MARKS) else value
    return int(value) if value is not None and value == int(value) else value

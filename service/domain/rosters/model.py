"""A roster as it was read, and the refusal of one."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from service.domain.errors import Refusal, Unprocessable

Field = Literal["name", "first_name", "last_name", "player", "id", "email", "team", "bot", "seed"]
"""What a column can be read as. `player` is the name of an account; other names are only what people are called."""

CLUB_FIELDS: tuple[Field, ...] = ("name", "first_name", "last_name", "player", "id", "email", "team")
TOURNAMENT_FIELDS: tuple[Field, ...] = (*CLUB_FIELDS, "bot", "seed")

SAVE_AS_CSV = 'Save it as "CSV UTF-8"'


class Sheet(Struct, frozen=True):
    """The cells of a CSV file, or of one sheet of a workbook."""

    rows: list[list[str]]
    origin: str
    """Completes the sentence "Read ...", as in "as utf-8, separated by commas"."""
    warnings: Sequence[str] = ()


class RosterColumn(Struct, frozen=True):
    """A column of the file, and how it was read."""

    number: Annotated[int, Meta(description="From 1.")]
    heading: str
    examples: Annotated[list[str], Meta(description="Its first few values.")]
    read_as: Annotated[
        str | None, Meta(description="Such as `name`, `id` or `email`; null if it was passed over or is in doubt.")
    ]


class RowError(Struct, frozen=True):
    """What is wrong with one row of a roster."""

    row: Annotated[int, Meta(description="As the spreadsheet numbers it.")]
    detail: str


class Row(Struct, frozen=True):
    """A person or a house bot."""

    number: int
    name: str
    player: str | None = None
    """The name of the account to invite, if there is such an account."""
    external_id: str | None = None
    email: str | None = None
    team: str | None = None
    bot: str | None = None
    seed: int | None = None


class Roster(Struct, frozen=True):
    rows: list[Row]
    errors: list[RowError]
    """For the rows that are not in `rows`."""
    notes: list[str]
    """How the file was read, and what was passed over."""
    columns: list[RosterColumn]


class BadRoster(Unprocessable):
    """The file as a whole is at fault, or else the rows that `errors` lists."""

    def __init__(self, detail: str = "", errors: Sequence[RowError] = (), columns: Sequence[RosterColumn] = ()) -> None:
        self.errors, self.columns = sorted(errors, key=lambda error: error.row), list(columns)
        parts = [detail] if detail else [f"Row {error.row}: {error.detail}" for error in self.errors[:10]]
        if len(errors) > 10:
            parts.append(f"And {len(errors) - 10} more.")
        super().__init__("invalid_roster", " ".join(["Nothing was imported.", *parts]))


def row_error(row: int, refusal: Refusal) -> RowError:
    return RowError(row, refusal.detail.removeprefix(f"{refusal.field}: "))


def first_few(items: Sequence[object], most: int = 10) -> str:
    """A list for a message, which a huge file cannot make long."""
    listed = ", ".join(str(item)[:80] for item in items[:most])
    return f"{listed} and {len(items) - most} more" if len(items) > most else listed

"""From a sheet's cells to the people that it lists."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from service.domain.names import name_key
from service.domain.rosters.columns import Choices, Layout, find_header, holds_address, lay_out
from service.domain.rosters.model import (
    CLUB_FIELDS,
    TOURNAMENT_FIELDS,
    BadRoster,
    Field,
    Roster,
    Row,
    RowError,
    Sheet,
    first_few,
)

MAX_SEED = 1_000_000
LONGEST_ID = 200
LONGEST_ADDRESS = 254

_NOTHING = ("", "-", "\u2013", "n/a", "na", "#n/a", "none", "null", "nan")
"""What people and programs put in a cell that they mean to leave empty."""
_TOTALS = ("total", "totals", "grand total", "sum", "count")
_GRADEBOOK_ROWS = ("points possible", "overall average", "group average")
_TEST_STUDENTS = ("student, test", "test student")
_SURNAME_FIRST = ("student", "lastfirst", "lastnamefirstname", "namelastfirst", "sortablename")
_PLAYER_HEADINGS = ("player", "playername")
_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv|ph\.?d|md|inc|ltd)\.?")

Values = dict[Field, str]


class RosterKind(Struct, frozen=True):
    """What a club or a tournament takes from a roster."""

    fields: Collection[Field]
    account_headings: Collection[str]
    """Under these headings the names are those of accounts, unless the file has ids or addresses."""


CLUB_ROSTER = RosterKind(CLUB_FIELDS, _PLAYER_HEADINGS)
TOURNAMENT_ROSTER = RosterKind(
    TOURNAMENT_FIELDS, (*_PLAYER_HEADINGS, "name", "entrant", "entrantname", "fullname", "username")
)


def read_roster(sheets: Sequence[Sheet], kind: RosterKind, choices: Choices) -> Roster:
    """Read the first sheet that has a column of names."""
    named = [sheet for sheet in sheets if find_header(sheet.rows, choices).merit[0]]
    sheet = (named or sheets)[0]
    layout = lay_out(sheet, choices, kind.fields)
    notes = [f"Read {sheet.origin}, with the header in row {layout.header_row + 1}."]
    notes += sheet.warnings
    if named[1:]:
        notes.append(f"Nothing was read {first_few([other.origin for other in named[1:]])}.")
    if unused := [column.heading for column in layout.columns if column.heading and not column.read_as]:
        notes.append(f"Columns passed over: {first_few(unused)}.")

    if len(layout.places.keys() & {"first_name", "last_name"}) == 1 and "name" not in layout.places:
        notes.append("There is only a first name or only a surname, so the names may not be whole.")

    errors: list[RowError] = []
    people = _people(sheet, layout, errors, notes)
    if _has_surnames_first(layout, [values for values in people.values() if not values.get("bot")]):
        notes.append('Names written as "Last, First" were turned round.')
        for values in people.values():
            values["name"] = _first_name_first(values["name"])
    elif _lists_accounts(layout, kind, choices):
        layout = _as_accounts(layout)
        for values in people.values():
            values["player"] = values["name"]

    rows = []
    for number, values in people.items():
        try:
            rows.append(_row(number, values))
        except ValueError as error:
            errors.append(RowError(number, str(error)))
    if no_address := [
        row.number for row in rows if not (row.email or row.bot) and _filled(people[row.number], "email")
    ]:
        notes.append(f"Rows whose e-mail address is not one, and was left out: {first_few(no_address)}.")
    rows = _without_total(rows, errors, notes)
    if layout.is_form:
        rows = _latest_answers(rows, notes)
    if not rows and not errors:
        raise BadRoster(f"There is no entrant below the header in row {layout.header_row + 1}.", columns=layout.columns)
    return Roster(rows, errors, notes, layout.columns)


def _people(sheet: Sheet, layout: Layout, errors: list[RowError], notes: list[str]) -> dict[int, Values]:
    """The values of each row that is about somebody, by the row's number."""
    people, nobody, header = {}, [], layout.headings
    for number, cells in enumerate(sheet.rows[layout.header_row + 1 :], layout.header_row + 2):
        values = {field: cells[place] if place < len(cells) else "" for field, place in layout.places.items()}
        if not any(values.values()) or cells == header or "".join(cells) == "```":
            continue
        values["name"] = _whole_name(values)
        is_comment = len(header) > 1 and cells[0].startswith("#") and not any(cells[1:])
        if is_comment or _is_nobody(values):
            nobody.append(f"{number} ({values['name'] or cells[0]})")
        elif any(cells[len(header) :]):
            detail = "It has more cells than the header. Put quotes round a name that holds a comma or a semicolon."
            errors.append(RowError(number, detail))
        else:
            people[number] = values
    if nobody:
        notes.append(f"Rows passed over, as they are not people: {first_few(nobody)}.")
    return people


def _whole_name(values: Values) -> str:
    first, last = values.get("first_name", ""), _filled(values, "last_name", ("-", ".")) or ""
    if f"{first} ".casefold().count(f" {last} ".casefold()):  # the first column holds the whole name already
        last = ""
    elif first and last.casefold().startswith(f"{first} ".casefold()):  # or the second does
        first = ""
    return values.get("name") or f"{first} {last}".strip() or values.get("player", "")


def _is_nobody(values: Values) -> bool:
    """A gradebook's own rows, and the dummy students of Canvas and Blackboard."""
    name = name_key(values["name"])
    return name in _GRADEBOOK_ROWS or name.endswith("_previewuser") or (name in _TEST_STUDENTS and "id" in values)


def _has_surnames_first(layout: Layout, people: list[Values]) -> bool:
    """Whether the heading says so, or else every name of several words is written that way."""
    if "name" not in layout.places or layout.key_of("name") in _PLAYER_HEADINGS:
        return False
    names = [values["name"] for values in people]
    turned = [_first_name_first(name) != name for name in names if " " in name or "," in name]
    return any(turned) and (all(turned) or layout.key_of("name") in _SURNAME_FIRST)


def _first_name_first(name: str) -> str:
    last, _, first = (part.strip() for part in name.rpartition(","))
    if not (first and last):
        return name
    if _SUFFIX.fullmatch(first):
        return f"{_first_name_first(last)}, {first}" if last.count(",") == 1 else name
    return f"{first} {last}"


def _lists_accounts(layout: Layout, kind: RosterKind, choices: Choices) -> bool:
    """A class list never does: anybody may sign up under a student's name."""
    if choices.get("name") or "player" in choices or "player" in layout.places:
        return False
    is_class_list = layout.is_form or "id" in layout.places or "email" in layout.places
    heading = layout.key_of("name")
    return heading in _PLAYER_HEADINGS or (heading in kind.account_headings and not is_class_list)


def _as_accounts(layout: Layout) -> Layout:
    columns = [replace(column, read_as="player") if column.read_as == "name" else column for column in layout.columns]
    return replace(layout, columns=columns)


def _filled(values: Values, field: Field, nothing: Collection[str] = _NOTHING) -> str | None:
    value = values.get(field, "")
    return None if value.lower() in nothing else value or None


def _row(number: int, values: Values) -> Row:
    name, team = values["name"], _filled(values, "team")
    if not name:
        raise ValueError("The name is blank.")
    if "\n" in name:
        raise ValueError("The name runs over several lines. Look for a stray quotation mark.")
    for public in (name, team or ""):
        if "\ufffd" in public:
            raise ValueError(f"{public[:80]!r} lost a letter when the file was converted. Type it again.")
        if holds_address(public):
            raise ValueError(f"{public[:80]!r} holds an e-mail address, which must not become a public name.")
    seed = _seed(cell) if (cell := _filled(values, "seed")) else None
    if bot := _filled(values, "bot"):
        return Row(number, name, team=team, bot=bot.lower(), seed=seed)
    external_id = _external_id(cell) if (cell := _filled(values, "id")) else None
    return Row(number, name, values.get("player") or None, external_id, _address(values), team, seed=seed)


def _seed(cell: str) -> int:
    """Spreadsheets write 12 as 12.0, 12,00 or 1.2E+01. Three noughts could as well be thousands, so are not taken."""
    written = re.fullmatch(r"'?[#+]?(\d{1,7}(?:[.,]0{0,2})?|\d(?:[.,]\d{1,15})?[eE]\+?0?\d)", cell)
    value = Decimal(written[1].replace(",", ".") if written else 0)
    if value % 1 or not 1 <= value <= MAX_SEED:
        raise ValueError(f"The seed {cell[:80]!r} is not a plain whole number from 1 to {MAX_SEED}.")
    return int(value)


def _external_id(cell: str) -> str:
    """An id is text. Where a spreadsheet took it for a number, this undoes what can be undone."""
    cell = " ".join(unicodedata.normalize("NFKC", cell[: 2 * LONGEST_ID]).split())
    if scientific := re.fullmatch(r"(\d)[.,]?(\d*)[eE]\+(\d+)", cell):
        first, rest, length = scientific[1], scientific[2], int(scientific[3])
        if len(rest) < length or rest[length:].strip("0"):
            raise ValueError(f"A spreadsheet may have rounded the id {cell[:80]!r}. Format its column as text.")
        cell = first + rest[:length]
    if len(cell) > LONGEST_ID or not cell.isprintable():
        raise ValueError(f"An id has at most {LONGEST_ID} characters, and no invisible ones.")
    number = re.fullmatch(r"'?(\d+)([.,]00?)?", cell)
    return number[1] if number else cell


def _address(values: Values) -> str | None:
    """The address in a cell, which may be written as "Ann <ann@example.edu>" or "mailto:ann@example.edu"."""
    words = re.split(r"[\s<>,;:]+", values.get("email", ""))
    return next((w for w in words if len(w) <= LONGEST_ADDRESS and w.isprintable() and "@" in w[1:-1]), None)


def _without_total(rows: list[Row], errors: list[RowError], notes: list[str]) -> list[Row]:
    """Leave out a last row that is called Total. It is an error unless its figures show that it is one."""
    if len(rows) < 2:
        return rows
    *others, last = rows
    if last.bot or last.team or last.email or name_key(last.name).rstrip(":") not in _TOTALS:
        return rows
    if last.seed == sum(row.seed or 0 for row in others) or all(row.email or row.external_id for row in others):
        notes.append(f"Row {last.number} was passed over as a total.")
    else:
        detail = f"{last.name!r} could be a total. Delete the row, or move it up if it is an entrant."
        errors.append(RowError(last.number, detail))
    return others


def _latest_answers(rows: list[Row], notes: list[str]) -> list[Row]:
    """Of one person's answers to a form, keep the last."""
    latest = {(row.external_id or (row.email or "").casefold() or row.number): row for row in rows}
    kept = {row.number for row in latest.values()}
    if replaced := [row.number for row in rows if row.number not in kept]:
        notes.append(f"Rows passed over, as the same person answered again: {first_few(replaced)}.")
    return [row for row in rows if row.number in kept]

"""Reading an uploaded roster, without holding up the process's other requests."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gevent import get_hub, subprocess
from gevent.lock import Semaphore
from msgspec import Struct, json
from msgspec.structs import replace

from service.actions.pause import Pause
from service.actions.rosters import workbook_program
from service.domain.errors import Invalid, Refusal, TooMany
from service.domain.names import tidy_name
from service.domain.rosters.columns import Choices
from service.domain.rosters.model import SAVE_AS_CSV, BadRoster, Roster, Sheet, row_error
from service.domain.rosters.reader import RosterKind, read_roster
from service.domain.rosters.text import read_csv, tidy_cell
from service.settings import Settings

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How an .xlsx or .ods file begins, and how an .xls file does."""
_WAIT_SECONDS = 30

_one_at_a_time = Semaphore()
"""A process reads one roster at a time, so that many uploads together take no more memory or threads than one."""


class RosterFile(Struct, frozen=True):
    """An upload, and how the organiser wants it read."""

    data: bytes
    encoding: str | None = None
    choices: Choices = {}


def label(settings: Settings, text: str, field: str) -> str:
    """The name of a person, a team or a house bot. Unlike a player's, it may hold any visible character."""
    name = tidy_name(text, field)
    if len(name) > settings.max_name_length:
        raise Invalid(field, f"A name's length is limited to {settings.limit('max_name_length')}.")
    return name


@contextmanager
def reading(settings: Settings, file: RosterFile, kind: RosterKind) -> Iterator[Roster]:
    """The roster, with its names tidied. A `BadRoster` that is raised meanwhile gets its columns, for a preview."""
    if not _one_at_a_time.acquire(timeout=_WAIT_SECONDS):
        raise TooMany("too_many_imports", "The server is reading other rosters. Send this again.", retry_after=5)
    try:
        roster = _read(file, kind)
    finally:
        _one_at_a_time.release()
    if len(roster.rows) + len(roster.errors) > settings.max_roster_rows:
        raise BadRoster(f"A roster's rows are limited to {settings.limit('max_roster_rows')}.")
    try:
        yield _with_tidy_names(settings, roster)
    except BadRoster as refusal:
        refusal.columns = roster.columns
        raise


def _read(file: RosterFile, kind: RosterKind) -> Roster:
    """The parsing is done in a thread, since a file of tiny cells takes seconds."""
    workbook = _workbook_as_json(file.data) if file.data.startswith(_WORKBOOK_MARKS) else None

    def parse() -> Roster | Refusal:
        try:
            sheets = _sheets(workbook) if workbook else [read_csv(file.data, file.encoding, file.choices)]
            return read_roster(sheets, kind, file.choices)
        except Refusal as refusal:  # gevent would log it as a failure
            return refusal

    roster: Roster | Refusal = get_hub().threadpool.apply(parse)
    if isinstance(roster, Refusal):
        raise roster
    return roster


def _workbook_as_json(data: bytes) -> bytes:
    command = [sys.executable, "-P", workbook_program.__file__]
    too_large = BadRoster(f"The workbook is too large to read. Delete what is not the list, or: {SAVE_AS_CSV}.")
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode == workbook_program.UNREADABLE:
        raise BadRoster(f"This is no .xlsx or .ods workbook, or it is damaged, locked or far too large. {SAVE_AS_CSV}.")
    if done.returncode:
        raise too_large
    return bytes(done.stdout)


def _sheets(workbook: bytes) -> list[Sheet]:
    sheets = [
        Sheet([[tidy_cell(cell) for cell in row] for row in rows], f"from the sheet {name!r}")
        for name, rows in json.decode(workbook).items()
    ]
    return [sheet for sheet in sheets if sheet.rows] or [Sheet([], "")]


def _with_tidy_names(settings: Settings, roster: Roster) -> Roster:
    rows, errors, pause = [], list(roster.errors), Pause()
    for row in roster.rows:
        try:
            team = row.team and label(settings, row.team, "team")
            rows.append(replace(row, name=label(settings, row.name, "name"), team=team))
        except Invalid as refusal:
            errors.append(row_error(row.number, refusal))
        pause()
    return replace(roster, rows=rows, errors=sorted(errors, key=lambda error: error.row))

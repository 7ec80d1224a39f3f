"""Times as people type and read them."""

from datetime import datetime
from typing import Annotated

import typer

from gamenight.commands.failure import fail

StartsAt = Annotated[
    str | None,
    typer.Option(help="Such as '2030-01-15 19:00 Europe/London', or 2030-01-15T19:00+01:00.", metavar="TIME"),
]


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S %Z}"


def read_time(text: str | None) -> datetime | None:
    """A time with an offset, or a local time and the name of its zone, unless a change of clocks makes it unclear."""
    from zoneinfo import ZoneInfo

    if text is None:
        return None
    written, _, zone = text.strip().rpartition(" ")
    if not zone[:1].isalpha():
        written, zone = text.strip(), ""
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        fail(f"Cannot read the time {text!r}. Write it as '2030-01-15 19:00 Europe/London'.")
    if bool(moment.tzinfo) == bool(zone):
        fail(f"Give {text!r} one time zone: a name such as Europe/London or UTC, or an offset such as +01:00.")
    try:
        moment = moment.replace(tzinfo=ZoneInfo(zone)) if zone else moment
    except (KeyError, ValueError, OSError):
        fail(f"There is no time zone {zone!r}. Use a name such as Europe/London, or an offset such as +01:00.")
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        fail(f"The clocks change in {zone} at {written}, so that time is skipped or comes twice. Give an offset.")
    return moment

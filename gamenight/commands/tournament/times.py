"""Times as people type and read them."""

from datetime import datetime, timedelta, timezone
from typing import Annotated

import typer

from gamenight.commands.failure import fail

StartsAt = Annotated[
    str | None,
    typer.Option(help="Such as '2030-01-15 19:00 Europe/London', or 2030-01-15T19:00+01:00.", metavar="TIME"),
]

_ABBREVIATIONS = {
    "America/New_York": {"EST": -5, "EDT": -4},
    "America/Denver": {"MST": -7, "MDT": -6},
    "America/Los_Angeles": {"PST": -8, "PDT": -7},
    "Europe/Lisbon": {"WET": 0, "WEST": 1},
    "Europe/Paris": {"CET": 1, "MET": 1, "CEST": 2},
    "Europe/Athens": {"EET": 2, "EEST": 3},
}
"""Each is strictly an offset, in hours. But people also use it all year round for the clocks of a place."""


def local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S %Z}"


def read_time(text: str | None) -> datetime | None:
    """A flag's time. The command stops if it cannot be read."""
    try:
        return None if text is None else parse_time(text)
    except ValueError as error:
        fail(error)


def parse_time(text: str) -> datetime:
    """Read a time with an offset, or a local time and the name of its zone. One that could mean two moments fails."""
    from zoneinfo import ZoneInfo

    written, _, zone = text.strip().rpartition(" ")
    if not zone[:1].isalpha():
        written, zone = text.strip(), ""
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        raise ValueError(f"Cannot read the time {text!r}. Write it as '2030-01-15 19:00 Europe/London'.") from None
    if bool(moment.tzinfo) == bool(zone):
        raise ValueError(
            f"Give {text!r} one time zone: a name such as Europe/London or UTC, or an offset such as +01:00."
        )
    for place, offsets in _ABBREVIATIONS.items():
        if (hours := offsets.get(zone.upper())) is not None:
            strict, local = (moment.replace(tzinfo=z) for z in (timezone(timedelta(hours=hours)), ZoneInfo(place)))
            if strict.utcoffset() != local.utcoffset():
                raise ValueError(
                    f"{text!r} is ambiguous. {zone} is strictly {_offset(strict)}, but on that day {place} "
                    f"is at {_offset(local)}. Write '{written} {place}' or '{written}{_offset(strict)}'."
                )
            return strict
    try:
        moment = moment.replace(tzinfo=ZoneInfo(zone)) if zone else moment
    except (KeyError, ValueError, OSError):
        raise ValueError(
            f"There is no time zone {zone!r}. Use a name such as Europe/London, or an offset such as +01:00."
        ) from None
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise ValueError(
            f"The clocks change in {zone} at {written}, so that time is skipped or comes twice. Give an offset."
        )
    return moment


def _offset(moment: datetime) -> str:
    """Such as -05:00."""
    return moment.isoformat()[-6:]

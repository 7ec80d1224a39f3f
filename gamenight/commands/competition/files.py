"""Reading a competition's TOML file."""

import tomllib
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from gamenight.commands.failure import fail
from gamenight.commands.tournament.times import parse_time

Problem = tuple[str, str]
"""A field, and what is wrong with it."""


def read_definition(path: Path) -> tuple[dict[str, Any], list[Problem]]:
    """The definition as the API takes it. A time that cannot be read is left out, and is one of the problems."""
    try:
        definition = tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        fail(f"{path} is not in UTF-8. Save it again with that encoding.")
    except tomllib.TOMLDecodeError as error:
        fail(f"{path} is not valid TOML: {error}.")
    zone = definition.pop("time_zone", None)
    times = [("", definition, "submissions_close_at")]
    stages = definition.get("stages")
    for index, stage in enumerate(stages if isinstance(stages, list) else []):
        if isinstance(stage, dict):
            times += [(f"stages[{index}].", stage, name) for name in ("starts_at", "ends_at")]
    problems = []
    for prefix, table, name in times:
        if name in table:
            try:
                table[name] = _moment(table.pop(name), zone).isoformat()
            except ValueError as error:
                problems.append((prefix + name, str(error)))
    return _without_dates(definition), problems


def _moment(value: object, zone: object) -> datetime:
    """A time without an offset or a zone of its own is in the file's `time_zone`."""
    text = str(value).strip()
    try:
        written = datetime.fromisoformat(text)
    except ValueError:
        return parse_time(text)
    if ":" not in text:
        raise ValueError(f"Give the time of day too, as in {written:%Y-%m-%d} 23:59:00.")
    if written.tzinfo:
        return written
    if zone is None:
        raise ValueError('It has no time zone. Put time_zone = "Europe/London", or your own, at the top of the file.')
    return parse_time(f"{text} {zone}")


def _without_dates(value: Any) -> Any:
    """JSON has no dates, so any that stand where they do not belong go as text, and the server names the field."""
    if isinstance(value, dict):
        return {name: _without_dates(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return [_without_dates(inner) for inner in value]
    return str(value) if isinstance(value, date | time) else value

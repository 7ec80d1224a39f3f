"""How a check fails: with the place in the game, what differed, and the likely cause."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

import gamenight.kit
import service

_OUR_FOLDERS = [Path(file).parent for file in (__file__, gamenight.kit.__file__, service.__file__)]


class CheckFailed(AssertionError):
    """A game broke the contract of `Ruleset`. The message says where, and names the likely cause."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise CheckFailed(problem)


def is_same(first: object, second: object) -> bool:
    """Whether two values are the same as JSON, in which a tuple equals a list and keys have no order."""
    one, other = msgspec.json.encode(first), msgspec.json.encode(second)
    return one == other or bool(msgspec.json.decode(one) == msgspec.json.decode(other))


def require_same(first: object, second: object, name: str, problem: str) -> None:
    """Fail unless two values are the same as JSON. The message shows the first place under `name` that differs."""
    if not is_same(first, second):
        one, other = (msgspec.json.decode(msgspec.json.encode(value)) for value in (first, second))
        raise CheckFailed(f"{problem}\n  {_first_difference(one, other, name)}")


def _first_difference(one: Any, other: Any, path: str) -> str:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            if one.get(key) != other.get(key):
                return _first_difference(one.get(key), other.get(key), f"{path}.{key}")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, (item, other_item) in enumerate(zip(one, other, strict=True)):
            if item != other_item:
                label = item.get("type", index) if isinstance(item, dict) else index
                return _first_difference(item, other_item, f"{path}[{label}]")
    return f"`{path}` is {as_json(one)} in one and {as_json(other)} in the other."


def as_json(value: object) -> str:
    """A value for a message, cut to a length that can be read."""
    return msgspec.json.encode(value).decode()[:200]


@contextmanager
def during(place: str) -> Iterator[None]:
    """Add the place to a failure within, and turn any other error into a failure that points at the game's code."""
    try:
        yield
    except CheckFailed as failure:
        failure.args = (f"{failure}\n  {place}",)
        raise
    except Exception as error:
        raise CheckFailed(f"{_describe(error)}\n  {place}") from error


def _describe(error: Exception) -> str:
    what = f"{type(error).__name__}: {error}"
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.name != "__exit__" and not any(Path(frame.filename).is_relative_to(ours) for ours in _OUR_FOLDERS)
    ]
    if not frames:
        return what
    return f"`{frames[0].name}` raised {what}\n  At {frames[-1].filename}, line {frames[-1].lineno}."

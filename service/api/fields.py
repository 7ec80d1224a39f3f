"""Strict marshmallow fields for request schemas, each with its description for the API's reference."""

from typing import Any

from marshmallow import ValidationError, fields
from marshmallow.validate import Length, Range

from service.actions.pause import Pause

LARGEST = 2**31 - 1


def doc(description: str, example: object = None) -> dict[str, Any]:
    """A field's `metadata`, for the API's reference."""
    return {"description": description} if example is None else {"description": description, "examples": [example]}


class Flag(fields.Boolean):
    """`true` or `false` in a body, and not 1 or "yes"."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Quantity(fields.Float):
    """A number in a body, and not a string that looks like one."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if isinstance(value, str):
            raise self.make_error("invalid")
        return super()._deserialize(value, *args, **kwargs)


class Items(fields.List[Any]):
    """A list in a body, of at most 100 items unless a `Length` says otherwise.

    Unlike `fields.List` it checks the length first, stops at the first fault and lets other requests run meanwhile,
    because marshmallow takes a long time over a long list.
    """

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        check_length = next((check for check in self.validators if isinstance(check, Length)), Length(max=100))
        check_length(value)
        items, pause = [], Pause()
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                raise ValidationError({index: error.messages}) from None
            pause()
        return items


def body_int(description: str, low: int = 0, high: int = LARGEST, **options: Any) -> fields.Integer:
    """An integer in a body."""
    return fields.Integer(strict=True, validate=Range(low, high), metadata=doc(description), **options)


def query_int(description: str, low: int = 0, high: int = LARGEST, **options: Any) -> fields.Integer:
    """An integer in a query."""
    return fields.Integer(validate=Range(low, high), metadata=doc(description), **options)


def text(description: str, example: str | None = None, *, longest: int = 200, **options: Any) -> fields.String:
    """A string that is not empty."""
    return fields.String(validate=Length(1, longest), metadata=doc(description, example), **options)


def wait_field(until: str) -> fields.Float:
    """The `wait` of a long-poll."""
    description = f"Hold the answer for up to this many seconds, {until}. The server caps it, by default at 60."
    return fields.Float(validate=Range(min=0), metadata=doc(description))

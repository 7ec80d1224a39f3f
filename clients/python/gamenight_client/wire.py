"""From JSON to the generated classes by tag, which is quicker than trying each class of a union in turn."""

from collections.abc import Mapping
from typing import Any, Protocol

import attrs

from gamenight_client.generated import models


class Model(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


def _tagged(field: str) -> dict[str, Any]:
    classes = (getattr(models, name) for name in models.__all__)
    tags = {cls: attrs.fields_dict(cls).get(field) for cls in classes if isinstance(cls, type) and attrs.has(cls)}
    return {tag.default: cls for cls, tag in tags.items() if tag and isinstance(tag.default, str)}


_VIEWS = _tagged("ruleset")
_MOVES_AND_EVENTS = _tagged("type_")


def parse_view(data: Mapping[str, Any]) -> Any:
    return _VIEWS.get(data["ruleset"], models.UnknownView).from_dict(data)


def parse_event(data: Mapping[str, Any]) -> Any:
    return _MOVES_AND_EVENTS.get(data["type"], models.UnknownEvent).from_dict(data)


def plain(value: Any) -> Any:
    """JSON's own types, from any mixture of them and the generated classes."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value

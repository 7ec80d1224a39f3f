"""From JSON to the generated classes by tag, which is quicker than trying each class of a union in turn."""

import json
from collections.abc import Mapping
from datetime import datetime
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
_EVENTS = {tag: cls for tag, cls in _tagged("type_").items() if "turn" in attrs.fields_dict(cls)}


def parse_view(data: Mapping[str, Any]) -> Any:
    return _VIEWS.get(data["ruleset"], models.UnknownView).from_dict(data)


def parse_event(data: Mapping[str, Any]) -> Any:
    try:
        return _EVENTS[data["type"]].from_dict(data)
    except (KeyError, TypeError, ValueError):  # an unknown tag, or a plug-in's event that shares only its tag with ours
        return models.UnknownEvent.from_dict(data)


def _plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "tolist"):  # numpy's numbers and arrays
        return value.tolist()
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r:.200} cannot be sent as JSON.")


encode = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=_plain).encode
"""JSON text, from any mixture of its own types and the generated classes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkiingTouch")


@_attrs_define
class SkiingTouch:
    """A foul, for 1 point: stop the ball dead. It takes 300 ms.

    Attributes:
        type_ (Literal['touch']):  Default: 'touch'.
    """

    type_: Literal["touch"] = "touch"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["touch"], d.pop("type"))
        if type_ != "touch":
            raise ValueError(f"type must match const 'touch', got '{type_}'")

        skiing_touch = cls(
            type_=type_,
        )

        return skiing_touch

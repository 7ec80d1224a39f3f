from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkatingEndRoutine")


@_attrs_define
class SkatingEndRoutine:
    """Stop, and keep what is standing.

    Attributes:
        type_ (Literal['end_routine']):  Default: 'end_routine'.
    """

    type_: Literal["end_routine"] = "end_routine"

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
        type_ = cast(Literal["end_routine"], d.pop("type"))
        if type_ != "end_routine":
            raise ValueError(f"type must match const 'end_routine', got '{type_}'")

        skating_end_routine = cls(
            type_=type_,
        )

        return skating_end_routine

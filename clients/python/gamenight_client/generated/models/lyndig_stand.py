from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigStand")


@_attrs_define
class LyndigStand:
    """Leave your puck where it is. You may flick again if your teammate does.

    Attributes:
        type_ (Literal['stand']):  Default: 'stand'.
    """

    type_: Literal["stand"] = "stand"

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
        type_ = cast(Literal["stand"], d.pop("type"))
        if type_ != "stand":
            raise ValueError(f"type must match const 'stand', got '{type_}'")

        lyndig_stand = cls(
            type_=type_,
        )

        return lyndig_stand

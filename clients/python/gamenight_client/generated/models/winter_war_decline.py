from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="WinterWarDecline")


@_attrs_define
class WinterWarDecline:
    """Leave the gatherer's dice alone.

    Attributes:
        type_ (Literal['decline']):  Default: 'decline'.
    """

    type_: Literal["decline"] = "decline"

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
        type_ = cast(Literal["decline"], d.pop("type"))
        if type_ != "decline":
            raise ValueError(f"type must match const 'decline', got '{type_}'")

        winter_war_decline = cls(
            type_=type_,
        )

        return winter_war_decline

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="TobogganPlaceNothing")


@_attrs_define
class TobogganPlaceNothing:
    """Do without the obstacle on offer. Doing without a cigarette does not give up the billboard.

    Attributes:
        type_ (Literal['place_nothing']):  Default: 'place_nothing'.
    """

    type_: Literal["place_nothing"] = "place_nothing"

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
        type_ = cast(Literal["place_nothing"], d.pop("type"))
        if type_ != "place_nothing":
            raise ValueError(f"type must match const 'place_nothing', got '{type_}'")

        toboggan_place_nothing = cls(
            type_=type_,
        )

        return toboggan_place_nothing

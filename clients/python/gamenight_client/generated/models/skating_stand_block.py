from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkatingStandBlock")


@_attrs_define
class SkatingStandBlock:
    """Stand a block on a free spot of the rink. It takes three seconds.

    Attributes:
        type_ (Literal['stand_block']):  Default: 'stand_block'.
        block (int): A block's id, 0 to 4.
        spot (int): 0 to 15, in rows of four from the judges' wall.
    """

    block: int
    spot: int
    type_: Literal["stand_block"] = "stand_block"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        block = self.block

        spot = self.spot

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "block": block,
                "spot": spot,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["stand_block"], d.pop("type"))
        if type_ != "stand_block":
            raise ValueError(f"type must match const 'stand_block', got '{type_}'")

        block = d.pop("block")

        spot = d.pop("spot")

        skating_stand_block = cls(
            type_=type_,
            block=block,
            spot=spot,
        )

        return skating_stand_block

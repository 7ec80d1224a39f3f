from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkatingToss")


@_attrs_define
class SkatingToss:
    """Slide a removed die from your place at the judges' wall towards a point of the rink.

    Attributes:
        type_ (Literal['toss']):  Default: 'toss'.
        x (int): Millimetres from the left wall, 0 to 400.
        y (int): Millimetres from the judges' wall, 40 to 400.
        force (int): The die's speed in mm/s, 500 to 2000. More force means more shake.
    """

    x: int
    y: int
    force: int
    type_: Literal["toss"] = "toss"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        x = self.x

        y = self.y

        force = self.force

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "x": x,
                "y": y,
                "force": force,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["toss"], d.pop("type"))
        if type_ != "toss":
            raise ValueError(f"type must match const 'toss', got '{type_}'")

        x = d.pop("x")

        y = d.pop("y")

        force = d.pop("force")

        skating_toss = cls(
            type_=type_,
            x=x,
            y=y,
            force=force,
        )

        return skating_toss

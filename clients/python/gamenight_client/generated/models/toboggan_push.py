from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="TobogganPush")


@_attrs_define
class TobogganPush:
    """Shove the toboggan from the summit.

    Attributes:
        type_ (Literal['push']):  Default: 'push'.
        x (int): Millimetres from the left side.
        direction (int): Tenths of a degree from +x towards +y: 900 is straight down.
        speed (int): Millimetres a second.
    """

    x: int
    direction: int
    speed: int
    type_: Literal["push"] = "push"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        x = self.x

        direction = self.direction

        speed = self.speed

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "x": x,
                "direction": direction,
                "speed": speed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["push"], d.pop("type"))
        if type_ != "push":
            raise ValueError(f"type must match const 'push', got '{type_}'")

        x = d.pop("x")

        direction = d.pop("direction")

        speed = d.pop("speed")

        toboggan_push = cls(
            type_=type_,
            x=x,
            direction=direction,
            speed=speed,
        )

        return toboggan_push

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigFlick")


@_attrs_define
class LyndigFlick:
    """Flick your puck, at the cost of a flag.

    Attributes:
        type_ (Literal['flick']):  Default: 'flick'.
        direction (int): Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).
        speed (int): Millimetres a second. On clear ice a piece slides speed² / 2000 mm.
    """

    direction: int
    speed: int
    type_: Literal["flick"] = "flick"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        direction = self.direction

        speed = self.speed

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "direction": direction,
                "speed": speed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["flick"], d.pop("type"))
        if type_ != "flick":
            raise ValueError(f"type must match const 'flick', got '{type_}'")

        direction = d.pop("direction")

        speed = d.pop("speed")

        lyndig_flick = cls(
            type_=type_,
            direction=direction,
            speed=speed,
        )

        return lyndig_flick

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkiingCross")


@_attrs_define
class SkiingCross:
    """A foul, for 2 points: leave your side for one blow from your teammate's.

    Attributes:
        type_ (Literal['cross']):  Default: 'cross'.
        angle (int): Tenths of a degree: 0 is towards the finish and 900 towards the far side. 0 to 1800 from the near
            side, -1800 to 0 from the far side.
        strength (int): The speed in mm/s that the blow would add to a ball of mass 1 at the blower's edge.
        duration (int): Milliseconds that the ball runs before the teammate acts.
    """

    angle: int
    strength: int
    duration: int
    type_: Literal["cross"] = "cross"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        angle = self.angle

        strength = self.strength

        duration = self.duration

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "angle": angle,
                "strength": strength,
                "duration": duration,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["cross"], d.pop("type"))
        if type_ != "cross":
            raise ValueError(f"type must match const 'cross', got '{type_}'")

        angle = d.pop("angle")

        strength = d.pop("strength")

        duration = d.pop("duration")

        skiing_cross = cls(
            type_=type_,
            angle=angle,
            strength=strength,
            duration=duration,
        )

        return skiing_cross

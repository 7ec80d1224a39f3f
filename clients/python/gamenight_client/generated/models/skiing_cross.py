from __future__ import annotations

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define
from attrs import field as _attrs_field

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
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        angle = self.angle

        strength = self.strength

        duration = self.duration

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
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

        skiing_cross.additional_properties = d
        return skiing_cross

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key] if key in self.additional_properties else self.to_dict()[key]

    def __setitem__(self, key: str, value: Any) -> None:
        if key in type(self).__annotations__:
            setattr(self, key, value)
        else:
            self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.to_dict()

    if not TYPE_CHECKING:  # so that a type checker still catches a misspelt field

        def __getattr__(self, name: str) -> Any:
            if name != "additional_properties" and name in self.additional_properties:
                return self.additional_properties[name]
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")

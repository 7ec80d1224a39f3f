from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TobogganShot")


@_attrs_define
class TobogganShot:
    """A push as it came out.

    Attributes:
        x (int): Millimetres from the left side.
        direction (int): Tenths of a degree from +x towards +y: 900 is straight down.
        speed (int): Millimetres a second.
        drift (int): The bearings' sideways pull in mm/s², towards +x.
    """

    x: int
    direction: int
    speed: int
    drift: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        x = self.x

        direction = self.direction

        speed = self.speed

        drift = self.drift

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "x": x,
                "direction": direction,
                "speed": speed,
                "drift": drift,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        x = d.pop("x")

        direction = d.pop("direction")

        speed = d.pop("speed")

        drift = d.pop("drift")

        toboggan_shot = cls(
            x=x,
            direction=direction,
            speed=speed,
            drift=drift,
        )

        toboggan_shot.additional_properties = d
        return toboggan_shot

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties

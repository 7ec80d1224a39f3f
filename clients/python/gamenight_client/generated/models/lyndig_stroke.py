from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LyndigStroke")


@_attrs_define
class LyndigStroke:
    """How a piece is sent on its way.

    Attributes:
        direction (int): Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).
        speed (int): Millimetres a second. On clear ice a piece slides speed² / 2000 mm.
    """

    direction: int
    speed: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        direction = self.direction

        speed = self.speed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "direction": direction,
                "speed": speed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        direction = d.pop("direction")

        speed = d.pop("speed")

        lyndig_stroke = cls(
            direction=direction,
            speed=speed,
        )

        lyndig_stroke.additional_properties = d
        return lyndig_stroke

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

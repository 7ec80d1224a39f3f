from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="KeyFrame")


@_attrs_define
class KeyFrame:
    """Where a moving thing is at one moment. Between two key frames it moves in a straight line.

    Attributes:
        t (int): Milliseconds since the shot began.
        x (int): Millimetres.
        y (int): Millimetres.
        angle (int): Tenths of a degree; 0 for a thing whose turning does not matter.
    """

    t: int
    x: int
    y: int
    angle: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        t = self.t

        x = self.x

        y = self.y

        angle = self.angle

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "t": t,
                "x": x,
                "y": y,
                "angle": angle,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        t = d.pop("t")

        x = d.pop("x")

        y = d.pop("y")

        angle = d.pop("angle")

        key_frame = cls(
            t=t,
            x=x,
            y=y,
            angle=angle,
        )

        key_frame.additional_properties = d
        return key_frame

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

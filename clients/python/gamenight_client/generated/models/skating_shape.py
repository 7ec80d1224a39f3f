from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="SkatingShape")


@_attrs_define
class SkatingShape:
    """A block is a square pillar.

    Attributes:
        value (int): Its base value, in tenths of a point.
        width (int): Millimetres.
        height (int): Millimetres.
        sway (float): Millimetres that it gives under a hand or a blow, for each die of its stack.
    """

    value: int
    width: int
    height: int
    sway: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        value = self.value

        width = self.width

        height = self.height

        sway = self.sway

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "value": value,
                "width": width,
                "height": height,
                "sway": sway,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        value = d.pop("value")

        width = d.pop("width")

        height = d.pop("height")

        sway = d.pop("sway")

        skating_shape = cls(
            value=value,
            width=width,
            height=height,
            sway=sway,
        )

        skating_shape.additional_properties = d
        return skating_shape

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

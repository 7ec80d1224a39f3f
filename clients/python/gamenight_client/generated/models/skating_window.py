from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="SkatingWindow")


@_attrs_define
class SkatingWindow:
    """Where the next die may land without felling the stack, edges included, in the units of a `stack` move's aim.

    Attributes:
        min_x (int):
        max_x (int):
        min_y (int):
        max_y (int):
    """

    min_x: int
    max_x: int
    min_y: int
    max_y: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        min_x = self.min_x

        max_x = self.max_x

        min_y = self.min_y

        max_y = self.max_y

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "min_x": min_x,
                "max_x": max_x,
                "min_y": min_y,
                "max_y": max_y,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        min_x = d.pop("min_x")

        max_x = d.pop("max_x")

        min_y = d.pop("min_y")

        max_y = d.pop("max_y")

        skating_window = cls(
            min_x=min_x,
            max_x=max_x,
            min_y=min_y,
            max_y=max_y,
        )

        skating_window.additional_properties = d
        return skating_window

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

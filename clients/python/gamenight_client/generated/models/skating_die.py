from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.skating_die_colour import SkatingDieColour, check_skating_die_colour

T = TypeVar("T", bound="SkatingDie")


@_attrs_define
class SkatingDie:
    """A stacked die. `x` and `y` are its centre, in tenths of a millimetre from the centre of its block.

    Attributes:
        colour (SkatingDieColour):
        x (int):
        y (int):
    """

    colour: SkatingDieColour
    x: int
    y: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        colour: str = self.colour

        x = self.x

        y = self.y

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "colour": colour,
                "x": x,
                "y": y,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        colour = check_skating_die_colour(d.pop("colour"))

        x = d.pop("x")

        y = d.pop("y")

        skating_die = cls(
            colour=colour,
            x=x,
            y=y,
        )

        skating_die.additional_properties = d
        return skating_die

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

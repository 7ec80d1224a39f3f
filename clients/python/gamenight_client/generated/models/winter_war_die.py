from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.winter_war_die_lies import WinterWarDieLies, check_winter_war_die_lies

T = TypeVar("T", bound="WinterWarDie")


@_attrs_define
class WinterWarDie:
    """One of a gatherer's dice.

    Attributes:
        faces (int):
        value (int):
        x (int): Millimetres to the right of the middle of the felt.
        y (int): Millimetres below the middle of the felt. Area 1 is at the top.
        lies (WinterWarDieLies): In the gathering `circle`, void elsewhere on the `felt`, or void through a `window`.
    """

    faces: int
    value: int
    x: int
    y: int
    lies: WinterWarDieLies
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        faces = self.faces

        value = self.value

        x = self.x

        y = self.y

        lies: str = self.lies

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "faces": faces,
                "value": value,
                "x": x,
                "y": y,
                "lies": lies,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        faces = d.pop("faces")

        value = d.pop("value")

        x = d.pop("x")

        y = d.pop("y")

        lies = check_winter_war_die_lies(d.pop("lies"))

        winter_war_die = cls(
            faces=faces,
            value=value,
            x=x,
            y=y,
            lies=lies,
        )

        winter_war_die.additional_properties = d
        return winter_war_die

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

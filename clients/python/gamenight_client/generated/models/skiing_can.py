from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.skiing_can_gate import SkiingCanGate, check_skiing_can_gate

T = TypeVar("T", bound="SkiingCan")


@_attrs_define
class SkiingCan:
    """A can's centre. Its gate is the gap from it to the `gate` side's edge.

    Attributes:
        x (int): Millimetres.
        y (int): Millimetres.
        gate (SkiingCanGate): The near edge is y = 0.
    """

    x: int
    y: int
    gate: SkiingCanGate
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        x = self.x

        y = self.y

        gate: str = self.gate

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "x": x,
                "y": y,
                "gate": gate,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        x = d.pop("x")

        y = d.pop("y")

        gate = check_skiing_can_gate(d.pop("gate"))

        skiing_can = cls(
            x=x,
            y=y,
            gate=gate,
        )

        skiing_can.additional_properties = d
        return skiing_can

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

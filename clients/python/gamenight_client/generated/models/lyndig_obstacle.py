from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.lyndig_obstacle_kind import LyndigObstacleKind, check_lyndig_obstacle_kind

T = TypeVar("T", bound="LyndigObstacle")


@_attrs_define
class LyndigObstacle:
    """An obstacle on the ice, and the seat that threw it.

    Attributes:
        seat (int):
        kind (LyndigObstacleKind):
        x (int): Millimetres from the left edge.
        y (int): Millimetres from the top edge.
    """

    seat: int
    kind: LyndigObstacleKind
    x: int
    y: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        kind: str = self.kind

        x = self.x

        y = self.y

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "kind": kind,
                "x": x,
                "y": y,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        kind = check_lyndig_obstacle_kind(d.pop("kind"))

        x = d.pop("x")

        y = d.pop("y")

        lyndig_obstacle = cls(
            seat=seat,
            kind=kind,
            x=x,
            y=y,
        )

        lyndig_obstacle.additional_properties = d
        return lyndig_obstacle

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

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

from ..models.lyndig_throw_obstacle_edge import (
    LyndigThrowObstacleEdge,
    check_lyndig_throw_obstacle_edge,
)
from ..models.lyndig_throw_obstacle_obstacle import (
    LyndigThrowObstacleObstacle,
    check_lyndig_throw_obstacle_obstacle,
)

T = TypeVar("T", bound="LyndigThrowObstacle")


@_attrs_define
class LyndigThrowObstacle:
    """A watcher puts an obstacle on the rink's edge and flicks it.

    Attributes:
        type_ (Literal['throw_obstacle']):  Default: 'throw_obstacle'.
        obstacle (LyndigThrowObstacleObstacle):
        edge (LyndigThrowObstacleEdge):
        along (int): Millimetres: x on the top or bottom edge, y on the left or right.
        direction (int): Tenths of a degree, 0 to 3599: 0 is to the right (+x), 900 down (+y).
        speed (int): Millimetres a second. On clear ice a piece slides speed² / 2000 mm.
    """

    obstacle: LyndigThrowObstacleObstacle
    edge: LyndigThrowObstacleEdge
    along: int
    direction: int
    speed: int
    type_: Literal["throw_obstacle"] = "throw_obstacle"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        obstacle: str = self.obstacle

        edge: str = self.edge

        along = self.along

        direction = self.direction

        speed = self.speed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "obstacle": obstacle,
                "edge": edge,
                "along": along,
                "direction": direction,
                "speed": speed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["throw_obstacle"], d.pop("type"))
        if type_ != "throw_obstacle":
            raise ValueError(f"type must match const 'throw_obstacle', got '{type_}'")

        obstacle = check_lyndig_throw_obstacle_obstacle(d.pop("obstacle"))

        edge = check_lyndig_throw_obstacle_edge(d.pop("edge"))

        along = d.pop("along")

        direction = d.pop("direction")

        speed = d.pop("speed")

        lyndig_throw_obstacle = cls(
            type_=type_,
            obstacle=obstacle,
            edge=edge,
            along=along,
            direction=direction,
            speed=speed,
        )

        lyndig_throw_obstacle.additional_properties = d
        return lyndig_throw_obstacle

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

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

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

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        obstacle: str = self.obstacle

        edge: str = self.edge

        along = self.along

        direction = self.direction

        speed = self.speed

        field_dict: dict[str, Any] = {}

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

        return lyndig_throw_obstacle

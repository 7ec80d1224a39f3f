from __future__ import annotations

import datetime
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

T = TypeVar("T", bound="LyndigPuckFell")


@_attrs_define
class LyndigPuckFell:
    """A puck left the rink, and came back at `x`, `y`.

    Attributes:
        type_ (Literal['triple-lyndig.puck_fell']):  Default: 'triple-lyndig.puck_fell'.
        seat (int):
        zone (int): 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
        x (int): Millimetres from the left edge.
        y (int): Millimetres from the top edge.
        free (bool): An obstacle knocked it off, so it costs no flags.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    zone: int
    x: int
    y: int
    free: bool
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["triple-lyndig.puck_fell"] = "triple-lyndig.puck_fell"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        zone = self.zone

        x = self.x

        y = self.y

        free = self.free

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "zone": zone,
                "x": x,
                "y": y,
                "free": free,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["triple-lyndig.puck_fell"], d.pop("type"))
        if type_ != "triple-lyndig.puck_fell":
            raise ValueError(f"type must match const 'triple-lyndig.puck_fell', got '{type_}'")

        seat = d.pop("seat")

        zone = d.pop("zone")

        x = d.pop("x")

        y = d.pop("y")

        free = d.pop("free")

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        lyndig_puck_fell = cls(
            type_=type_,
            seat=seat,
            zone=zone,
            x=x,
            y=y,
            free=free,
            id=id,
            turn=turn,
            at=at,
        )

        lyndig_puck_fell.additional_properties = d
        return lyndig_puck_fell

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

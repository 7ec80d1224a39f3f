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

T = TypeVar("T", bound="WinterWarSnowballsGathered")


@_attrs_define
class WinterWarSnowballsGathered:
    """A gatherer took a snowball for each odd die in the circle, while the discard pile had any.

    Attributes:
        type_ (Literal['winter-war.snowballs_gathered']):  Default: 'winter-war.snowballs_gathered'.
        seat (int):
        odd_dice (int):
        snowballs (int):
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    odd_dice: int
    snowballs: int
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["winter-war.snowballs_gathered"] = "winter-war.snowballs_gathered"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        odd_dice = self.odd_dice

        snowballs = self.snowballs

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "odd_dice": odd_dice,
                "snowballs": snowballs,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["winter-war.snowballs_gathered"], d.pop("type"))
        if type_ != "winter-war.snowballs_gathered":
            raise ValueError(f"type must match const 'winter-war.snowballs_gathered', got '{type_}'")

        seat = d.pop("seat")

        odd_dice = d.pop("odd_dice")

        snowballs = d.pop("snowballs")

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        winter_war_snowballs_gathered = cls(
            type_=type_,
            seat=seat,
            odd_dice=odd_dice,
            snowballs=snowballs,
            id=id,
            turn=turn,
            at=at,
        )

        winter_war_snowballs_gathered.additional_properties = d
        return winter_war_snowballs_gathered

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

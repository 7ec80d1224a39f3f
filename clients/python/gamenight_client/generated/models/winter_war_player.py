from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="WinterWarPlayer")


@_attrs_define
class WinterWarPlayer:
    """A seat's place, cards and hits. Every card is played face up, so a hand can be counted and is no secret.

    Attributes:
        area (int): 1 to 6, clockwise.
        snowballs (int): Plain snowball cards in hand.
        yellow_snowballs (int):
        ducks (int):
        gathers (int):
        hits (int): Hits taken, broken windows included.
        stunned (bool): The next defence that this seat rolls is halved.
    """

    area: int
    snowballs: int
    yellow_snowballs: int
    ducks: int
    gathers: int
    hits: int
    stunned: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        area = self.area

        snowballs = self.snowballs

        yellow_snowballs = self.yellow_snowballs

        ducks = self.ducks

        gathers = self.gathers

        hits = self.hits

        stunned = self.stunned

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "area": area,
                "snowballs": snowballs,
                "yellow_snowballs": yellow_snowballs,
                "ducks": ducks,
                "gathers": gathers,
                "hits": hits,
                "stunned": stunned,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        area = d.pop("area")

        snowballs = d.pop("snowballs")

        yellow_snowballs = d.pop("yellow_snowballs")

        ducks = d.pop("ducks")

        gathers = d.pop("gathers")

        hits = d.pop("hits")

        stunned = d.pop("stunned")

        winter_war_player = cls(
            area=area,
            snowballs=snowballs,
            yellow_snowballs=yellow_snowballs,
            ducks=ducks,
            gathers=gathers,
            hits=hits,
            stunned=stunned,
        )

        winter_war_player.additional_properties = d
        return winter_war_player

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.lyndig_play_ring import LyndigPlayRing, check_lyndig_play_ring

T = TypeVar("T", bound="LyndigPlay")


@_attrs_define
class LyndigPlay:
    """A card that was played.

    Attributes:
        seat (int):
        card (str): A card's `id`, as in the ruleset's `data.cards`.
        ring (LyndigPlayRing):
        points (int): What it added. A x3 on a card of 8 adds 16.
    """

    seat: int
    card: str
    ring: LyndigPlayRing
    points: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        card = self.card

        ring: str = self.ring

        points = self.points

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "card": card,
                "ring": ring,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        card = d.pop("card")

        ring = check_lyndig_play_ring(d.pop("ring"))

        points = d.pop("points")

        lyndig_play = cls(
            seat=seat,
            card=card,
            ring=ring,
            points=points,
        )

        lyndig_play.additional_properties = d
        return lyndig_play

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.winter_war_play_card_type_0 import (
    WinterWarPlayCardType0,
    check_winter_war_play_card_type_0,
)

T = TypeVar("T", bound="WinterWarPlay")


@_attrs_define
class WinterWarPlay:
    """A seat's revealed card, and the defence that stands against every throw of the round.

    Attributes:
        seat (int):
        card (None | WinterWarPlayCardType0): Null for a seat with no cards left.
        target (int | None):
        dice (list[int]): The d12s as they fell.
        stunned (bool): A stun halved this defence.
        defence (int):
    """

    seat: int
    card: None | WinterWarPlayCardType0
    target: int | None
    dice: list[int]
    stunned: bool
    defence: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        card: None | str
        if isinstance(self.card, str):
            card = self.card
        else:
            card = self.card

        target: int | None
        target = self.target

        dice = self.dice

        stunned = self.stunned

        defence = self.defence

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "card": card,
                "target": target,
                "dice": dice,
                "stunned": stunned,
                "defence": defence,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        def _parse_card(data: object) -> None | WinterWarPlayCardType0:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                card_type_0 = check_winter_war_play_card_type_0(data)

                return card_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | WinterWarPlayCardType0, data)

        card = _parse_card(d.pop("card"))

        def _parse_target(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        target = _parse_target(d.pop("target"))

        dice = cast(list[int], d.pop("dice"))

        stunned = d.pop("stunned")

        defence = d.pop("defence")

        winter_war_play = cls(
            seat=seat,
            card=card,
            target=target,
            dice=dice,
            stunned=stunned,
            defence=defence,
        )

        winter_war_play.additional_properties = d
        return winter_war_play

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

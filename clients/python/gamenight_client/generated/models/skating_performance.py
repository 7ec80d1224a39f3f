from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.skating_performance_cards_item import (
    SkatingPerformanceCardsItem,
    check_skating_performance_cards_item,
)

T = TypeVar("T", bound="SkatingPerformance")


@_attrs_define
class SkatingPerformance:
    """A performance that has been marked. All marks are in tenths of a point.

    Attributes:
        round_ (int):
        performer (int):
        cards (list[SkatingPerformanceCardsItem]): By seat. The performer's is the skater; the rest judge.
        technical_merit (int): At most 60.
        excess (int): The technical merit above the cap, kept for tie-breaks.
        artistic_impression (int): At most 60.
        amounts (list[int]): By seat: what each judge gave and got. 0 for the performer.
        missed (list[int]): The seats whose toss hit no block.
    """

    round_: int
    performer: int
    cards: list[SkatingPerformanceCardsItem]
    technical_merit: int
    excess: int
    artistic_impression: int
    amounts: list[int]
    missed: list[int]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        round_ = self.round_

        performer = self.performer

        cards = []
        for cards_item_data in self.cards:
            cards_item: str = cards_item_data
            cards.append(cards_item)

        technical_merit = self.technical_merit

        excess = self.excess

        artistic_impression = self.artistic_impression

        amounts = self.amounts

        missed = self.missed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "round": round_,
                "performer": performer,
                "cards": cards,
                "technical_merit": technical_merit,
                "excess": excess,
                "artistic_impression": artistic_impression,
                "amounts": amounts,
                "missed": missed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        round_ = d.pop("round")

        performer = d.pop("performer")

        cards = []
        _cards = d.pop("cards")
        for cards_item_data in _cards:
            cards_item = check_skating_performance_cards_item(cards_item_data)

            cards.append(cards_item)

        technical_merit = d.pop("technical_merit")

        excess = d.pop("excess")

        artistic_impression = d.pop("artistic_impression")

        amounts = cast(list[int], d.pop("amounts"))

        missed = cast(list[int], d.pop("missed"))

        skating_performance = cls(
            round_=round_,
            performer=performer,
            cards=cards,
            technical_merit=technical_merit,
            excess=excess,
            artistic_impression=artistic_impression,
            amounts=amounts,
            missed=missed,
        )

        skating_performance.additional_properties = d
        return skating_performance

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

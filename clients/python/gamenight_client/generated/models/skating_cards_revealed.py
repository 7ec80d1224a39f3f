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

from ..models.skating_cards_revealed_cards_item import (
    SkatingCardsRevealedCardsItem,
    check_skating_cards_revealed_cards_item,
)

T = TypeVar("T", bound="SkatingCardsRevealed")


@_attrs_define
class SkatingCardsRevealed:
    """The skater and the judges are known, the dice are spilled, and the minute begins.

    Attributes:
        type_ (Literal['figure-skating.cards_revealed']):  Default: 'figure-skating.cards_revealed'.
        round_ (int):
        performer (int):
        cards (list[SkatingCardsRevealedCardsItem]): By seat. The performer's is the skater; the rest judge.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    round_: int
    performer: int
    cards: list[SkatingCardsRevealedCardsItem]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["figure-skating.cards_revealed"] = "figure-skating.cards_revealed"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        round_ = self.round_

        performer = self.performer

        cards = []
        for cards_item_data in self.cards:
            cards_item: str = cards_item_data
            cards.append(cards_item)

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "round": round_,
                "performer": performer,
                "cards": cards,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["figure-skating.cards_revealed"], d.pop("type"))
        if type_ != "figure-skating.cards_revealed":
            raise ValueError(f"type must match const 'figure-skating.cards_revealed', got '{type_}'")

        round_ = d.pop("round")

        performer = d.pop("performer")

        cards = []
        _cards = d.pop("cards")
        for cards_item_data in _cards:
            cards_item = check_skating_cards_revealed_cards_item(cards_item_data)

            cards.append(cards_item)

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        skating_cards_revealed = cls(
            type_=type_,
            round_=round_,
            performer=performer,
            cards=cards,
            id=id,
            turn=turn,
            at=at,
        )

        skating_cards_revealed.additional_properties = d
        return skating_cards_revealed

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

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

if TYPE_CHECKING:
    from ..models.winter_war_alliance import WinterWarAlliance
    from ..models.winter_war_play import WinterWarPlay


T = TypeVar("T", bound="WinterWarCardsRevealed")


@_attrs_define
class WinterWarCardsRevealed:
    """The round's cards were turned up together, and every seat rolled its defence.

    Attributes:
        type_ (Literal['winter-war.cards_revealed']):  Default: 'winter-war.cards_revealed'.
        round_ (int):
        plays (list[WinterWarPlay]): By seat.
        alliances (list[WinterWarAlliance]): All that stand, as far as you may know.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    round_: int
    plays: list[WinterWarPlay]
    alliances: list[WinterWarAlliance]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["winter-war.cards_revealed"] = "winter-war.cards_revealed"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        round_ = self.round_

        plays = []
        for plays_item_data in self.plays:
            plays_item = plays_item_data.to_dict()
            plays.append(plays_item)

        alliances = []
        for alliances_item_data in self.alliances:
            alliances_item = alliances_item_data.to_dict()
            alliances.append(alliances_item)

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "round": round_,
                "plays": plays,
                "alliances": alliances,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.winter_war_alliance import WinterWarAlliance  # noqa: PLC0415
        from ..models.winter_war_play import WinterWarPlay  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["winter-war.cards_revealed"], d.pop("type"))
        if type_ != "winter-war.cards_revealed":
            raise ValueError(f"type must match const 'winter-war.cards_revealed', got '{type_}'")

        round_ = d.pop("round")

        plays = []
        _plays = d.pop("plays")
        for plays_item_data in _plays:
            plays_item = WinterWarPlay.from_dict(plays_item_data)

            plays.append(plays_item)

        alliances = []
        _alliances = d.pop("alliances")
        for alliances_item_data in _alliances:
            alliances_item = WinterWarAlliance.from_dict(alliances_item_data)

            alliances.append(alliances_item)

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        winter_war_cards_revealed = cls(
            type_=type_,
            round_=round_,
            plays=plays,
            alliances=alliances,
            id=id,
            turn=turn,
            at=at,
        )

        winter_war_cards_revealed.additional_properties = d
        return winter_war_cards_revealed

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

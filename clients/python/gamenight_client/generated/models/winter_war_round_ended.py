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
    from ..models.winter_war_hit import WinterWarHit


T = TypeVar("T", bound="WinterWarRoundEnded")


@_attrs_define
class WinterWarRoundEnded:
    """The round's hits were tallied.

    Attributes:
        type_ (Literal['winter-war.round_ended']):  Default: 'winter-war.round_ended'.
        round_ (int):
        taken (list[WinterWarHit]): In this round.
        hits (list[int]): By seat, in the whole game.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    round_: int
    taken: list[WinterWarHit]
    hits: list[int]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["winter-war.round_ended"] = "winter-war.round_ended"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        round_ = self.round_

        taken = []
        for taken_item_data in self.taken:
            taken_item = taken_item_data.to_dict()
            taken.append(taken_item)

        hits = self.hits

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "round": round_,
                "taken": taken,
                "hits": hits,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.winter_war_hit import WinterWarHit  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["winter-war.round_ended"], d.pop("type"))
        if type_ != "winter-war.round_ended":
            raise ValueError(f"type must match const 'winter-war.round_ended', got '{type_}'")

        round_ = d.pop("round")

        taken = []
        _taken = d.pop("taken")
        for taken_item_data in _taken:
            taken_item = WinterWarHit.from_dict(taken_item_data)

            taken.append(taken_item)

        hits = cast(list[int], d.pop("hits"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        winter_war_round_ended = cls(
            type_=type_,
            round_=round_,
            taken=taken,
            hits=hits,
            id=id,
            turn=turn,
            at=at,
        )

        winter_war_round_ended.additional_properties = d
        return winter_war_round_ended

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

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

from ..models.lyndig_cards_handled_how import (
    LyndigCardsHandledHow,
    check_lyndig_cards_handled_how,
)

T = TypeVar("T", bound="LyndigCardsHandled")


@_attrs_define
class LyndigCardsHandled:
    """A performer drew, committed or discarded cards, which only the team sees.

    Attributes:
        type_ (Literal['triple-lyndig.cards_handled']):  Default: 'triple-lyndig.cards_handled'.
        seat (int):
        team (list[int]): The Skater's seat and, in pairs, the Partner's.
        how (LyndigCardsHandledHow):
        cards (list[str] | None): Null for all but the team.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    team: list[int]
    how: LyndigCardsHandledHow
    cards: list[str] | None
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["triple-lyndig.cards_handled"] = "triple-lyndig.cards_handled"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        team = self.team

        how: str = self.how

        cards: list[str] | None
        if isinstance(self.cards, list):
            cards = self.cards

        else:
            cards = self.cards

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "team": team,
                "how": how,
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
        type_ = cast(Literal["triple-lyndig.cards_handled"], d.pop("type"))
        if type_ != "triple-lyndig.cards_handled":
            raise ValueError(f"type must match const 'triple-lyndig.cards_handled', got '{type_}'")

        seat = d.pop("seat")

        team = cast(list[int], d.pop("team"))

        how = check_lyndig_cards_handled_how(d.pop("how"))

        def _parse_cards(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                cards_type_0 = cast(list[str], data)

                return cards_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        cards = _parse_cards(d.pop("cards"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        lyndig_cards_handled = cls(
            type_=type_,
            seat=seat,
            team=team,
            how=how,
            cards=cards,
            id=id,
            turn=turn,
            at=at,
        )

        lyndig_cards_handled.additional_properties = d
        return lyndig_cards_handled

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

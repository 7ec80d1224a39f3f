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
    from ..models.criteria_card import CriteriaCard


T = TypeVar("T", bound="CriteriaCommitteeAnswered")


@_attrs_define
class CriteriaCommitteeAnswered:
    """Solitaire: the Committee turned up cards, and played the first legal one if there was any.

    Attributes:
        type_ (Literal['criteria.committee_answered']):  Default: 'criteria.committee_answered'.
        turned_up (list[CriteriaCard]):
        played (CriteriaCard | None):
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    turned_up: list[CriteriaCard]
    played: CriteriaCard | None
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["criteria.committee_answered"] = "criteria.committee_answered"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.criteria_card import CriteriaCard  # noqa: PLC0415

        type_ = self.type_

        turned_up = []
        for turned_up_item_data in self.turned_up:
            turned_up_item = turned_up_item_data.to_dict()
            turned_up.append(turned_up_item)

        played: dict[str, Any] | None
        if isinstance(self.played, CriteriaCard):
            played = self.played.to_dict()
        else:
            played = self.played

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "turned_up": turned_up,
                "played": played,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.criteria_card import CriteriaCard  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["criteria.committee_answered"], d.pop("type"))
        if type_ != "criteria.committee_answered":
            raise ValueError(f"type must match const 'criteria.committee_answered', got '{type_}'")

        turned_up = []
        _turned_up = d.pop("turned_up")
        for turned_up_item_data in _turned_up:
            turned_up_item = CriteriaCard.from_dict(turned_up_item_data)

            turned_up.append(turned_up_item)

        def _parse_played(data: object) -> CriteriaCard | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                played_type_0 = CriteriaCard.from_dict(data)

                return played_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CriteriaCard | None, data)

        played = _parse_played(d.pop("played"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        criteria_committee_answered = cls(
            type_=type_,
            turned_up=turned_up,
            played=played,
            id=id,
            turn=turn,
            at=at,
        )

        criteria_committee_answered.additional_properties = d
        return criteria_committee_answered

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

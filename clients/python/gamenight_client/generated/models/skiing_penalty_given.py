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

from ..models.skiing_penalty_given_offence import (
    SkiingPenaltyGivenOffence,
    check_skiing_penalty_given_offence,
)

T = TypeVar("T", bound="SkiingPenaltyGiven")


@_attrs_define
class SkiingPenaltyGiven:
    """A team was penalised during this seat's move.

    Attributes:
        type_ (Literal['downdraft-skiing.penalty_given']):  Default: 'downdraft-skiing.penalty_given'.
        seat (int):
        offence (SkiingPenaltyGivenOffence):
        points (int):
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    offence: SkiingPenaltyGivenOffence
    points: int
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["downdraft-skiing.penalty_given"] = "downdraft-skiing.penalty_given"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        offence: str = self.offence

        points = self.points

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "offence": offence,
                "points": points,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["downdraft-skiing.penalty_given"], d.pop("type"))
        if type_ != "downdraft-skiing.penalty_given":
            raise ValueError(f"type must match const 'downdraft-skiing.penalty_given', got '{type_}'")

        seat = d.pop("seat")

        offence = check_skiing_penalty_given_offence(d.pop("offence"))

        points = d.pop("points")

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        skiing_penalty_given = cls(
            type_=type_,
            seat=seat,
            offence=offence,
            points=points,
            id=id,
            turn=turn,
            at=at,
        )

        skiing_penalty_given.additional_properties = d
        return skiing_penalty_given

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

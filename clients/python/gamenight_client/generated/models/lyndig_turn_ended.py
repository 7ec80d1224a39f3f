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

from ..models.lyndig_turn_ended_hitch_type_0 import (
    LyndigTurnEndedHitchType0,
    check_lyndig_turn_ended_hitch_type_0,
)

T = TypeVar("T", bound="LyndigTurnEnded")


@_attrs_define
class LyndigTurnEnded:
    """The cards are over for this turn, and the obstacles leave the rink.

    Attributes:
        type_ (Literal['triple-lyndig.turn_ended']):  Default: 'triple-lyndig.turn_ended'.
        number (int):
        points (int):
        hitch (LyndigTurnEndedHitchType0 | None): Why no card could be played: the pucks were `apart`, one was in the
            `same_zone` as at the start of the turn, or the Skater's touched `no_ring`.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    number: int
    points: int
    hitch: LyndigTurnEndedHitchType0 | None
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["triple-lyndig.turn_ended"] = "triple-lyndig.turn_ended"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        number = self.number

        points = self.points

        hitch: None | str
        if isinstance(self.hitch, str):
            hitch = self.hitch
        else:
            hitch = self.hitch

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "number": number,
                "points": points,
                "hitch": hitch,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["triple-lyndig.turn_ended"], d.pop("type"))
        if type_ != "triple-lyndig.turn_ended":
            raise ValueError(f"type must match const 'triple-lyndig.turn_ended', got '{type_}'")

        number = d.pop("number")

        points = d.pop("points")

        def _parse_hitch(data: object) -> LyndigTurnEndedHitchType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                hitch_type_0 = check_lyndig_turn_ended_hitch_type_0(data)

                return hitch_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(LyndigTurnEndedHitchType0 | None, data)

        hitch = _parse_hitch(d.pop("hitch"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        lyndig_turn_ended = cls(
            type_=type_,
            number=number,
            points=points,
            hitch=hitch,
            id=id,
            turn=turn,
            at=at,
        )

        lyndig_turn_ended.additional_properties = d
        return lyndig_turn_ended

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

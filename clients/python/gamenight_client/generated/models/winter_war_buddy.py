from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="WinterWarBuddy")


@_attrs_define
class WinterWarBuddy:
    """As the sole winner, bring another seat onto the podium.

    Attributes:
        type_ (Literal['buddy']):  Default: 'buddy'.
        seat (int | None | Unset): The buddy, or null for nobody.
    """

    type_: Literal["buddy"] = "buddy"
    seat: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat: int | None | Unset
        if isinstance(self.seat, Unset):
            seat = UNSET
        else:
            seat = self.seat

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
            }
        )
        if seat is not UNSET:
            field_dict["seat"] = seat

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["buddy"], d.pop("type"))
        if type_ != "buddy":
            raise ValueError(f"type must match const 'buddy', got '{type_}'")

        def _parse_seat(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        seat = _parse_seat(d.pop("seat", UNSET))

        winter_war_buddy = cls(
            type_=type_,
            seat=seat,
        )

        return winter_war_buddy

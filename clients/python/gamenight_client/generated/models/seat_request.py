from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="SeatRequest")


@_attrs_define
class SeatRequest:
    """Which seat to take, or to decline.

    Attributes:
        seat (int | Unset): By default every seat that names you, or else the first that you can take.
        invite_code (str | Unset): The code of a reserved seat.
        decline (bool | Unset): Turn the invitation down, which aborts the game.
    """

    seat: int | Unset = UNSET
    invite_code: str | Unset = UNSET
    decline: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        invite_code = self.invite_code

        decline = self.decline

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if seat is not UNSET:
            field_dict["seat"] = seat
        if invite_code is not UNSET:
            field_dict["invite_code"] = invite_code
        if decline is not UNSET:
            field_dict["decline"] = decline

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat", UNSET)

        invite_code = d.pop("invite_code", UNSET)

        decline = d.pop("decline", UNSET)

        seat_request = cls(
            seat=seat,
            invite_code=invite_code,
            decline=decline,
        )

        return seat_request

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewResignation")


@_attrs_define
class NewResignation:
    """Which seat gives up.

    Attributes:
        seat (int | Unset): Needed if you hold several.
    """

    seat: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if seat is not UNSET:
            field_dict["seat"] = seat

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat", UNSET)

        new_resignation = cls(
            seat=seat,
        )

        return new_resignation

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="ClubJoining")


@_attrs_define
class ClubJoining:
    """How to get in, without an invitation.

    Attributes:
        join_code (str | Unset): The club's join code.
    """

    join_code: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        join_code = self.join_code

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if join_code is not UNSET:
            field_dict["join_code"] = join_code

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        join_code = d.pop("join_code", UNSET)

        club_joining = cls(
            join_code=join_code,
        )

        return club_joining

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="ClubChange")


@_attrs_define
class ClubChange:
    """What can be changed of a club.

    Attributes:
        name (str | Unset): What it is called.
        open_entry (bool | Unset): Anyone may join. By default only those invited; a private club is never open.
    """

    name: str | Unset = UNSET
    open_entry: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        open_entry = self.open_entry

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if open_entry is not UNSET:
            field_dict["open_entry"] = open_entry

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        open_entry = d.pop("open_entry", UNSET)

        club_change = cls(
            name=name,
            open_entry=open_entry,
        )

        return club_change

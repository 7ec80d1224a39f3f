from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewClub")


@_attrs_define
class NewClub:
    """A club to create.

    Attributes:
        name (str): What it is called.
        open_entry (bool | Unset): Anyone may join. By default only those invited; a private club is never open.
        private (bool | Unset): Only its members see it, its contests and their games. This cannot be changed.
    """

    name: str
    open_entry: bool | Unset = UNSET
    private: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        open_entry = self.open_entry

        private = self.private

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
            }
        )
        if open_entry is not UNSET:
            field_dict["open_entry"] = open_entry
        if private is not UNSET:
            field_dict["private"] = private

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        open_entry = d.pop("open_entry", UNSET)

        private = d.pop("private", UNSET)

        new_club = cls(
            name=name,
            open_entry=open_entry,
            private=private,
        )

        return new_club

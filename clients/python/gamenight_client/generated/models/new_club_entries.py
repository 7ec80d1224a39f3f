from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.new_club_entries_entered_as import (
    NewClubEntriesEnteredAs,
    check_new_club_entries_entered_as,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewClubEntries")


@_attrs_define
class NewClubEntries:
    """How a club's members are to be entered.

    Attributes:
        entered_as (NewClubEntriesEnteredAs | Unset): `people`, the default; or `bots`, for each team's bot and every
            other member's own.
    """

    entered_as: NewClubEntriesEnteredAs | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        entered_as: str | Unset = UNSET
        if not isinstance(self.entered_as, Unset):
            entered_as = self.entered_as

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if entered_as is not UNSET:
            field_dict["entered_as"] = entered_as

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _entered_as = d.pop("entered_as", UNSET)
        entered_as: NewClubEntriesEnteredAs | Unset
        if isinstance(_entered_as, Unset):
            entered_as = UNSET
        else:
            entered_as = check_new_club_entries_entered_as(_entered_as)

        new_club_entries = cls(
            entered_as=entered_as,
        )

        return new_club_entries

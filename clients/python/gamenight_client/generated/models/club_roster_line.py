from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.club_roster_line_change import (
    ClubRosterLineChange,
    check_club_roster_line_change,
)

if TYPE_CHECKING:
    from ..models.club_member import ClubMember


T = TypeVar("T", bound="ClubRosterLine")


@_attrs_define
class ClubRosterLine:
    """What a class list did for one person.

    Attributes:
        row (int): As the spreadsheet numbers it.
        change (ClubRosterLineChange):
        member (ClubMember): A row of a club's list.
    """

    row: int
    change: ClubRosterLineChange
    member: ClubMember
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        row = self.row

        change: str = self.change

        member = self.member.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "row": row,
                "change": change,
                "member": member,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.club_member import ClubMember  # noqa: PLC0415

        d = dict(src_dict)
        row = d.pop("row")

        change = check_club_roster_line_change(d.pop("change"))

        member = ClubMember.from_dict(d.pop("member"))

        club_roster_line = cls(
            row=row,
            change=change,
            member=member,
        )

        club_roster_line.additional_properties = d
        return club_roster_line

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties

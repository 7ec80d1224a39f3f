from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.membership import Membership


T = TypeVar("T", bound="Club")


@_attrs_define
class Club:
    """A lasting group of people with roles, which holds contests.

    Attributes:
        id (str):
        name (str):
        private (bool): Only its members see it, its contests and their games.
        open_entry (bool): Anyone may join.
        has_join_code (bool): Whoever has its join code may join.
        hosting (bool): The operator has approved its members for hosted bots.
        member_count (int): How many have joined.
        membership (Membership | None): Null unless the caller has joined or is invited.
        created_at (datetime.datetime):
    """

    id: str
    name: str
    private: bool
    open_entry: bool
    has_join_code: bool
    hosting: bool
    member_count: int
    membership: Membership | None
    created_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.membership import Membership  # noqa: PLC0415

        id = self.id

        name = self.name

        private = self.private

        open_entry = self.open_entry

        has_join_code = self.has_join_code

        hosting = self.hosting

        member_count = self.member_count

        membership: dict[str, Any] | None
        if isinstance(self.membership, Membership):
            membership = self.membership.to_dict()
        else:
            membership = self.membership

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "private": private,
                "open_entry": open_entry,
                "has_join_code": has_join_code,
                "hosting": hosting,
                "member_count": member_count,
                "membership": membership,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.membership import Membership  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        private = d.pop("private")

        open_entry = d.pop("open_entry")

        has_join_code = d.pop("has_join_code")

        hosting = d.pop("hosting")

        member_count = d.pop("member_count")

        def _parse_membership(data: object) -> Membership | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                membership_type_0 = Membership.from_dict(data)

                return membership_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Membership | None, data)

        membership = _parse_membership(d.pop("membership"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        club = cls(
            id=id,
            name=name,
            private=private,
            open_entry=open_entry,
            has_join_code=has_join_code,
            hosting=hosting,
            member_count=member_count,
            membership=membership,
            created_at=created_at,
        )

        club.additional_properties = d
        return club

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.membership_role import MembershipRole, check_membership_role
from ..models.membership_status import MembershipStatus, check_membership_status

T = TypeVar("T", bound="Membership")


@_attrs_define
class Membership:
    """The caller's own place in a club.

    Attributes:
        id (str): The id of their row among the members.
        role (MembershipRole):
        status (MembershipStatus):
        team (None | str):
        team_bot (None | str): The name of the bot that their team maintains.
    """

    id: str
    role: MembershipRole
    status: MembershipStatus
    team: None | str
    team_bot: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        role: str = self.role

        status: str = self.status

        team: None | str
        team = self.team

        team_bot: None | str
        team_bot = self.team_bot

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "role": role,
                "status": status,
                "team": team,
                "team_bot": team_bot,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        role = check_membership_role(d.pop("role"))

        status = check_membership_status(d.pop("status"))

        def _parse_team(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        team = _parse_team(d.pop("team"))

        def _parse_team_bot(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        team_bot = _parse_team_bot(d.pop("team_bot"))

        membership = cls(
            id=id,
            role=role,
            status=status,
            team=team,
            team_bot=team_bot,
        )

        membership.additional_properties = d
        return membership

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

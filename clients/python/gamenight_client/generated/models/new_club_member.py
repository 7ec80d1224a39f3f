from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.new_club_member_role import NewClubMemberRole, check_new_club_member_role
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewClubMember")


@_attrs_define
class NewClubMember:
    """A player to invite.

    Attributes:
        player (str): The player's name.
        name (str | Unset): As the club lists them. By default the player's name.
        role (NewClubMemberRole | Unset): Only an owner appoints owners and organisers.
        team (None | str | Unset): The name of their team.
        external_id (None | str | Unset): Such as a student number. Only organisers see it.
        email (None | str | Unset): Only organisers see it.
    """

    player: str
    name: str | Unset = UNSET
    role: NewClubMemberRole | Unset = UNSET
    team: None | str | Unset = UNSET
    external_id: None | str | Unset = UNSET
    email: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        player = self.player

        name = self.name

        role: str | Unset = UNSET
        if not isinstance(self.role, Unset):
            role = self.role

        team: None | str | Unset
        if isinstance(self.team, Unset):
            team = UNSET
        else:
            team = self.team

        external_id: None | str | Unset
        if isinstance(self.external_id, Unset):
            external_id = UNSET
        else:
            external_id = self.external_id

        email: None | str | Unset
        if isinstance(self.email, Unset):
            email = UNSET
        else:
            email = self.email

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player": player,
            }
        )
        if name is not UNSET:
            field_dict["name"] = name
        if role is not UNSET:
            field_dict["role"] = role
        if team is not UNSET:
            field_dict["team"] = team
        if external_id is not UNSET:
            field_dict["external_id"] = external_id
        if email is not UNSET:
            field_dict["email"] = email

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player = d.pop("player")

        name = d.pop("name", UNSET)

        _role = d.pop("role", UNSET)
        role: NewClubMemberRole | Unset
        if isinstance(_role, Unset):
            role = UNSET
        else:
            role = check_new_club_member_role(_role)

        def _parse_team(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        team = _parse_team(d.pop("team", UNSET))

        def _parse_external_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        external_id = _parse_external_id(d.pop("external_id", UNSET))

        def _parse_email(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        email = _parse_email(d.pop("email", UNSET))

        new_club_member = cls(
            player=player,
            name=name,
            role=role,
            team=team,
            external_id=external_id,
            email=email,
        )

        return new_club_member

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.club_member_role import ClubMemberRole, check_club_member_role
from ..models.club_member_status import ClubMemberStatus, check_club_member_status

T = TypeVar("T", bound="ClubMember")


@_attrs_define
class ClubMember:
    """A row of a club's list.

    Attributes:
        id (str):
        name (str): As the club lists them. Outsiders are shown the player's name instead.
        role (ClubMemberRole):
        status (ClubMemberStatus): `unclaimed` waits for the holder of a claim code.
        player (None | str): The name of the player who has joined or is invited.
        team (None | str): The team's name.
        team_bot (None | str): The name of the bot that their team maintains.
        external_id (None | str): Such as a student number. Null except for organisers.
        email (None | str): Null except for organisers.
        account_made_by_club (bool | None): The player was made by claiming this row. Null except for organisers.
    """

    id: str
    name: str
    role: ClubMemberRole
    status: ClubMemberStatus
    player: None | str
    team: None | str
    team_bot: None | str
    external_id: None | str
    email: None | str
    account_made_by_club: bool | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        role: str = self.role

        status: str = self.status

        player: None | str
        player = self.player

        team: None | str
        team = self.team

        team_bot: None | str
        team_bot = self.team_bot

        external_id: None | str
        external_id = self.external_id

        email: None | str
        email = self.email

        account_made_by_club: bool | None
        account_made_by_club = self.account_made_by_club

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "role": role,
                "status": status,
                "player": player,
                "team": team,
                "team_bot": team_bot,
                "external_id": external_id,
                "email": email,
                "account_made_by_club": account_made_by_club,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        role = check_club_member_role(d.pop("role"))

        status = check_club_member_status(d.pop("status"))

        def _parse_player(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player = _parse_player(d.pop("player"))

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

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        def _parse_email(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        email = _parse_email(d.pop("email"))

        def _parse_account_made_by_club(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        account_made_by_club = _parse_account_made_by_club(d.pop("account_made_by_club"))

        club_member = cls(
            id=id,
            name=name,
            role=role,
            status=status,
            player=player,
            team=team,
            team_bot=team_bot,
            external_id=external_id,
            email=email,
            account_made_by_club=account_made_by_club,
        )

        club_member.additional_properties = d
        return club_member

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

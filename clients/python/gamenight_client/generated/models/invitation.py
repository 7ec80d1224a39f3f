from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Invitation")


@_attrs_define
class Invitation:
    """A place that waits to be claimed, and what to send to its person.

    Attributes:
        name (str):
        email (None | str):
        external_id (None | str):
        team (None | str):
        link (str): Opens in the browser.
        command (str): Does the same in a terminal.
        claim_code (str):
    """

    name: str
    email: None | str
    external_id: None | str
    team: None | str
    link: str
    command: str
    claim_code: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        email: None | str
        email = self.email

        external_id: None | str
        external_id = self.external_id

        team: None | str
        team = self.team

        link = self.link

        command = self.command

        claim_code = self.claim_code

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "email": email,
                "external_id": external_id,
                "team": team,
                "link": link,
                "command": command,
                "claim_code": claim_code,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        def _parse_email(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        email = _parse_email(d.pop("email"))

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        def _parse_team(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        team = _parse_team(d.pop("team"))

        link = d.pop("link")

        command = d.pop("command")

        claim_code = d.pop("claim_code")

        invitation = cls(
            name=name,
            email=email,
            external_id=external_id,
            team=team,
            link=link,
            command=command,
            claim_code=claim_code,
        )

        invitation.additional_properties = d
        return invitation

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

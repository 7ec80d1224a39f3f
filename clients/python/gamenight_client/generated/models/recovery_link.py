from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RecoveryLink")


@_attrs_define
class RecoveryLink:
    """A link that signs a player in once. It is shown only now, and replaces any earlier one.

    Attributes:
        player (str): The player's name.
        code (str): For `POST /v1/sign-in/recovery`.
        page (str): The link: add this to the server's address and a slash.
        expires_at (datetime.datetime):
    """

    player: str
    code: str
    page: str
    expires_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        player = self.player

        code = self.code

        page = self.page

        expires_at = self.expires_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "player": player,
                "code": code,
                "page": page,
                "expires_at": expires_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player = d.pop("player")

        code = d.pop("code")

        page = d.pop("page")

        expires_at = datetime.datetime.fromisoformat(d.pop("expires_at"))

        recovery_link = cls(
            player=player,
            code=code,
            page=page,
            expires_at=expires_at,
        )

        recovery_link.additional_properties = d
        return recovery_link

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

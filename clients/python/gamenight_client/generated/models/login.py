from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.login_scope import LoginScope, check_login_scope

T = TypeVar("T", bound="Login")


@_attrs_define
class Login:
    """A terminal's request to be signed in.

    Attributes:
        code (str): Show it, so that the person can see that the browser has the same one.
        page (str): Where to approve it: add this to the server's address and a slash.
        label (str):
        scope (LoginScope): Of the token that it asks for.
        address (str): The network address that asked.
        expires_at (datetime.datetime):
        secret (None | str): Shown only to the terminal that asked, which keeps it.
    """

    code: str
    page: str
    label: str
    scope: LoginScope
    address: str
    expires_at: datetime.datetime
    secret: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        page = self.page

        label = self.label

        scope: str = self.scope

        address = self.address

        expires_at = self.expires_at.isoformat()

        secret: None | str
        secret = self.secret

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "code": code,
                "page": page,
                "label": label,
                "scope": scope,
                "address": address,
                "expires_at": expires_at,
                "secret": secret,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        code = d.pop("code")

        page = d.pop("page")

        label = d.pop("label")

        scope = check_login_scope(d.pop("scope"))

        address = d.pop("address")

        expires_at = datetime.datetime.fromisoformat(d.pop("expires_at"))

        def _parse_secret(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        secret = _parse_secret(d.pop("secret"))

        login = cls(
            code=code,
            page=page,
            label=label,
            scope=scope,
            address=address,
            expires_at=expires_at,
            secret=secret,
        )

        login.additional_properties = d
        return login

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

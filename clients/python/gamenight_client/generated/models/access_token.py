from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.access_token_kind import AccessTokenKind, check_access_token_kind
from ..models.access_token_scope import AccessTokenScope, check_access_token_scope

T = TypeVar("T", bound="AccessToken")


@_attrs_define
class AccessToken:
    """A token, or a read-only ticket for `?ticket=`.

    Attributes:
        id (str):
        kind (AccessTokenKind):
        label (str):
        created_at (datetime.datetime):
        expires_at (datetime.datetime | None): Null for a token, which lasts until it is revoked.
        current (bool): Whether this request was made with it.
        token (None | str): The secret, shown only when it is made.
        scope (AccessTokenScope): A `play` token can only play games.
    """

    id: str
    kind: AccessTokenKind
    label: str
    created_at: datetime.datetime
    expires_at: datetime.datetime | None
    current: bool
    token: None | str
    scope: AccessTokenScope
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        kind: str = self.kind

        label = self.label

        created_at = self.created_at.isoformat()

        expires_at: None | str
        if isinstance(self.expires_at, datetime.datetime):
            expires_at = self.expires_at.isoformat()
        else:
            expires_at = self.expires_at

        current = self.current

        token: None | str
        token = self.token

        scope: str = self.scope

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "kind": kind,
                "label": label,
                "created_at": created_at,
                "expires_at": expires_at,
                "current": current,
                "token": token,
                "scope": scope,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        kind = check_access_token_kind(d.pop("kind"))

        label = d.pop("label")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_expires_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                expires_at_type_0 = datetime.datetime.fromisoformat(data)

                return expires_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        expires_at = _parse_expires_at(d.pop("expires_at"))

        current = d.pop("current")

        def _parse_token(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        token = _parse_token(d.pop("token"))

        scope = check_access_token_scope(d.pop("scope"))

        access_token = cls(
            id=id,
            kind=kind,
            label=label,
            created_at=created_at,
            expires_at=expires_at,
            current=current,
            token=token,
            scope=scope,
        )

        access_token.additional_properties = d
        return access_token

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

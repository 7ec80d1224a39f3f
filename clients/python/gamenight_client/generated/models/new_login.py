from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.new_login_scope import NewLoginScope, check_new_login_scope
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewLogin")


@_attrs_define
class NewLogin:
    """A terminal that asks to be signed in.

    Attributes:
        label (str | Unset): For your list of tokens.
        scope (NewLoginScope | Unset): Of the token. By default `full`.
    """

    label: str | Unset = UNSET
    scope: NewLoginScope | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        label = self.label

        scope: str | Unset = UNSET
        if not isinstance(self.scope, Unset):
            scope = self.scope

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if label is not UNSET:
            field_dict["label"] = label
        if scope is not UNSET:
            field_dict["scope"] = scope

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        label = d.pop("label", UNSET)

        _scope = d.pop("scope", UNSET)
        scope: NewLoginScope | Unset
        if isinstance(_scope, Unset):
            scope = UNSET
        else:
            scope = check_new_login_scope(_scope)

        new_login = cls(
            label=label,
            scope=scope,
        )

        return new_login

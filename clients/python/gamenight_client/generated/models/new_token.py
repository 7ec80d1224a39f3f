from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.new_token_kind import NewTokenKind, check_new_token_kind
from ..models.new_token_scope import NewTokenScope, check_new_token_scope
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewToken")


@_attrs_define
class NewToken:
    """A token or a ticket to make.

    Attributes:
        kind (NewTokenKind | Unset): A `ticket` only reads, lasts ten minutes, and may be sent as `?ticket=`. By default
            `token`.
        label (str | Unset): A note to yourself.
        scope (NewTokenScope | Unset): A `play` token is for a bot: it plays games, and is refused for all else. By
            default `full`.
    """

    kind: NewTokenKind | Unset = UNSET
    label: str | Unset = UNSET
    scope: NewTokenScope | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        label = self.label

        scope: str | Unset = UNSET
        if not isinstance(self.scope, Unset):
            scope = self.scope

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if kind is not UNSET:
            field_dict["kind"] = kind
        if label is not UNSET:
            field_dict["label"] = label
        if scope is not UNSET:
            field_dict["scope"] = scope

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _kind = d.pop("kind", UNSET)
        kind: NewTokenKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_new_token_kind(_kind)

        label = d.pop("label", UNSET)

        _scope = d.pop("scope", UNSET)
        scope: NewTokenScope | Unset
        if isinstance(_scope, Unset):
            scope = UNSET
        else:
            scope = check_new_token_scope(_scope)

        new_token = cls(
            kind=kind,
            label=label,
            scope=scope,
        )

        return new_token

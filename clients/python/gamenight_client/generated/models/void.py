from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.void_kind import VoidKind, check_void_kind

T = TypeVar("T", bound="Void")


@_attrs_define
class Void:
    """Rated games that change no rating: all of a tournament's, or those that a player was given until `at`.

    Attributes:
        kind (VoidKind):
        id (str): The id of the player or the tournament.
        name (str):
        at (datetime.datetime):
    """

    kind: VoidKind
    id: str
    name: str
    at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        id = self.id

        name = self.name

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "id": id,
                "name": name,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_void_kind(d.pop("kind"))

        id = d.pop("id")

        name = d.pop("name")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        void = cls(
            kind=kind,
            id=id,
            name=name,
            at=at,
        )

        void.additional_properties = d
        return void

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

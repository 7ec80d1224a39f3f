from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="PasswordSignIn")


@_attrs_define
class PasswordSignIn:
    """A name and its password.

    Attributes:
        name (str): The player's name, in any letter case.
        password (str): The player's password.
        label (str | Unset): For your list of tokens.
    """

    name: str
    password: str
    label: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        password = self.password

        label = self.label

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "password": password,
            }
        )
        if label is not UNSET:
            field_dict["label"] = label

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        password = d.pop("password")

        label = d.pop("label", UNSET)

        password_sign_in = cls(
            name=name,
            password=password,
            label=label,
        )

        return password_sign_in

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewPlayer")


@_attrs_define
class NewPlayer:
    """A player to sign up.

    Attributes:
        name (None | str | Unset): Unique, ignoring case and normal form. Leave it out to be a guest.
        signup_code (str | Unset): Needed where signing up is by invitation.
    """

    name: None | str | Unset = UNSET
    signup_code: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name

        signup_code = self.signup_code

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if signup_code is not UNSET:
            field_dict["signup_code"] = signup_code

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(d.pop("name", UNSET))

        signup_code = d.pop("signup_code", UNSET)

        new_player = cls(
            name=name,
            signup_code=signup_code,
        )

        return new_player

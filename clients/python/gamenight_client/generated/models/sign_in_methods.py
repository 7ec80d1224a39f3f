from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="SignInMethods")


@_attrs_define
class SignInMethods:
    """What a sign-in page should offer, besides passwords and tokens.

    Attributes:
        provider (None | str): The name of the OpenID Connect provider. Null if there is none.
        signup_code_needed (bool): A new player must give a `signup_code`.
    """

    provider: None | str
    signup_code_needed: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        provider: None | str
        provider = self.provider

        signup_code_needed = self.signup_code_needed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "provider": provider,
                "signup_code_needed": signup_code_needed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_provider(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        provider = _parse_provider(d.pop("provider"))

        signup_code_needed = d.pop("signup_code_needed")

        sign_in_methods = cls(
            provider=provider,
            signup_code_needed=signup_code_needed,
        )

        sign_in_methods.additional_properties = d
        return sign_in_methods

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="ProviderSignIn")


@_attrs_define
class ProviderSignIn:
    """The provider's answer, and what a new player needs.

    Attributes:
        redirect_uri (str): The front end's address, as registered with the provider.
        secret (str): From `POST /v1/sign-in/provider/redirect`.
        state (str): From the query that the provider added.
        code (str): From the same query.
        label (str | Unset): For your list of tokens.
        name (str | Unset): For a new player. It is ignored if a player is linked to the identity.
        signup_code (str | Unset): For a new player, where signing up is by invitation.
    """

    redirect_uri: str
    secret: str
    state: str
    code: str
    label: str | Unset = UNSET
    name: str | Unset = UNSET
    signup_code: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        redirect_uri = self.redirect_uri

        secret = self.secret

        state = self.state

        code = self.code

        label = self.label

        name = self.name

        signup_code = self.signup_code

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "redirect_uri": redirect_uri,
                "secret": secret,
                "state": state,
                "code": code,
            }
        )
        if label is not UNSET:
            field_dict["label"] = label
        if name is not UNSET:
            field_dict["name"] = name
        if signup_code is not UNSET:
            field_dict["signup_code"] = signup_code

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        redirect_uri = d.pop("redirect_uri")

        secret = d.pop("secret")

        state = d.pop("state")

        code = d.pop("code")

        label = d.pop("label", UNSET)

        name = d.pop("name", UNSET)

        signup_code = d.pop("signup_code", UNSET)

        provider_sign_in = cls(
            redirect_uri=redirect_uri,
            secret=secret,
            state=state,
            code=code,
            label=label,
            name=name,
            signup_code=signup_code,
        )

        return provider_sign_in

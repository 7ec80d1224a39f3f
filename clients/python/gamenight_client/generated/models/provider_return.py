from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="ProviderReturn")


@_attrs_define
class ProviderReturn:
    """What a browser has once the provider has sent it back.

    Attributes:
        redirect_uri (str): The front end's address, as registered with the provider.
        secret (str): From `POST /v1/sign-in/provider/redirect`.
        state (str): From the query that the provider added.
        code (str): From the same query.
    """

    redirect_uri: str
    secret: str
    state: str
    code: str

    def to_dict(self) -> dict[str, Any]:
        redirect_uri = self.redirect_uri

        secret = self.secret

        state = self.state

        code = self.code

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "redirect_uri": redirect_uri,
                "secret": secret,
                "state": state,
                "code": code,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        redirect_uri = d.pop("redirect_uri")

        secret = d.pop("secret")

        state = d.pop("state")

        code = d.pop("code")

        provider_return = cls(
            redirect_uri=redirect_uri,
            secret=secret,
            state=state,
            code=code,
        )

        return provider_return

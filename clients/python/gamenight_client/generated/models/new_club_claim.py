from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewClubClaim")


@_attrs_define
class NewClubClaim:
    """A claim of a place on a club's list.

    Attributes:
        claim_code (str): From an invitation.
        name (str | Unset): With a claim code, makes a new account of this name, even if you send a token.
        signup_code (str | Unset): For a new account, where the server asks for it.
    """

    claim_code: str
    name: str | Unset = UNSET
    signup_code: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        claim_code = self.claim_code

        name = self.name

        signup_code = self.signup_code

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "claim_code": claim_code,
            }
        )
        if name is not UNSET:
            field_dict["name"] = name
        if signup_code is not UNSET:
            field_dict["signup_code"] = signup_code

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        claim_code = d.pop("claim_code")

        name = d.pop("name", UNSET)

        signup_code = d.pop("signup_code", UNSET)

        new_club_claim = cls(
            claim_code=claim_code,
            name=name,
            signup_code=signup_code,
        )

        return new_club_claim

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewAcceptance")


@_attrs_define
class NewAcceptance:
    """The codes that a new name needs. An invited player sends none.

    Attributes:
        claim_code (str | Unset): For a new name. Without a token it signs you up under that name.
        signup_code (str | Unset): Needed with a claim code and no token, where signing up is by invitation.
    """

    claim_code: str | Unset = UNSET
    signup_code: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        claim_code = self.claim_code

        signup_code = self.signup_code

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if claim_code is not UNSET:
            field_dict["claim_code"] = claim_code
        if signup_code is not UNSET:
            field_dict["signup_code"] = signup_code

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        claim_code = d.pop("claim_code", UNSET)

        signup_code = d.pop("signup_code", UNSET)

        new_acceptance = cls(
            claim_code=claim_code,
            signup_code=signup_code,
        )

        return new_acceptance

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="ClaimCode")


@_attrs_define
class ClaimCode:
    """A claim code to look up.

    Attributes:
        claim_code (str): From an invitation.
    """

    claim_code: str

    def to_dict(self) -> dict[str, Any]:
        claim_code = self.claim_code

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "claim_code": claim_code,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        claim_code = d.pop("claim_code")

        claim_code = cls(
            claim_code=claim_code,
        )

        return claim_code

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="RecoverySignIn")


@_attrs_define
class RecoverySignIn:
    """The code of a recovery link.

    Attributes:
        code (str): What follows `#/recovery/` in the link.
        label (str | Unset): For your list of tokens.
    """

    code: str
    label: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        code = self.code

        label = self.label

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "code": code,
            }
        )
        if label is not UNSET:
            field_dict["label"] = label

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        code = d.pop("code")

        label = d.pop("label", UNSET)

        recovery_sign_in = cls(
            code=code,
            label=label,
        )

        return recovery_sign_in

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigRest")


@_attrs_define
class LyndigRest:
    """Play no card. The Skater's rest ends the turn; the Partner's leaves one card unanswered.

    Attributes:
        type_ (Literal['rest']):  Default: 'rest'.
    """

    type_: Literal["rest"] = "rest"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rest"], d.pop("type"))
        if type_ != "rest":
            raise ValueError(f"type must match const 'rest', got '{type_}'")

        lyndig_rest = cls(
            type_=type_,
        )

        return lyndig_rest

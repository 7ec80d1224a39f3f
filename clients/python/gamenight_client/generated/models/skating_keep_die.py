from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkatingKeepDie")


@_attrs_define
class SkatingKeepDie:
    """Do not toss.

    Attributes:
        type_ (Literal['keep_die']):  Default: 'keep_die'.
    """

    type_: Literal["keep_die"] = "keep_die"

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
        type_ = cast(Literal["keep_die"], d.pop("type"))
        if type_ != "keep_die":
            raise ValueError(f"type must match const 'keep_die', got '{type_}'")

        skating_keep_die = cls(
            type_=type_,
        )

        return skating_keep_die

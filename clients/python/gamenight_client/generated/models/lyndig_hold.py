from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigHold")


@_attrs_define
class LyndigHold:
    """A watcher throws nothing in this turn.

    Attributes:
        type_ (Literal['hold']):  Default: 'hold'.
    """

    type_: Literal["hold"] = "hold"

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
        type_ = cast(Literal["hold"], d.pop("type"))
        if type_ != "hold":
            raise ValueError(f"type must match const 'hold', got '{type_}'")

        lyndig_hold = cls(
            type_=type_,
        )

        return lyndig_hold

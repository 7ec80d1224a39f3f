from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="WinterWarInterfere")


@_attrs_define
class WinterWarInterfere:
    """Roll your d20 at one of the gatherer's dice, at the risk of a window.

    Attributes:
        type_ (Literal['interfere']):  Default: 'interfere'.
        die (int): An index into the view's `dice`.
    """

    die: int
    type_: Literal["interfere"] = "interfere"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        die = self.die

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "die": die,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["interfere"], d.pop("type"))
        if type_ != "interfere":
            raise ValueError(f"type must match const 'interfere', got '{type_}'")

        die = d.pop("die")

        winter_war_interfere = cls(
            type_=type_,
            die=die,
        )

        return winter_war_interfere

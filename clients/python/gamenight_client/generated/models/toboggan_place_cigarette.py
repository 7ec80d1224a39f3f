from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="TobogganPlaceCigarette")


@_attrs_define
class TobogganPlaceCigarette:
    """Stand a cigarette in an empty hole.

    Attributes:
        type_ (Literal['place_cigarette']):  Default: 'place_cigarette'.
        hole (int): An index into the view's `holes`.
    """

    hole: int
    type_: Literal["place_cigarette"] = "place_cigarette"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        hole = self.hole

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "hole": hole,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["place_cigarette"], d.pop("type"))
        if type_ != "place_cigarette":
            raise ValueError(f"type must match const 'place_cigarette', got '{type_}'")

        hole = d.pop("hole")

        toboggan_place_cigarette = cls(
            type_=type_,
            hole=hole,
        )

        return toboggan_place_cigarette

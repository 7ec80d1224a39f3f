from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="TobogganPlaceBillboard")


@_attrs_define
class TobogganPlaceBillboard:
    """Hang a billboard between the cigarettes in two holes. `first` is the lower index.

    Attributes:
        type_ (Literal['place_billboard']):  Default: 'place_billboard'.
        first (int): An index into the view's `holes`.
        second (int): An index into the view's `holes`.
    """

    first: int
    second: int
    type_: Literal["place_billboard"] = "place_billboard"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        first = self.first

        second = self.second

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "first": first,
                "second": second,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["place_billboard"], d.pop("type"))
        if type_ != "place_billboard":
            raise ValueError(f"type must match const 'place_billboard', got '{type_}'")

        first = d.pop("first")

        second = d.pop("second")

        toboggan_place_billboard = cls(
            type_=type_,
            first=first,
            second=second,
        )

        return toboggan_place_billboard

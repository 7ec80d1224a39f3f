from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigDiscard")


@_attrs_define
class LyndigDiscard:
    """Discard these cards of your reserve, or none, face down.

    Attributes:
        type_ (Literal['discard']):  Default: 'discard'.
        cards (list[str]):
    """

    cards: list[str]
    type_: Literal["discard"] = "discard"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        cards = self.cards

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "cards": cards,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["discard"], d.pop("type"))
        if type_ != "discard":
            raise ValueError(f"type must match const 'discard', got '{type_}'")

        cards = cast(list[str], d.pop("cards"))

        lyndig_discard = cls(
            type_=type_,
            cards=cards,
        )

        return lyndig_discard

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigPerform")


@_attrs_define
class LyndigPerform:
    """Play one of your committed cards.

    Attributes:
        type_ (Literal['perform']):  Default: 'perform'.
        card (str): A card's `id`, as in the ruleset's `data.cards`.
    """

    card: str
    type_: Literal["perform"] = "perform"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        card = self.card

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "card": card,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["perform"], d.pop("type"))
        if type_ != "perform":
            raise ValueError(f"type must match const 'perform', got '{type_}'")

        card = d.pop("card")

        lyndig_perform = cls(
            type_=type_,
            card=card,
        )

        return lyndig_perform

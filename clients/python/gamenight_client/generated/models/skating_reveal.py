from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from ..models.skating_reveal_card import SkatingRevealCard, check_skating_reveal_card

T = TypeVar("T", bound="SkatingReveal")


@_attrs_define
class SkatingReveal:
    """Play a card for the next performance. All seats do so at once.

    Attributes:
        type_ (Literal['reveal']):  Default: 'reveal'.
        card (SkatingRevealCard):
    """

    card: SkatingRevealCard
    type_: Literal["reveal"] = "reveal"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        card: str = self.card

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
        type_ = cast(Literal["reveal"], d.pop("type"))
        if type_ != "reveal":
            raise ValueError(f"type must match const 'reveal', got '{type_}'")

        card = check_skating_reveal_card(d.pop("card"))

        skating_reveal = cls(
            type_=type_,
            card=card,
        )

        return skating_reveal

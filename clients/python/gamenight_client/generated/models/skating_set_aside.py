from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from ..models.skating_set_aside_card import (
    SkatingSetAsideCard,
    check_skating_set_aside_card,
)

T = TypeVar("T", bound="SkatingSetAside")


@_attrs_define
class SkatingSetAside:
    """With `teams`: put one card face down, and back that nation. All seats do so at once.

    Attributes:
        type_ (Literal['set_aside']):  Default: 'set_aside'.
        card (SkatingSetAsideCard):
    """

    card: SkatingSetAsideCard
    type_: Literal["set_aside"] = "set_aside"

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
        type_ = cast(Literal["set_aside"], d.pop("type"))
        if type_ != "set_aside":
            raise ValueError(f"type must match const 'set_aside', got '{type_}'")

        card = check_skating_set_aside_card(d.pop("card"))

        skating_set_aside = cls(
            type_=type_,
            card=card,
        )

        return skating_set_aside

from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigCommit")


@_attrs_define
class LyndigCommit:
    """Lay five of your eight cards face down for this turn. The other three are your reserve.

    Attributes:
        type_ (Literal['commit']):  Default: 'commit'.
        cards (list[str]):
    """

    cards: list[str]
    type_: Literal["commit"] = "commit"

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
        type_ = cast(Literal["commit"], d.pop("type"))
        if type_ != "commit":
            raise ValueError(f"type must match const 'commit', got '{type_}'")

        cards = cast(list[str], d.pop("cards"))

        lyndig_commit = cls(
            type_=type_,
            cards=cards,
        )

        return lyndig_commit

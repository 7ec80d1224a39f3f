from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.criteria_deck_card_kind import (
    CriteriaDeckCardKind,
    check_criteria_deck_card_kind,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="CriteriaDeckCard")


@_attrs_define
class CriteriaDeckCard:
    """A card of a deck. A product has a headline, which it must meet; a RESET has none.

    Attributes:
        name (str):
        meets (list[str]):
        headline (None | str | Unset):
        kind (CriteriaDeckCardKind | Unset):  Default: 'product'.
    """

    name: str
    meets: list[str]
    headline: None | str | Unset = UNSET
    kind: CriteriaDeckCardKind | Unset = "product"

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        meets = self.meets

        headline: None | str | Unset
        if isinstance(self.headline, Unset):
            headline = UNSET
        else:
            headline = self.headline

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "meets": meets,
            }
        )
        if headline is not UNSET:
            field_dict["headline"] = headline
        if kind is not UNSET:
            field_dict["kind"] = kind

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        meets = cast(list[str], d.pop("meets"))

        def _parse_headline(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        headline = _parse_headline(d.pop("headline", UNSET))

        _kind = d.pop("kind", UNSET)
        kind: CriteriaDeckCardKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_criteria_deck_card_kind(_kind)

        criteria_deck_card = cls(
            name=name,
            meets=meets,
            headline=headline,
            kind=kind,
        )

        return criteria_deck_card

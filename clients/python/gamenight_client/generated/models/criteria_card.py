from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.criteria_card_kind import CriteriaCardKind, check_criteria_card_kind

T = TypeVar("T", bound="CriteriaCard")


@_attrs_define
class CriteriaCard:
    """A card. `headline` is its black box, and `meets` holds its black and grey boxes.

    Attributes:
        id (int):
        name (str):
        kind (CriteriaCardKind):
        headline (None | str):
        meets (list[str]):
        rank (int | None): A trump's rank, 1 to 16.
    """

    id: int
    name: str
    kind: CriteriaCardKind
    headline: None | str
    meets: list[str]
    rank: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        kind: str = self.kind

        headline: None | str
        headline = self.headline

        meets = self.meets

        rank: int | None
        rank = self.rank

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "kind": kind,
                "headline": headline,
                "meets": meets,
                "rank": rank,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        kind = check_criteria_card_kind(d.pop("kind"))

        def _parse_headline(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        headline = _parse_headline(d.pop("headline"))

        meets = cast(list[str], d.pop("meets"))

        def _parse_rank(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rank = _parse_rank(d.pop("rank"))

        criteria_card = cls(
            id=id,
            name=name,
            kind=kind,
            headline=headline,
            meets=meets,
            rank=rank,
        )

        criteria_card.additional_properties = d
        return criteria_card

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties

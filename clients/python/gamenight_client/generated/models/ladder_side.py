from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.ladder_score import LadderScore


T = TypeVar("T", bound="LadderSide")


@_attrs_define
class LadderSide:
    """Results from one side of the table.

    Attributes:
        seats (list[int]):
        score (LadderScore): Results against each other side of each game.
    """

    seats: list[int]
    score: LadderScore
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seats = self.seats

        score = self.score.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seats": seats,
                "score": score,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ladder_score import LadderScore  # noqa: PLC0415

        d = dict(src_dict)
        seats = cast(list[int], d.pop("seats"))

        score = LadderScore.from_dict(d.pop("score"))

        ladder_side = cls(
            seats=seats,
            score=score,
        )

        ladder_side.additional_properties = d
        return ladder_side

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

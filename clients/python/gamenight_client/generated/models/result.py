from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.result_reason import ResultReason, check_result_reason

T = TypeVar("T", bound="Result")


@_attrs_define
class Result:
    """How a finished game came out.

    Attributes:
        ranks (list[int]): By seat; 1 is best, and equal sides share a rank.
        scores (list[int]): By seat, in the unit of the score sheet.
        devil_points (list[int]): By seat: players beaten less players lost to.
        winners (list[int]): The seats that rank first.
        reason (ResultReason): Whether it was played out, or too few sides were left to go on.
    """

    ranks: list[int]
    scores: list[int]
    devil_points: list[int]
    winners: list[int]
    reason: ResultReason
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ranks = self.ranks

        scores = self.scores

        devil_points = self.devil_points

        winners = self.winners

        reason: str = self.reason

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ranks": ranks,
                "scores": scores,
                "devil_points": devil_points,
                "winners": winners,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ranks = cast(list[int], d.pop("ranks"))

        scores = cast(list[int], d.pop("scores"))

        devil_points = cast(list[int], d.pop("devil_points"))

        winners = cast(list[int], d.pop("winners"))

        reason = check_result_reason(d.pop("reason"))

        result = cls(
            ranks=ranks,
            scores=scores,
            devil_points=devil_points,
            winners=winners,
            reason=reason,
        )

        result.additional_properties = d
        return result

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

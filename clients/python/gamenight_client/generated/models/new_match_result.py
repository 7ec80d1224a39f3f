from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewMatchResult")


@_attrs_define
class NewMatchResult:
    """The result that a match is to have.

    Attributes:
        ranks (list[int]): In the order of the match's `entrants`.
        scores (list[float] | Unset): For the tie-break `game_score`. By default they stay.
        reason (str | Unset): For the audit log.
    """

    ranks: list[int]
    scores: list[float] | Unset = UNSET
    reason: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        ranks = self.ranks

        scores: list[float] | Unset = UNSET
        if not isinstance(self.scores, Unset):
            scores = self.scores

        reason = self.reason

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "ranks": ranks,
            }
        )
        if scores is not UNSET:
            field_dict["scores"] = scores
        if reason is not UNSET:
            field_dict["reason"] = reason

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ranks = cast(list[int], d.pop("ranks"))

        scores = cast(list[float], d.pop("scores", UNSET))

        reason = d.pop("reason", UNSET)

        new_match_result = cls(
            ranks=ranks,
            scores=scores,
            reason=reason,
        )

        return new_match_result

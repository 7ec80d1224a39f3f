from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.match_result_decided_by import (
    MatchResultDecidedBy,
    check_match_result_decided_by,
)

T = TypeVar("T", bound="MatchResult")


@_attrs_define
class MatchResult:
    """How a match came out. Each list is in the order of the match's `entrants`.

    Attributes:
        ranks (list[int]): 1 is best.
        points (list[float]): What each earned in the standings.
        game_points (list[float]): The share of the table beaten, summed over games.
        scores (list[float]): The games' own scores, over those played to the end.
        forfeited (list[bool]): Who withdrew, or lost every game on time.
        decided_by (MatchResultDecidedBy): `seed` parts a knockout match that stayed drawn; `organiser` is a correction.
    """

    ranks: list[int]
    points: list[float]
    game_points: list[float]
    scores: list[float]
    forfeited: list[bool]
    decided_by: MatchResultDecidedBy
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ranks = self.ranks

        points = self.points

        game_points = self.game_points

        scores = self.scores

        forfeited = self.forfeited

        decided_by: str = self.decided_by

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ranks": ranks,
                "points": points,
                "game_points": game_points,
                "scores": scores,
                "forfeited": forfeited,
                "decided_by": decided_by,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ranks = cast(list[int], d.pop("ranks"))

        points = cast(list[float], d.pop("points"))

        game_points = cast(list[float], d.pop("game_points"))

        scores = cast(list[float], d.pop("scores"))

        forfeited = cast(list[bool], d.pop("forfeited"))

        decided_by = check_match_result_decided_by(d.pop("decided_by"))

        match_result = cls(
            ranks=ranks,
            points=points,
            game_points=game_points,
            scores=scores,
            forfeited=forfeited,
            decided_by=decided_by,
        )

        match_result.additional_properties = d
        return match_result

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

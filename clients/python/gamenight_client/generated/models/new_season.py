from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.new_season_by import NewSeasonBy, check_new_season_by
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewSeason")


@_attrs_define
class NewSeason:
    """How the stages are added up.

    Attributes:
        by (NewSeasonBy | Unset): By default `places`, which `place_points` turns into points.
        stages (list[str] | Unset): The stages that count; by default all.
        drop_worst (int | Unset): How many of each entrant's worst stages do not count; by default none.
    """

    by: NewSeasonBy | Unset = UNSET
    stages: list[str] | Unset = UNSET
    drop_worst: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        by: str | Unset = UNSET
        if not isinstance(self.by, Unset):
            by = self.by

        stages: list[str] | Unset = UNSET
        if not isinstance(self.stages, Unset):
            stages = self.stages

        drop_worst = self.drop_worst

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if by is not UNSET:
            field_dict["by"] = by
        if stages is not UNSET:
            field_dict["stages"] = stages
        if drop_worst is not UNSET:
            field_dict["drop_worst"] = drop_worst

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _by = d.pop("by", UNSET)
        by: NewSeasonBy | Unset
        if isinstance(_by, Unset):
            by = UNSET
        else:
            by = check_new_season_by(_by)

        stages = cast(list[str], d.pop("stages", UNSET))

        drop_worst = d.pop("drop_worst", UNSET)

        new_season = cls(
            by=by,
            stages=stages,
            drop_worst=drop_worst,
        )

        return new_season

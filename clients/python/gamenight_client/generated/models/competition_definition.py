from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.season_definition import SeasonDefinition
    from ..models.stage_definition import StageDefinition


T = TypeVar("T", bound="CompetitionDefinition")


@_attrs_define
class CompetitionDefinition:
    """A competition as its organiser defined it. It can be sent back as a `NewCompetition`, which describes it.

    Attributes:
        name (str):
        stages (list[StageDefinition]):
        key (None | str | Unset):
        description (str | Unset):  Default: ''.
        club (None | str | Unset):
        private (bool | Unset):  Default: False.
        open_entry (bool | Unset):  Default: True.
        hosted_only (bool | Unset):  Default: False.
        submissions_close_at (datetime.datetime | None | Unset):
        place_points (list[float] | None | Unset):
        season (None | SeasonDefinition | Unset):
    """

    name: str
    stages: list[StageDefinition]
    key: None | str | Unset = UNSET
    description: str | Unset = ""
    club: None | str | Unset = UNSET
    private: bool | Unset = False
    open_entry: bool | Unset = True
    hosted_only: bool | Unset = False
    submissions_close_at: datetime.datetime | None | Unset = UNSET
    place_points: list[float] | None | Unset = UNSET
    season: None | SeasonDefinition | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.season_definition import SeasonDefinition  # noqa: PLC0415

        name = self.name

        stages = []
        for stages_item_data in self.stages:
            stages_item = stages_item_data.to_dict()
            stages.append(stages_item)

        key: None | str | Unset
        if isinstance(self.key, Unset):
            key = UNSET
        else:
            key = self.key

        description = self.description

        club: None | str | Unset
        if isinstance(self.club, Unset):
            club = UNSET
        else:
            club = self.club

        private = self.private

        open_entry = self.open_entry

        hosted_only = self.hosted_only

        submissions_close_at: None | str | Unset
        if isinstance(self.submissions_close_at, Unset):
            submissions_close_at = UNSET
        elif isinstance(self.submissions_close_at, datetime.datetime):
            submissions_close_at = self.submissions_close_at.isoformat()
        else:
            submissions_close_at = self.submissions_close_at

        place_points: list[float] | None | Unset
        if isinstance(self.place_points, Unset):
            place_points = UNSET
        elif isinstance(self.place_points, list):
            place_points = self.place_points

        else:
            place_points = self.place_points

        season: dict[str, Any] | None | Unset
        if isinstance(self.season, Unset):
            season = UNSET
        elif isinstance(self.season, SeasonDefinition):
            season = self.season.to_dict()
        else:
            season = self.season

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "stages": stages,
            }
        )
        if key is not UNSET:
            field_dict["key"] = key
        if description is not UNSET:
            field_dict["description"] = description
        if club is not UNSET:
            field_dict["club"] = club
        if private is not UNSET:
            field_dict["private"] = private
        if open_entry is not UNSET:
            field_dict["open_entry"] = open_entry
        if hosted_only is not UNSET:
            field_dict["hosted_only"] = hosted_only
        if submissions_close_at is not UNSET:
            field_dict["submissions_close_at"] = submissions_close_at
        if place_points is not UNSET:
            field_dict["place_points"] = place_points
        if season is not UNSET:
            field_dict["season"] = season

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.season_definition import SeasonDefinition  # noqa: PLC0415
        from ..models.stage_definition import StageDefinition  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name")

        stages = []
        _stages = d.pop("stages")
        for stages_item_data in _stages:
            stages_item = StageDefinition.from_dict(stages_item_data)

            stages.append(stages_item)

        def _parse_key(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        key = _parse_key(d.pop("key", UNSET))

        description = d.pop("description", UNSET)

        def _parse_club(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        club = _parse_club(d.pop("club", UNSET))

        private = d.pop("private", UNSET)

        open_entry = d.pop("open_entry", UNSET)

        hosted_only = d.pop("hosted_only", UNSET)

        def _parse_submissions_close_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                submissions_close_at_type_0 = datetime.datetime.fromisoformat(data)

                return submissions_close_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        submissions_close_at = _parse_submissions_close_at(d.pop("submissions_close_at", UNSET))

        def _parse_place_points(data: object) -> list[float] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                place_points_type_0 = cast(list[float], data)

                return place_points_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[float] | None | Unset, data)

        place_points = _parse_place_points(d.pop("place_points", UNSET))

        def _parse_season(data: object) -> None | SeasonDefinition | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                season_type_0 = SeasonDefinition.from_dict(data)

                return season_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SeasonDefinition | Unset, data)

        season = _parse_season(d.pop("season", UNSET))

        competition_definition = cls(
            name=name,
            stages=stages,
            key=key,
            description=description,
            club=club,
            private=private,
            open_entry=open_entry,
            hosted_only=hosted_only,
            submissions_close_at=submissions_close_at,
            place_points=place_points,
            season=season,
        )

        competition_definition.additional_properties = d
        return competition_definition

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

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_season import NewSeason
    from ..models.new_stage import NewStage


T = TypeVar("T", bound="NewCompetition")


@_attrs_define
class NewCompetition:
    """A competition's whole definition.

    Attributes:
        name (str): What it is called.
        stages (list[NewStage]): Earlier ones first.
        key (str | Unset): Unique in its club, or else for its organiser, so that a file finds it again. By default its
            name.
        description (str | Unset): Its own rules and notes, as plain text.
        club (str | Unset): The id of the club that holds it. Only the club's members can enter.
        private (bool | Unset): Only its club, or else its entrants, can see it. Always so in a private club.
        open_entry (bool | Unset): Players enter themselves, which is the default. If false, organisers add them.
        hosted_only (bool | Unset): An entrant plays only through a hosted bot that it has submitted.
        submissions_close_at (datetime.datetime | None | Unset): When entries close, and each entrant's version is
            frozen.
        place_points (list[float] | Unset): For first, second and so on; the last repeats. By default 1 for last, and 1
            more for each above.
        season (NewSeason | Unset): How the stages are added up.
    """

    name: str
    stages: list[NewStage]
    key: str | Unset = UNSET
    description: str | Unset = UNSET
    club: str | Unset = UNSET
    private: bool | Unset = UNSET
    open_entry: bool | Unset = UNSET
    hosted_only: bool | Unset = UNSET
    submissions_close_at: datetime.datetime | None | Unset = UNSET
    place_points: list[float] | Unset = UNSET
    season: NewSeason | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        stages = []
        for stages_item_data in self.stages:
            stages_item = stages_item_data.to_dict()
            stages.append(stages_item)

        key = self.key

        description = self.description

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

        place_points: list[float] | Unset = UNSET
        if not isinstance(self.place_points, Unset):
            place_points = self.place_points

        season: dict[str, Any] | Unset = UNSET
        if not isinstance(self.season, Unset):
            season = self.season.to_dict()

        field_dict: dict[str, Any] = {}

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
        from ..models.new_season import NewSeason  # noqa: PLC0415
        from ..models.new_stage import NewStage  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name")

        stages = []
        _stages = d.pop("stages")
        for stages_item_data in _stages:
            stages_item = NewStage.from_dict(stages_item_data)

            stages.append(stages_item)

        key = d.pop("key", UNSET)

        description = d.pop("description", UNSET)

        club = d.pop("club", UNSET)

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

        place_points = cast(list[float], d.pop("place_points", UNSET))

        _season = d.pop("season", UNSET)
        season: NewSeason | Unset
        if isinstance(_season, Unset):
            season = UNSET
        else:
            season = NewSeason.from_dict(_season)

        new_competition = cls(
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

        return new_competition

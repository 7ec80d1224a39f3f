from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="TobogganOptions")


@_attrs_define
class TobogganOptions:
    """The options of Tobacconist Tobogganists.

    Attributes:
        steepness (int | Unset): The mountain's slope in degrees. Default: 12.
        shake (int | Unset): Hand shake and the bearings' drift, in per cent. Default: 100.
        teams (list[list[int]] | None | Unset): Lists of seats, of equal size, whose totals are added. By default each
            seat is alone.
    """

    steepness: int | Unset = 12
    shake: int | Unset = 100
    teams: list[list[int]] | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        steepness = self.steepness

        shake = self.shake

        teams: list[list[int]] | None | Unset
        if isinstance(self.teams, Unset):
            teams = UNSET
        elif isinstance(self.teams, list):
            teams = []
            for teams_type_0_item_data in self.teams:
                teams_type_0_item = teams_type_0_item_data

                teams.append(teams_type_0_item)

        else:
            teams = self.teams

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if steepness is not UNSET:
            field_dict["steepness"] = steepness
        if shake is not UNSET:
            field_dict["shake"] = shake
        if teams is not UNSET:
            field_dict["teams"] = teams

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        steepness = d.pop("steepness", UNSET)

        shake = d.pop("shake", UNSET)

        def _parse_teams(data: object) -> list[list[int]] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                teams_type_0 = []
                _teams_type_0 = data
                for teams_type_0_item_data in _teams_type_0:
                    teams_type_0_item = cast(list[int], teams_type_0_item_data)

                    teams_type_0.append(teams_type_0_item)

                return teams_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[list[int]] | None | Unset, data)

        teams = _parse_teams(d.pop("teams", UNSET))

        toboggan_options = cls(
            steepness=steepness,
            shake=shake,
            teams=teams,
        )

        return toboggan_options

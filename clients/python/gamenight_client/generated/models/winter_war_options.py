from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="WinterWarOptions")


@_attrs_define
class WinterWarOptions:
    """The options of Winter War.

    Attributes:
        areas (list[int] | None | Unset): The area in which each seat sits, 1 to 6 clockwise. By default they are spread
            evenly.
        buddy (bool | Unset): A sole winner of three or more seats may name a buddy. Default: True.
        shake (int | Unset): The scatter of the dice, in per cent of the usual. Default: 100.
    """

    areas: list[int] | None | Unset = UNSET
    buddy: bool | Unset = True
    shake: int | Unset = 100

    def to_dict(self) -> dict[str, Any]:
        areas: list[int] | None | Unset
        if isinstance(self.areas, Unset):
            areas = UNSET
        elif isinstance(self.areas, list):
            areas = self.areas

        else:
            areas = self.areas

        buddy = self.buddy

        shake = self.shake

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if areas is not UNSET:
            field_dict["areas"] = areas
        if buddy is not UNSET:
            field_dict["buddy"] = buddy
        if shake is not UNSET:
            field_dict["shake"] = shake

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_areas(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                areas_type_0 = cast(list[int], data)

                return areas_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        areas = _parse_areas(d.pop("areas", UNSET))

        buddy = d.pop("buddy", UNSET)

        shake = d.pop("shake", UNSET)

        winter_war_options = cls(
            areas=areas,
            buddy=buddy,
            shake=shake,
        )

        return winter_war_options

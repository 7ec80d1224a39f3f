from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.skating_nation_nationality import (
    SkatingNationNationality,
    check_skating_nation_nationality,
)

T = TypeVar("T", bound="SkatingNation")


@_attrs_define
class SkatingNation:
    """With `teams`: the points scored under one nationality's cards.

    Attributes:
        nationality (SkatingNationNationality):
        total (int): Tenths of a point.
    """

    nationality: SkatingNationNationality
    total: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        nationality: str = self.nationality

        total = self.total

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "nationality": nationality,
                "total": total,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        nationality = check_skating_nation_nationality(d.pop("nationality"))

        total = d.pop("total")

        skating_nation = cls(
            nationality=nationality,
            total=total,
        )

        skating_nation.additional_properties = d
        return skating_nation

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="CriteriaAxis")


@_attrs_define
class CriteriaAxis:
    """Two criteria that oppose each other.

    Attributes:
        name (str):
        criteria (list[str]):
    """

    name: str
    criteria: list[str]

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        criteria = self.criteria

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "criteria": criteria,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        criteria = cast(list[str], d.pop("criteria"))

        criteria_axis = cls(
            name=name,
            criteria=criteria,
        )

        return criteria_axis

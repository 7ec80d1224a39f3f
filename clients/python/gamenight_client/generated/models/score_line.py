from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ScoreLine")


@_attrs_define
class ScoreLine:
    """One entry of a score sheet.

    Attributes:
        section (str): The round or phase that it belongs to.
        label (str):
        seats (list[int]): Each of these seats gets the points.
        points (int):
        counts (bool): False for a figure outside the totals, such as a tie-break.
    """

    section: str
    label: str
    seats: list[int]
    points: int
    counts: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        section = self.section

        label = self.label

        seats = self.seats

        points = self.points

        counts = self.counts

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "section": section,
                "label": label,
                "seats": seats,
                "points": points,
                "counts": counts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        section = d.pop("section")

        label = d.pop("label")

        seats = cast(list[int], d.pop("seats"))

        points = d.pop("points")

        counts = d.pop("counts")

        score_line = cls(
            section=section,
            label=label,
            seats=seats,
            points=points,
            counts=counts,
        )

        score_line.additional_properties = d
        return score_line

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

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.score_line import ScoreLine


T = TypeVar("T", bound="ScoreSheet")


@_attrs_define
class ScoreSheet:
    """The itemised score so far. It is public, and a seat's total is the sum of its lines that count.

    Attributes:
        unit (str): What the points are, such as `rounds`, `hits` or `tenths`.
        lowest_wins (bool):
        totals (list[int]): By seat.
        lines (list[ScoreLine]):
    """

    unit: str
    lowest_wins: bool
    totals: list[int]
    lines: list[ScoreLine]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        unit = self.unit

        lowest_wins = self.lowest_wins

        totals = self.totals

        lines = []
        for lines_item_data in self.lines:
            lines_item = lines_item_data.to_dict()
            lines.append(lines_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "unit": unit,
                "lowest_wins": lowest_wins,
                "totals": totals,
                "lines": lines,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.score_line import ScoreLine  # noqa: PLC0415

        d = dict(src_dict)
        unit = d.pop("unit")

        lowest_wins = d.pop("lowest_wins")

        totals = cast(list[int], d.pop("totals"))

        lines = []
        _lines = d.pop("lines")
        for lines_item_data in _lines:
            lines_item = ScoreLine.from_dict(lines_item_data)

            lines.append(lines_item)

        score_sheet = cls(
            unit=unit,
            lowest_wins=lowest_wins,
            totals=totals,
            lines=lines,
        )

        score_sheet.additional_properties = d
        return score_sheet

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

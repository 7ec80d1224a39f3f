from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.toboggan_run_outcome import TobogganRunOutcome, check_toboggan_run_outcome

T = TypeVar("T", bound="TobogganRun")


@_attrs_define
class TobogganRun:
    """An entry of the score pad, and where the toboggan's centre was when the run ended.

    Attributes:
        seat (int):
        outcome (TobogganRunOutcome):
        lane (int | None): 0 to 4 from the left, if the foot was reached.
        points (int):
        x (int): Millimetres from the left side.
        y (int): Millimetres down from the summit.
        angle (int): Of the toboggan, in tenths of a degree: 900 is nose down.
    """

    seat: int
    outcome: TobogganRunOutcome
    lane: int | None
    points: int
    x: int
    y: int
    angle: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        outcome: str = self.outcome

        lane: int | None
        lane = self.lane

        points = self.points

        x = self.x

        y = self.y

        angle = self.angle

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "outcome": outcome,
                "lane": lane,
                "points": points,
                "x": x,
                "y": y,
                "angle": angle,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        outcome = check_toboggan_run_outcome(d.pop("outcome"))

        def _parse_lane(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        lane = _parse_lane(d.pop("lane"))

        points = d.pop("points")

        x = d.pop("x")

        y = d.pop("y")

        angle = d.pop("angle")

        toboggan_run = cls(
            seat=seat,
            outcome=outcome,
            lane=lane,
            points=points,
            x=x,
            y=y,
            angle=angle,
        )

        toboggan_run.additional_properties = d
        return toboggan_run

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

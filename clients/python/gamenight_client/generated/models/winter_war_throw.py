from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.winter_war_throw_outcome import (
    WinterWarThrowOutcome,
    check_winter_war_throw_outcome,
)

T = TypeVar("T", bound="WinterWarThrow")


@_attrs_define
class WinterWarThrow:
    """A d20 thrown at a seat, and where it stopped.

    Attributes:
        seat (int):
        target (int):
        yellow (bool):
        short (int): How far short of the middle of the target's area to aim: 0 to 200 mm.
        x (int): Millimetres to the right of the middle of the felt.
        y (int): Millimetres below the middle of the felt. Area 1 is at the top.
        roll (int): The d20.
        bonus (int): 2 if the die stopped in the target's area, or else 0.
        outcome (WinterWarThrowOutcome): A `window` is a hit on the thrower.
    """

    seat: int
    target: int
    yellow: bool
    short: int
    x: int
    y: int
    roll: int
    bonus: int
    outcome: WinterWarThrowOutcome
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        target = self.target

        yellow = self.yellow

        short = self.short

        x = self.x

        y = self.y

        roll = self.roll

        bonus = self.bonus

        outcome: str = self.outcome

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "target": target,
                "yellow": yellow,
                "short": short,
                "x": x,
                "y": y,
                "roll": roll,
                "bonus": bonus,
                "outcome": outcome,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        target = d.pop("target")

        yellow = d.pop("yellow")

        short = d.pop("short")

        x = d.pop("x")

        y = d.pop("y")

        roll = d.pop("roll")

        bonus = d.pop("bonus")

        outcome = check_winter_war_throw_outcome(d.pop("outcome"))

        winter_war_throw = cls(
            seat=seat,
            target=target,
            yellow=yellow,
            short=short,
            x=x,
            y=y,
            roll=roll,
            bonus=bonus,
            outcome=outcome,
        )

        winter_war_throw.additional_properties = d
        return winter_war_throw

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

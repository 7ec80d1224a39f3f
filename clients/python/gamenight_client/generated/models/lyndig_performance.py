from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LyndigPerformance")


@_attrs_define
class LyndigPerformance:
    """One team's skate of one program.

    Attributes:
        program (int): From 1.
        team (list[int]): The Skater's seat and, in pairs, the Partner's.
        flags (int): How many flags the team starts with.
        turn_points (list[int]): What the cards scored in each turn begun so far.
        bonus (int | None): For the zone with the fewest flags; null until the end.
    """

    program: int
    team: list[int]
    flags: int
    turn_points: list[int]
    bonus: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        program = self.program

        team = self.team

        flags = self.flags

        turn_points = self.turn_points

        bonus: int | None
        bonus = self.bonus

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "program": program,
                "team": team,
                "flags": flags,
                "turn_points": turn_points,
                "bonus": bonus,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        program = d.pop("program")

        team = cast(list[int], d.pop("team"))

        flags = d.pop("flags")

        turn_points = cast(list[int], d.pop("turn_points"))

        def _parse_bonus(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        bonus = _parse_bonus(d.pop("bonus"))

        lyndig_performance = cls(
            program=program,
            team=team,
            flags=flags,
            turn_points=turn_points,
            bonus=bonus,
        )

        lyndig_performance.additional_properties = d
        return lyndig_performance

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.skiing_run_material import SkiingRunMaterial, check_skiing_run_material
from ..models.skiing_run_status import SkiingRunStatus, check_skiing_run_status

T = TypeVar("T", bound="SkiingRun")


@_attrs_define
class SkiingRun:
    """One team's run with one ball.

    Attributes:
        round_ (int): 1 to 3.
        team (int): Team 0 is seats 0 and 1, team 1 is seats 2 and 3, and so on.
        material (SkiingRunMaterial):
        status (SkiingRunStatus):
        time (int): Milliseconds on the clock; 60,000 for a run that was cut off.
        moves (int):
        gates (int): Gates passed, which is also the index in `cans` of the next one.
        falls (int):
        touches (int):
        crossings (int):
        points (int): Its penalties, or a cut-off's score in their place. No bonus.
    """

    round_: int
    team: int
    material: SkiingRunMaterial
    status: SkiingRunStatus
    time: int
    moves: int
    gates: int
    falls: int
    touches: int
    crossings: int
    points: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        round_ = self.round_

        team = self.team

        material: str = self.material

        status: str = self.status

        time = self.time

        moves = self.moves

        gates = self.gates

        falls = self.falls

        touches = self.touches

        crossings = self.crossings

        points = self.points

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "round": round_,
                "team": team,
                "material": material,
                "status": status,
                "time": time,
                "moves": moves,
                "gates": gates,
                "falls": falls,
                "touches": touches,
                "crossings": crossings,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        round_ = d.pop("round")

        team = d.pop("team")

        material = check_skiing_run_material(d.pop("material"))

        status = check_skiing_run_status(d.pop("status"))

        time = d.pop("time")

        moves = d.pop("moves")

        gates = d.pop("gates")

        falls = d.pop("falls")

        touches = d.pop("touches")

        crossings = d.pop("crossings")

        points = d.pop("points")

        skiing_run = cls(
            round_=round_,
            team=team,
            material=material,
            status=status,
            time=time,
            moves=moves,
            gates=gates,
            falls=falls,
            touches=touches,
            crossings=crossings,
            points=points,
        )

        skiing_run.additional_properties = d
        return skiing_run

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

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.definition_problem import DefinitionProblem
    from ..models.planned_stage import PlannedStage


T = TypeVar("T", bound="CompetitionPlan")


@_attrs_define
class CompetitionPlan:
    """What a definition would do.

    Attributes:
        competition (None | str): The id of the competition that it would amend.
        problems (list[DefinitionProblem]): It is refused unless this is empty.
        warnings (list[DefinitionProblem]): What is unwise, or would go wrong with this field.
        entrants (int): How many it was worked out for.
        games (int): About how many, in all its stages.
        scoring (str):
        stages (list[PlannedStage]):
    """

    competition: None | str
    problems: list[DefinitionProblem]
    warnings: list[DefinitionProblem]
    entrants: int
    games: int
    scoring: str
    stages: list[PlannedStage]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        competition: None | str
        competition = self.competition

        problems = []
        for problems_item_data in self.problems:
            problems_item = problems_item_data.to_dict()
            problems.append(problems_item)

        warnings = []
        for warnings_item_data in self.warnings:
            warnings_item = warnings_item_data.to_dict()
            warnings.append(warnings_item)

        entrants = self.entrants

        games = self.games

        scoring = self.scoring

        stages = []
        for stages_item_data in self.stages:
            stages_item = stages_item_data.to_dict()
            stages.append(stages_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "competition": competition,
                "problems": problems,
                "warnings": warnings,
                "entrants": entrants,
                "games": games,
                "scoring": scoring,
                "stages": stages,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.definition_problem import DefinitionProblem  # noqa: PLC0415
        from ..models.planned_stage import PlannedStage  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_competition(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        competition = _parse_competition(d.pop("competition"))

        problems = []
        _problems = d.pop("problems")
        for problems_item_data in _problems:
            problems_item = DefinitionProblem.from_dict(problems_item_data)

            problems.append(problems_item)

        warnings = []
        _warnings = d.pop("warnings")
        for warnings_item_data in _warnings:
            warnings_item = DefinitionProblem.from_dict(warnings_item_data)

            warnings.append(warnings_item)

        entrants = d.pop("entrants")

        games = d.pop("games")

        scoring = d.pop("scoring")

        stages = []
        _stages = d.pop("stages")
        for stages_item_data in _stages:
            stages_item = PlannedStage.from_dict(stages_item_data)

            stages.append(stages_item)

        competition_plan = cls(
            competition=competition,
            problems=problems,
            warnings=warnings,
            entrants=entrants,
            games=games,
            scoring=scoring,
            stages=stages,
        )

        competition_plan.additional_properties = d
        return competition_plan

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

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_competition_plan_definition import NewCompetitionPlanDefinition


T = TypeVar("T", bound="NewCompetitionPlan")


@_attrs_define
class NewCompetitionPlan:
    """A definition to check.

    Attributes:
        definition (NewCompetitionPlanDefinition): A `NewCompetition`, which may have any number of faults.
        competition (str | Unset): The id of the competition that it amends. By default the one that has its `key`, if
            any.
        entrants (int | Unset): How many to plan for. By default its entrants or its club's members, or 16.
    """

    definition: NewCompetitionPlanDefinition
    competition: str | Unset = UNSET
    entrants: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        definition = self.definition.to_dict()

        competition = self.competition

        entrants = self.entrants

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "definition": definition,
            }
        )
        if competition is not UNSET:
            field_dict["competition"] = competition
        if entrants is not UNSET:
            field_dict["entrants"] = entrants

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_competition_plan_definition import (
            NewCompetitionPlanDefinition,  # noqa: PLC0415
        )

        d = dict(src_dict)
        definition = NewCompetitionPlanDefinition.from_dict(d.pop("definition"))

        competition = d.pop("competition", UNSET)

        entrants = d.pop("entrants", UNSET)

        new_competition_plan = cls(
            definition=definition,
            competition=competition,
            entrants=entrants,
        )

        return new_competition_plan

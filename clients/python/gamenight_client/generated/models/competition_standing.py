from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.competition_standing_places import CompetitionStandingPlaces
    from ..models.competition_standing_scores import CompetitionStandingScores


T = TypeVar("T", bound="CompetitionStanding")


@_attrs_define
class CompetitionStanding:
    """One line of a competition's standings, which count its confirmed stages.

    Attributes:
        rank (int):
        entrant (str): The entrant's id.
        name (str):
        points (float):
        places (CompetitionStandingPlaces): Its place in each stage that it played, by the stage's id.
        scores (CompetitionStandingScores): In a season: what each stage gave it.
        dropped (list[str]): In a season: the stages that do not count for it.
    """

    rank: int
    entrant: str
    name: str
    points: float
    places: CompetitionStandingPlaces
    scores: CompetitionStandingScores
    dropped: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rank = self.rank

        entrant = self.entrant

        name = self.name

        points = self.points

        places = self.places.to_dict()

        scores = self.scores.to_dict()

        dropped = self.dropped

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rank": rank,
                "entrant": entrant,
                "name": name,
                "points": points,
                "places": places,
                "scores": scores,
                "dropped": dropped,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.competition_standing_places import CompetitionStandingPlaces  # noqa: PLC0415
        from ..models.competition_standing_scores import CompetitionStandingScores  # noqa: PLC0415

        d = dict(src_dict)
        rank = d.pop("rank")

        entrant = d.pop("entrant")

        name = d.pop("name")

        points = d.pop("points")

        places = CompetitionStandingPlaces.from_dict(d.pop("places"))

        scores = CompetitionStandingScores.from_dict(d.pop("scores"))

        dropped = cast(list[str], d.pop("dropped"))

        competition_standing = cls(
            rank=rank,
            entrant=entrant,
            name=name,
            points=points,
            places=places,
            scores=scores,
            dropped=dropped,
        )

        competition_standing.additional_properties = d
        return competition_standing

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

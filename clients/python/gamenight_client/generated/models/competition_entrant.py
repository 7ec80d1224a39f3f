from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.competition_submission import CompetitionSubmission
    from ..models.stage_place import StagePlace


T = TypeVar("T", bound="CompetitionEntrant")


@_attrs_define
class CompetitionEntrant:
    """A player, a team or a house bot that has entered a competition.

    Attributes:
        id (str):
        name (str):
        status (str): `invited`, `active` or `withdrawn`.
        members (list[str]): Players' names.
        house (None | str):
        seed (int | None):
        deadline (datetime.datetime | None): With any extension. Shown to its members and the organisers only.
        submissions (list[CompetitionSubmission] | None): Shown to its members and the organisers only.
        places (list[StagePlace] | None): Null unless one entrant was asked for.
    """

    id: str
    name: str
    status: str
    members: list[str]
    house: None | str
    seed: int | None
    deadline: datetime.datetime | None
    submissions: list[CompetitionSubmission] | None
    places: list[StagePlace] | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        status = self.status

        members = self.members

        house: None | str
        house = self.house

        seed: int | None
        seed = self.seed

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        submissions: list[dict[str, Any]] | None
        if isinstance(self.submissions, list):
            submissions = []
            for submissions_type_0_item_data in self.submissions:
                submissions_type_0_item = submissions_type_0_item_data.to_dict()
                submissions.append(submissions_type_0_item)

        else:
            submissions = self.submissions

        places: list[dict[str, Any]] | None
        if isinstance(self.places, list):
            places = []
            for places_type_0_item_data in self.places:
                places_type_0_item = places_type_0_item_data.to_dict()
                places.append(places_type_0_item)

        else:
            places = self.places

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "status": status,
                "members": members,
                "house": house,
                "seed": seed,
                "deadline": deadline,
                "submissions": submissions,
                "places": places,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.competition_submission import CompetitionSubmission  # noqa: PLC0415
        from ..models.stage_place import StagePlace  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        status = d.pop("status")

        members = cast(list[str], d.pop("members"))

        def _parse_house(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        house = _parse_house(d.pop("house"))

        def _parse_seed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seed = _parse_seed(d.pop("seed"))

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        def _parse_submissions(data: object) -> list[CompetitionSubmission] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                submissions_type_0 = []
                _submissions_type_0 = data
                for submissions_type_0_item_data in _submissions_type_0:
                    submissions_type_0_item = CompetitionSubmission.from_dict(submissions_type_0_item_data)

                    submissions_type_0.append(submissions_type_0_item)

                return submissions_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[CompetitionSubmission] | None, data)

        submissions = _parse_submissions(d.pop("submissions"))

        def _parse_places(data: object) -> list[StagePlace] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                places_type_0 = []
                _places_type_0 = data
                for places_type_0_item_data in _places_type_0:
                    places_type_0_item = StagePlace.from_dict(places_type_0_item_data)

                    places_type_0.append(places_type_0_item)

                return places_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[StagePlace] | None, data)

        places = _parse_places(d.pop("places"))

        competition_entrant = cls(
            id=id,
            name=name,
            status=status,
            members=members,
            house=house,
            seed=seed,
            deadline=deadline,
            submissions=submissions,
            places=places,
        )

        competition_entrant.additional_properties = d
        return competition_entrant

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

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="CompetitionSummary")


@_attrs_define
class CompetitionSummary:
    """A competition in a list.

    Attributes:
        id (str):
        name (str):
        status (str): `scheduled`, `running`, `finished` or `cancelled`.
        version (int): The id of its last event.
        organiser (str):
        club (None | str):
        private (bool):
        rulesets (list[str]):
        entrants (int): How many are active.
        submissions_close_at (datetime.datetime | None):
        created_at (datetime.datetime):
        ended_at (datetime.datetime | None):
    """

    id: str
    name: str
    status: str
    version: int
    organiser: str
    club: None | str
    private: bool
    rulesets: list[str]
    entrants: int
    submissions_close_at: datetime.datetime | None
    created_at: datetime.datetime
    ended_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        status = self.status

        version = self.version

        organiser = self.organiser

        club: None | str
        club = self.club

        private = self.private

        rulesets = self.rulesets

        entrants = self.entrants

        submissions_close_at: None | str
        if isinstance(self.submissions_close_at, datetime.datetime):
            submissions_close_at = self.submissions_close_at.isoformat()
        else:
            submissions_close_at = self.submissions_close_at

        created_at = self.created_at.isoformat()

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "status": status,
                "version": version,
                "organiser": organiser,
                "club": club,
                "private": private,
                "rulesets": rulesets,
                "entrants": entrants,
                "submissions_close_at": submissions_close_at,
                "created_at": created_at,
                "ended_at": ended_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        status = d.pop("status")

        version = d.pop("version")

        organiser = d.pop("organiser")

        def _parse_club(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        club = _parse_club(d.pop("club"))

        private = d.pop("private")

        rulesets = cast(list[str], d.pop("rulesets"))

        entrants = d.pop("entrants")

        def _parse_submissions_close_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                submissions_close_at_type_0 = datetime.datetime.fromisoformat(data)

                return submissions_close_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        submissions_close_at = _parse_submissions_close_at(d.pop("submissions_close_at"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ended_at_type_0 = datetime.datetime.fromisoformat(data)

                return ended_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        competition_summary = cls(
            id=id,
            name=name,
            status=status,
            version=version,
            organiser=organiser,
            club=club,
            private=private,
            rulesets=rulesets,
            entrants=entrants,
            submissions_close_at=submissions_close_at,
            created_at=created_at,
            ended_at=ended_at,
        )

        competition_summary.additional_properties = d
        return competition_summary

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

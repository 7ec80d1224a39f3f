from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="CompetitionEvent")


@_attrs_define
class CompetitionEvent:
    """Something that happened in a competition. Whoever may see the competition may read it.

    Attributes:
        id (int): 1, 2, 3 and so on.
        type_ (str): Such as `stage_started`; the guide to competitions lists them.
        at (datetime.datetime):
        text (str): What happened, in a sentence.
        by (None | str): Who did it; null for what the competition did by itself.
        stage (None | str): The id of the stage that it is about.
        entrant (None | str): The id of the entrant that it is about.
    """

    id: int
    type_: str
    at: datetime.datetime
    text: str
    by: None | str
    stage: None | str
    entrant: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        type_ = self.type_

        at = self.at.isoformat()

        text = self.text

        by: None | str
        by = self.by

        stage: None | str
        stage = self.stage

        entrant: None | str
        entrant = self.entrant

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "type": type_,
                "at": at,
                "text": text,
                "by": by,
                "stage": stage,
                "entrant": entrant,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        type_ = d.pop("type")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        text = d.pop("text")

        def _parse_by(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        by = _parse_by(d.pop("by"))

        def _parse_stage(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        stage = _parse_stage(d.pop("stage"))

        def _parse_entrant(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        entrant = _parse_entrant(d.pop("entrant"))

        competition_event = cls(
            id=id,
            type_=type_,
            at=at,
            text=text,
            by=by,
            stage=stage,
            entrant=entrant,
        )

        competition_event.additional_properties = d
        return competition_event

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key] if key in self.additional_properties else self.to_dict()[key]

    def __setitem__(self, key: str, value: Any) -> None:
        if key in type(self).__annotations__:
            setattr(self, key, value)
        else:
            self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.to_dict()

    if not TYPE_CHECKING:  # so that a type checker still catches a misspelt field

        def __getattr__(self, name: str) -> Any:
            if name != "additional_properties" and name in self.additional_properties:
                return self.additional_properties[name]
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StagePart")


@_attrs_define
class StagePart:
    """A stage's ladder or tournament, one of its groups, or a play-off for a place in it.

    Attributes:
        name (str):
        tournament (None | str):
        ladder (None | str):
        entrants (list[str]): The ids of the competition's entrants, in seed order.
    """

    name: str
    tournament: None | str
    ladder: None | str
    entrants: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        tournament: None | str
        tournament = self.tournament

        ladder: None | str
        ladder = self.ladder

        entrants = self.entrants

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "tournament": tournament,
                "ladder": ladder,
                "entrants": entrants,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        def _parse_tournament(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tournament = _parse_tournament(d.pop("tournament"))

        def _parse_ladder(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ladder = _parse_ladder(d.pop("ladder"))

        entrants = cast(list[str], d.pop("entrants"))

        stage_part = cls(
            name=name,
            tournament=tournament,
            ladder=ladder,
            entrants=entrants,
        )

        stage_part.additional_properties = d
        return stage_part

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

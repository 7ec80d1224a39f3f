from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Progress")


@_attrs_define
class Progress:
    """How much has been paired or started so far, and how much of that is over.

    Attributes:
        matches (int):
        matches_finished (int):
        games (int):
        games_finished (int):
    """

    matches: int
    matches_finished: int
    games: int
    games_finished: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        matches = self.matches

        matches_finished = self.matches_finished

        games = self.games

        games_finished = self.games_finished

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "matches": matches,
                "matches_finished": matches_finished,
                "games": games,
                "games_finished": games_finished,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        matches = d.pop("matches")

        matches_finished = d.pop("matches_finished")

        games = d.pop("games")

        games_finished = d.pop("games_finished")

        progress = cls(
            matches=matches,
            matches_finished=matches_finished,
            games=games,
            games_finished=games_finished,
        )

        progress.additional_properties = d
        return progress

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LadderVersion")


@_attrs_define
class LadderVersion:
    """One version's rating.

    Attributes:
        version (int):
        rating (float):
        low (float):
        high (float):
        games (int):
    """

    version: int
    rating: float
    low: float
    high: float
    games: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        version = self.version

        rating = self.rating

        low = self.low

        high = self.high

        games = self.games

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "version": version,
                "rating": rating,
                "low": low,
                "high": high,
                "games": games,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        version = d.pop("version")

        rating = d.pop("rating")

        low = d.pop("low")

        high = d.pop("high")

        games = d.pop("games")

        ladder_version = cls(
            version=version,
            rating=rating,
            low=low,
            high=high,
            games=games,
        )

        ladder_version.additional_properties = d
        return ladder_version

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

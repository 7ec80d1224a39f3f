from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.ladder_standing_status import (
    LadderStandingStatus,
    check_ladder_standing_status,
)

T = TypeVar("T", bound="LadderStanding")


@_attrs_define
class LadderStanding:
    """The place of a bot's current version, or of a house bot.

    Attributes:
        rank (int | None): From 1, house bots included. Null for a bot that is benched.
        name (str):
        version (int | None): Null for a house bot.
        rating (float): In Elo, with the ladder's `anchor` at 1000.
        low (float): The lower end of the rating's 95 % interval.
        high (float): The upper end.
        games (int): Those of this version.
        status (LadderStandingStatus): It is `placing` until its interval is narrow enough.
        owner (None | str): The name of its owner. Null for a house bot.
        hosted (bool): The server runs it. If false, its author does.
        too_close_to (None | str): The next bot below, if the games so far cannot tell the two apart.
    """

    rank: int | None
    name: str
    version: int | None
    rating: float
    low: float
    high: float
    games: int
    status: LadderStandingStatus
    owner: None | str
    hosted: bool
    too_close_to: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rank: int | None
        rank = self.rank

        name = self.name

        version: int | None
        version = self.version

        rating = self.rating

        low = self.low

        high = self.high

        games = self.games

        status: str = self.status

        owner: None | str
        owner = self.owner

        hosted = self.hosted

        too_close_to: None | str
        too_close_to = self.too_close_to

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rank": rank,
                "name": name,
                "version": version,
                "rating": rating,
                "low": low,
                "high": high,
                "games": games,
                "status": status,
                "owner": owner,
                "hosted": hosted,
                "too_close_to": too_close_to,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_rank(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rank = _parse_rank(d.pop("rank"))

        name = d.pop("name")

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        rating = d.pop("rating")

        low = d.pop("low")

        high = d.pop("high")

        games = d.pop("games")

        status = check_ladder_standing_status(d.pop("status"))

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        hosted = d.pop("hosted")

        def _parse_too_close_to(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        too_close_to = _parse_too_close_to(d.pop("too_close_to"))

        ladder_standing = cls(
            rank=rank,
            name=name,
            version=version,
            rating=rating,
            low=low,
            high=high,
            games=games,
            status=status,
            owner=owner,
            hosted=hosted,
            too_close_to=too_close_to,
        )

        ladder_standing.additional_properties = d
        return ladder_standing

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

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RatingStep")


@_attrs_define
class RatingStep:
    """A rating as one game left it.

    Attributes:
        game (str): The game's id.
        at (datetime.datetime):
        ordinal (float): `mu` less three times `sigma`. Leaderboards are in this order.
        mu (float): The estimate of skill; 25 at first.
        sigma (float): Its uncertainty, as a standard deviation; 8.33 at first.
        games (int): How many games had counted, this one included.
    """

    game: str
    at: datetime.datetime
    ordinal: float
    mu: float
    sigma: float
    games: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        at = self.at.isoformat()

        ordinal = self.ordinal

        mu = self.mu

        sigma = self.sigma

        games = self.games

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
                "at": at,
                "ordinal": ordinal,
                "mu": mu,
                "sigma": sigma,
                "games": games,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = d.pop("game")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        ordinal = d.pop("ordinal")

        mu = d.pop("mu")

        sigma = d.pop("sigma")

        games = d.pop("games")

        rating_step = cls(
            game=game,
            at=at,
            ordinal=ordinal,
            mu=mu,
            sigma=sigma,
            games=games,
        )

        rating_step.additional_properties = d
        return rating_step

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

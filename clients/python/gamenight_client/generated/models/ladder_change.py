from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="LadderChange")


@_attrs_define
class LadderChange:
    """What can be changed until the ladder's end.

    Attributes:
        name (str | Unset): What it is called.
        ends_at (datetime.datetime | None | Unset): When the versions are frozen, with a time zone. Without it, the
            organiser ends it.
        max_simultaneous_games (int | Unset): In all; by default 16.
        max_bots_per_owner (int | None | Unset): By default there is no limit.
        final_games_per_entrant (int | Unset): The budget of games after the versions are frozen; by default 200.
    """

    name: str | Unset = UNSET
    ends_at: datetime.datetime | None | Unset = UNSET
    max_simultaneous_games: int | Unset = UNSET
    max_bots_per_owner: int | None | Unset = UNSET
    final_games_per_entrant: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        ends_at: None | str | Unset
        if isinstance(self.ends_at, Unset):
            ends_at = UNSET
        elif isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        max_simultaneous_games = self.max_simultaneous_games

        max_bots_per_owner: int | None | Unset
        if isinstance(self.max_bots_per_owner, Unset):
            max_bots_per_owner = UNSET
        else:
            max_bots_per_owner = self.max_bots_per_owner

        final_games_per_entrant = self.final_games_per_entrant

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if ends_at is not UNSET:
            field_dict["ends_at"] = ends_at
        if max_simultaneous_games is not UNSET:
            field_dict["max_simultaneous_games"] = max_simultaneous_games
        if max_bots_per_owner is not UNSET:
            field_dict["max_bots_per_owner"] = max_bots_per_owner
        if final_games_per_entrant is not UNSET:
            field_dict["final_games_per_entrant"] = final_games_per_entrant

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        def _parse_ends_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ends_at_type_0 = datetime.datetime.fromisoformat(data)

                return ends_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        ends_at = _parse_ends_at(d.pop("ends_at", UNSET))

        max_simultaneous_games = d.pop("max_simultaneous_games", UNSET)

        def _parse_max_bots_per_owner(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        max_bots_per_owner = _parse_max_bots_per_owner(d.pop("max_bots_per_owner", UNSET))

        final_games_per_entrant = d.pop("final_games_per_entrant", UNSET)

        ladder_change = cls(
            name=name,
            ends_at=ends_at,
            max_simultaneous_games=max_simultaneous_games,
            max_bots_per_owner=max_bots_per_owner,
            final_games_per_entrant=final_games_per_entrant,
        )

        return ladder_change

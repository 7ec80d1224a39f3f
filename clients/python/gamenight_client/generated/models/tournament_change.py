from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="TournamentChange")


@_attrs_define
class TournamentChange:
    """What can be changed before the start.

    Attributes:
        name (str | Unset): What it is called.
        rounds (int | None | Unset): By default as many as the format needs.
        starts_at (datetime.datetime | None | Unset): With a time zone. Without it, the organiser starts the tournament.
        open_entry (bool | Unset): Anyone may join, which is the default. If false, only those invited.
    """

    name: str | Unset = UNSET
    rounds: int | None | Unset = UNSET
    starts_at: datetime.datetime | None | Unset = UNSET
    open_entry: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        rounds: int | None | Unset
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds

        starts_at: None | str | Unset
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        open_entry = self.open_entry

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at
        if open_entry is not UNSET:
            field_dict["open_entry"] = open_entry

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        def _parse_rounds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(d.pop("rounds", UNSET))

        def _parse_starts_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        starts_at = _parse_starts_at(d.pop("starts_at", UNSET))

        open_entry = d.pop("open_entry", UNSET)

        tournament_change = cls(
            name=name,
            rounds=rounds,
            starts_at=starts_at,
            open_entry=open_entry,
        )

        return tournament_change

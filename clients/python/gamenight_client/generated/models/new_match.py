from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewMatch")


@_attrs_define
class NewMatch:
    """A match of a manual tournament.

    Attributes:
        entrants (list[str]): In the first game's seat order. One alone has a bye.
        round_ (int | Unset): By default the one after these entrants' latest.
        starts_at (datetime.datetime | None | Unset): With a time zone. By default as soon as its entrants are free.
    """

    entrants: list[str]
    round_: int | Unset = UNSET
    starts_at: datetime.datetime | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        entrants = self.entrants

        round_ = self.round_

        starts_at: None | str | Unset
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "entrants": entrants,
            }
        )
        if round_ is not UNSET:
            field_dict["round"] = round_
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        entrants = cast(list[str], d.pop("entrants"))

        round_ = d.pop("round", UNSET)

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

        new_match = cls(
            entrants=entrants,
            round_=round_,
            starts_at=starts_at,
        )

        return new_match

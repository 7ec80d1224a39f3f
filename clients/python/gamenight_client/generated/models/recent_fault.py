from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RecentFault")


@_attrs_define
class RecentFault:
    """A turn in which a bot failed.

    Attributes:
        game (str):
        turn (int):
        seat (int):
        version (int | None): Null if the bot was remote.
        kind (str):
        message (str):
        at (datetime.datetime):
    """

    game: str
    turn: int
    seat: int
    version: int | None
    kind: str
    message: str
    at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        turn = self.turn

        seat = self.seat

        version: int | None
        version = self.version

        kind = self.kind

        message = self.message

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
                "turn": turn,
                "seat": seat,
                "version": version,
                "kind": kind,
                "message": message,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = d.pop("game")

        turn = d.pop("turn")

        seat = d.pop("seat")

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        kind = d.pop("kind")

        message = d.pop("message")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        recent_fault = cls(
            game=game,
            turn=turn,
            seat=seat,
            version=version,
            kind=kind,
            message=message,
            at=at,
        )

        recent_fault.additional_properties = d
        return recent_fault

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

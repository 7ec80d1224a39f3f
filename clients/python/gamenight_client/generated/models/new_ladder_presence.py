from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="NewLadderPresence")


@_attrs_define
class NewLadderPresence:
    """That a remote bot is running.

    Attributes:
        games (int): The most that it plays at once. 0 says that it is leaving.
    """

    games: int

    def to_dict(self) -> dict[str, Any]:
        games = self.games

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "games": games,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        games = d.pop("games")

        new_ladder_presence = cls(
            games=games,
        )

        return new_ladder_presence

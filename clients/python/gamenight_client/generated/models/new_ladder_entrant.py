from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewLadderEntrant")


@_attrs_define
class NewLadderEntrant:
    """A bot to enter.

    Attributes:
        player (str): The name of a bot of yours, or `me` for a remote bot that enters itself.
        label (str | Unset): For a remote bot: what tells its versions apart. A label that is new here begins a new
            version.
    """

    player: str
    label: str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        player = self.player

        label = self.label

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player": player,
            }
        )
        if label is not UNSET:
            field_dict["label"] = label

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player = d.pop("player")

        label = d.pop("label", UNSET)

        new_ladder_entrant = cls(
            player=player,
            label=label,
        )

        return new_ladder_entrant

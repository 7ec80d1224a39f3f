from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewMember")


@_attrs_define
class NewMember:
    """A player or a house bot. A string in its place is taken for `player`.

    Attributes:
        name (str | Unset): What a house bot or a team is called. Alone, it is the same as `player`.
        player (str | Unset): A player's name, or `me`. The organiser may give a new name, which gets a claim code.
        house (str | Unset): A house bot of the ruleset.
        version (int | Unset): For a hosted bot of your own. By default whichever is current at the start.
    """

    name: str | Unset = UNSET
    player: str | Unset = UNSET
    house: str | Unset = UNSET
    version: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        player = self.player

        house = self.house

        version = self.version

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if name is not UNSET:
            field_dict["name"] = name
        if player is not UNSET:
            field_dict["player"] = player
        if house is not UNSET:
            field_dict["house"] = house
        if version is not UNSET:
            field_dict["version"] = version

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name", UNSET)

        player = d.pop("player", UNSET)

        house = d.pop("house", UNSET)

        version = d.pop("version", UNSET)

        new_member = cls(
            name=name,
            player=player,
            house=house,
            version=version,
        )

        return new_member

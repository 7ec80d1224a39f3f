from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_member import NewMember


T = TypeVar("T", bound="NewEntrant")


@_attrs_define
class NewEntrant:
    """An entrant to add. With no fields, you yourself.

    Attributes:
        name (str | Unset): What a house bot or a team is called. Alone, it is the same as `player`.
        player (str | Unset): A player's name, or `me`. The organiser may give a new name, which gets a claim code.
        house (str | Unset): A house bot of the ruleset.
        version (int | Unset): For a hosted bot of your own. By default whichever is current at the start.
        members (list[NewMember] | Unset): A team: one for each seat of a side.
        seed (int | Unset): For the organiser. 1 is best.
    """

    name: str | Unset = UNSET
    player: str | Unset = UNSET
    house: str | Unset = UNSET
    version: int | Unset = UNSET
    members: list[NewMember] | Unset = UNSET
    seed: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        player = self.player

        house = self.house

        version = self.version

        members: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.members, Unset):
            members = []
            for members_item_data in self.members:
                members_item = members_item_data.to_dict()
                members.append(members_item)

        seed = self.seed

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
        if members is not UNSET:
            field_dict["members"] = members
        if seed is not UNSET:
            field_dict["seed"] = seed

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_member import NewMember  # noqa: PLC0415

        d = dict(src_dict)
        name = d.pop("name", UNSET)

        player = d.pop("player", UNSET)

        house = d.pop("house", UNSET)

        version = d.pop("version", UNSET)

        _members = d.pop("members", UNSET)
        members: list[NewMember] | Unset = UNSET
        if _members is not UNSET:
            members = []
            for members_item_data in _members:
                members_item = NewMember.from_dict(members_item_data)

                members.append(members_item)

        seed = d.pop("seed", UNSET)

        new_entrant = cls(
            name=name,
            player=player,
            house=house,
            version=version,
            members=members,
            seed=seed,
        )

        return new_entrant

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewCompetitionEntrant")


@_attrs_define
class NewCompetitionEntrant:
    """Who is to enter. With no fields it is you, with your team if you have one in the competition's club.

    Attributes:
        members (list[str] | Unset): A player or a team.
        house (str | Unset): A house bot that every game of the competition has.
        name (str | Unset): By default the members' names. A club's team has its own.
        seed (int | Unset): 1 is best. By default entrants are seeded in order of entry.
    """

    members: list[str] | Unset = UNSET
    house: str | Unset = UNSET
    name: str | Unset = UNSET
    seed: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        members: list[str] | Unset = UNSET
        if not isinstance(self.members, Unset):
            members = self.members

        house = self.house

        name = self.name

        seed = self.seed

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if members is not UNSET:
            field_dict["members"] = members
        if house is not UNSET:
            field_dict["house"] = house
        if name is not UNSET:
            field_dict["name"] = name
        if seed is not UNSET:
            field_dict["seed"] = seed

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        members = cast(list[str], d.pop("members", UNSET))

        house = d.pop("house", UNSET)

        name = d.pop("name", UNSET)

        seed = d.pop("seed", UNSET)

        new_competition_entrant = cls(
            members=members,
            house=house,
            name=name,
            seed=seed,
        )

        return new_competition_entrant

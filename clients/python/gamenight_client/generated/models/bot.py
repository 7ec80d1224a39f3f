from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Bot")


@_attrs_define
class Bot:
    """A player that has an owner.

    Attributes:
        id (str): Its id as a player.
        name (str):
        owner (str): The name of the player who owns it.
        created_at (datetime.datetime):
        hosted (bool): It has a current version, so the server plays its seats.
        current_version (int | None):
        versions (int): How many have been uploaded.
        ruleset (None | str): The game that its current version plays, if it names one.
        challengers (str): Who may seat it: `anyone`, `named` players or `listed` ones.
        listed (list[str] | None): The players who always may. Shown to its owner only.
        mine (bool): Whether the caller may manage it.
    """

    id: str
    name: str
    owner: str
    created_at: datetime.datetime
    hosted: bool
    current_version: int | None
    versions: int
    ruleset: None | str
    challengers: str
    listed: list[str] | None
    mine: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        owner = self.owner

        created_at = self.created_at.isoformat()

        hosted = self.hosted

        current_version: int | None
        current_version = self.current_version

        versions = self.versions

        ruleset: None | str
        ruleset = self.ruleset

        challengers = self.challengers

        listed: list[str] | None
        if isinstance(self.listed, list):
            listed = self.listed

        else:
            listed = self.listed

        mine = self.mine

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "owner": owner,
                "created_at": created_at,
                "hosted": hosted,
                "current_version": current_version,
                "versions": versions,
                "ruleset": ruleset,
                "challengers": challengers,
                "listed": listed,
                "mine": mine,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        owner = d.pop("owner")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        hosted = d.pop("hosted")

        def _parse_current_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        current_version = _parse_current_version(d.pop("current_version"))

        versions = d.pop("versions")

        def _parse_ruleset(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        ruleset = _parse_ruleset(d.pop("ruleset"))

        challengers = d.pop("challengers")

        def _parse_listed(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                listed_type_0 = cast(list[str], data)

                return listed_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        listed = _parse_listed(d.pop("listed"))

        mine = d.pop("mine")

        bot = cls(
            id=id,
            name=name,
            owner=owner,
            created_at=created_at,
            hosted=hosted,
            current_version=current_version,
            versions=versions,
            ruleset=ruleset,
            challengers=challengers,
            listed=listed,
            mine=mine,
        )

        bot.additional_properties = d
        return bot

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

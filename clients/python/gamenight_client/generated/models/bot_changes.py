from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.bot_changes_challengers import (
    BotChangesChallengers,
    check_bot_changes_challengers,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="BotChanges")


@_attrs_define
class BotChanges:
    """What to change about a bot. What is left out stays.

    Attributes:
        challengers (BotChangesChallengers | Unset): Who may seat it: `anyone`, `named` players but no guests, or only
            those who are `listed`.
        listed (list[str] | Unset): Players who always may.
        current_version (int | None | Unset): The version to play from now on. Null stops hosting it.
    """

    challengers: BotChangesChallengers | Unset = UNSET
    listed: list[str] | Unset = UNSET
    current_version: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        challengers: str | Unset = UNSET
        if not isinstance(self.challengers, Unset):
            challengers = self.challengers

        listed: list[str] | Unset = UNSET
        if not isinstance(self.listed, Unset):
            listed = self.listed

        current_version: int | None | Unset
        if isinstance(self.current_version, Unset):
            current_version = UNSET
        else:
            current_version = self.current_version

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if challengers is not UNSET:
            field_dict["challengers"] = challengers
        if listed is not UNSET:
            field_dict["listed"] = listed
        if current_version is not UNSET:
            field_dict["current_version"] = current_version

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        _challengers = d.pop("challengers", UNSET)
        challengers: BotChangesChallengers | Unset
        if isinstance(_challengers, Unset):
            challengers = UNSET
        else:
            challengers = check_bot_changes_challengers(_challengers)

        listed = cast(list[str], d.pop("listed", UNSET))

        def _parse_current_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        current_version = _parse_current_version(d.pop("current_version", UNSET))

        bot_changes = cls(
            challengers=challengers,
            listed=listed,
            current_version=current_version,
        )

        return bot_changes

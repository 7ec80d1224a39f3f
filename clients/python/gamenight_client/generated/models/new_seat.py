from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewSeat")


@_attrs_define
class NewSeat:
    """Who is to sit in a seat. Give exactly one field, apart from `version`.

    Attributes:
        player (str | Unset): A player's name, or `me`. A hosted bot sits down at once. Others are invited.
        house (str | Unset): A house bot of the ruleset.
        open_ (bool | Unset): Anyone may take it.
        invite (bool | Unset): It gets an `invite_code`, which only you are shown.
        version (int | Unset): With a hosted bot of your own as `player`: which version. By default the current one.
    """

    player: str | Unset = UNSET
    house: str | Unset = UNSET
    open_: bool | Unset = UNSET
    invite: bool | Unset = UNSET
    version: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        player = self.player

        house = self.house

        open_ = self.open_

        invite = self.invite

        version = self.version

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if player is not UNSET:
            field_dict["player"] = player
        if house is not UNSET:
            field_dict["house"] = house
        if open_ is not UNSET:
            field_dict["open"] = open_
        if invite is not UNSET:
            field_dict["invite"] = invite
        if version is not UNSET:
            field_dict["version"] = version

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player = d.pop("player", UNSET)

        house = d.pop("house", UNSET)

        open_ = d.pop("open", UNSET)

        invite = d.pop("invite", UNSET)

        version = d.pop("version", UNSET)

        new_seat = cls(
            player=player,
            house=house,
            open_=open_,
            invite=invite,
            version=version,
        )

        return new_seat

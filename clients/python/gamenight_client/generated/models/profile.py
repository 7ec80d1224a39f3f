from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.player_record import PlayerRecord
    from ..models.rating import Rating


T = TypeVar("T", bound="Profile")


@_attrs_define
class Profile:
    """What anyone may know of a player.

    Attributes:
        id (str):
        name (str):
        guest (bool): It has a made-up name, and plays no rated games.
        suspended (bool):
        created_at (datetime.datetime):
        record (list[PlayerRecord]): One for each ruleset in which it has finished a game.
        ratings (list[Rating]): One for each ruleset in which it is rated.
        owner (None | str): For a bot, its owner's name.
    """

    id: str
    name: str
    guest: bool
    suspended: bool
    created_at: datetime.datetime
    record: list[PlayerRecord]
    ratings: list[Rating]
    owner: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        guest = self.guest

        suspended = self.suspended

        created_at = self.created_at.isoformat()

        record = []
        for record_item_data in self.record:
            record_item = record_item_data.to_dict()
            record.append(record_item)

        ratings = []
        for ratings_item_data in self.ratings:
            ratings_item = ratings_item_data.to_dict()
            ratings.append(ratings_item)

        owner: None | str
        owner = self.owner

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "guest": guest,
                "suspended": suspended,
                "created_at": created_at,
                "record": record,
                "ratings": ratings,
                "owner": owner,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.player_record import PlayerRecord  # noqa: PLC0415
        from ..models.rating import Rating  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        guest = d.pop("guest")

        suspended = d.pop("suspended")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        record = []
        _record = d.pop("record")
        for record_item_data in _record:
            record_item = PlayerRecord.from_dict(record_item_data)

            record.append(record_item)

        ratings = []
        _ratings = d.pop("ratings")
        for ratings_item_data in _ratings:
            ratings_item = Rating.from_dict(ratings_item_data)

            ratings.append(ratings_item)

        def _parse_owner(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        owner = _parse_owner(d.pop("owner"))

        profile = cls(
            id=id,
            name=name,
            guest=guest,
            suspended=suspended,
            created_at=created_at,
            record=record,
            ratings=ratings,
            owner=owner,
        )

        profile.additional_properties = d
        return profile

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

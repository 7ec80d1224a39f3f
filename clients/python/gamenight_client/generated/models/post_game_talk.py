from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.post_game_message import PostGameMessage


T = TypeVar("T", bound="PostGameTalk")


@_attrs_define
class PostGameTalk:
    """The talk after a game.

    Attributes:
        items (list[PostGameMessage]): Oldest first.
        open_ (bool): Whether the players may still talk.
        closes_at (datetime.datetime): When the talk closes, and its messages are deleted.
    """

    items: list[PostGameMessage]
    open_: bool
    closes_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        open_ = self.open_

        closes_at = self.closes_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "items": items,
                "open": open_,
                "closes_at": closes_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.post_game_message import PostGameMessage  # noqa: PLC0415

        d = dict(src_dict)
        items = []
        _items = d.pop("items")
        for items_item_data in _items:
            items_item = PostGameMessage.from_dict(items_item_data)

            items.append(items_item)

        open_ = d.pop("open")

        closes_at = datetime.datetime.fromisoformat(d.pop("closes_at"))

        post_game_talk = cls(
            items=items,
            open_=open_,
            closes_at=closes_at,
        )

        post_game_talk.additional_properties = d
        return post_game_talk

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewPostGameMessage")


@_attrs_define
class NewPostGameMessage:
    """Something to say after the game.

    Attributes:
        text (str): Plain text.
        seat (int | Unset): Who speaks. Needed if you hold several seats.
    """

    text: str
    seat: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        text = self.text

        seat = self.seat

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "text": text,
            }
        )
        if seat is not UNSET:
            field_dict["seat"] = seat

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        text = d.pop("text")

        seat = d.pop("seat", UNSET)

        new_post_game_message = cls(
            text=text,
            seat=seat,
        )

        return new_post_game_message

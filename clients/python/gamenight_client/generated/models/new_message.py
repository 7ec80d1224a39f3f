from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.new_message_to_type_0 import (
    NewMessageToType0,
    check_new_message_to_type_0,
)
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewMessage")


@_attrs_define
class NewMessage:
    """Table talk.

    Attributes:
        text (str): Plain text.
        to (int | NewMessageToType0 | Unset): `all` (the default), your own `side`, or one seat. Others see only that
            you spoke.
        seat (int | Unset): Who speaks. Needed if you hold several seats.
    """

    text: str
    to: int | NewMessageToType0 | Unset = UNSET
    seat: int | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        text = self.text

        to: int | str | Unset
        if isinstance(self.to, Unset):
            to = UNSET
        elif isinstance(self.to, str):
            to = self.to
        else:
            to = self.to

        seat = self.seat

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "text": text,
            }
        )
        if to is not UNSET:
            field_dict["to"] = to
        if seat is not UNSET:
            field_dict["seat"] = seat

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        text = d.pop("text")

        def _parse_to(data: object) -> int | NewMessageToType0 | Unset:
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                to_type_0 = check_new_message_to_type_0(data)

                return to_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(int | NewMessageToType0 | Unset, data)

        to = _parse_to(d.pop("to", UNSET))

        seat = d.pop("seat", UNSET)

        new_message = cls(
            text=text,
            to=to,
            seat=seat,
        )

        return new_message

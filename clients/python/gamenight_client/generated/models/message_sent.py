from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.message_sent_to_type_0 import (
    MessageSentToType0,
    check_message_sent_to_type_0,
)

T = TypeVar("T", bound="MessageSent")


@_attrs_define
class MessageSent:
    """Table talk. `text` is null for those it was not meant for.

    Attributes:
        type_ (Literal['message']):  Default: 'message'.
        seat (int):
        to (int | MessageSentToType0): `all`, the sender's `side`, or one seat.
        text (None | str):
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    to: int | MessageSentToType0
    text: None | str
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["message"] = "message"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        to: int | str
        if isinstance(self.to, str):
            to = self.to
        else:
            to = self.to

        text: None | str
        text = self.text

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "to": to,
                "text": text,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["message"], d.pop("type"))
        if type_ != "message":
            raise ValueError(f"type must match const 'message', got '{type_}'")

        seat = d.pop("seat")

        def _parse_to(data: object) -> int | MessageSentToType0:
            try:
                if not isinstance(data, str):
                    raise TypeError()
                to_type_0 = check_message_sent_to_type_0(data)

                return to_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(int | MessageSentToType0, data)

        to = _parse_to(d.pop("to"))

        def _parse_text(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        text = _parse_text(d.pop("text"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        message_sent = cls(
            type_=type_,
            seat=seat,
            to=to,
            text=text,
            id=id,
            turn=turn,
            at=at,
        )

        message_sent.additional_properties = d
        return message_sent

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key] if key in self.additional_properties else self.to_dict()[key]

    def __setitem__(self, key: str, value: Any) -> None:
        if key in type(self).__annotations__:
            setattr(self, key, value)
        else:
            self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.to_dict()

    if not TYPE_CHECKING:  # so that a type checker still catches a misspelt field

        def __getattr__(self, name: str) -> Any:
            if name != "additional_properties" and name in self.additional_properties:
                return self.additional_properties[name]
            raise AttributeError(f"{type(self).__name__} has no field {name!r}")

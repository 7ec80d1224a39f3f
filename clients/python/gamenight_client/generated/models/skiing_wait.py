from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="SkiingWait")


@_attrs_define
class SkiingWait:
    """Let the ball run.

    Attributes:
        type_ (Literal['wait']):  Default: 'wait'.
        duration (int): Milliseconds that the ball runs before the teammate acts.
    """

    duration: int
    type_: Literal["wait"] = "wait"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        duration = self.duration

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "duration": duration,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["wait"], d.pop("type"))
        if type_ != "wait":
            raise ValueError(f"type must match const 'wait', got '{type_}'")

        duration = d.pop("duration")

        skiing_wait = cls(
            type_=type_,
            duration=duration,
        )

        return skiing_wait

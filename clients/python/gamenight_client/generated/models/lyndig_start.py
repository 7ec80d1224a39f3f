from __future__ import annotations

from collections.abc import Mapping
from typing import (
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

T = TypeVar("T", bound="LyndigStart")


@_attrs_define
class LyndigStart:
    """The Skater picks the bullseye on which the team starts.

    Attributes:
        type_ (Literal['start']):  Default: 'start'.
        zone (int): 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
    """

    zone: int
    type_: Literal["start"] = "start"

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        zone = self.zone

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "zone": zone,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["start"], d.pop("type"))
        if type_ != "start":
            raise ValueError(f"type must match const 'start', got '{type_}'")

        zone = d.pop("zone")

        lyndig_start = cls(
            type_=type_,
            zone=zone,
        )

        return lyndig_start

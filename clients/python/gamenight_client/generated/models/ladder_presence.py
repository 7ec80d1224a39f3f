from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.ladder_presence_ladder_status import (
    LadderPresenceLadderStatus,
    check_ladder_presence_ladder_status,
)
from ..models.ladder_presence_status import (
    LadderPresenceStatus,
    check_ladder_presence_status,
)

T = TypeVar("T", bound="LadderPresence")


@_attrs_define
class LadderPresence:
    """What a remote bot that is running needs to know.

    Attributes:
        seconds (int): It counts as away unless it says so again within this time.
        status (LadderPresenceStatus): It is dealt games only while it is `active`.
        placed (bool):
        ladder_status (LadderPresenceLadderStatus):
    """

    seconds: int
    status: LadderPresenceStatus
    placed: bool
    ladder_status: LadderPresenceLadderStatus
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seconds = self.seconds

        status: str = self.status

        placed = self.placed

        ladder_status: str = self.ladder_status

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seconds": seconds,
                "status": status,
                "placed": placed,
                "ladder_status": ladder_status,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seconds = d.pop("seconds")

        status = check_ladder_presence_status(d.pop("status"))

        placed = d.pop("placed")

        ladder_status = check_ladder_presence_ladder_status(d.pop("ladder_status"))

        ladder_presence = cls(
            seconds=seconds,
            status=status,
            placed=placed,
            ladder_status=ladder_status,
        )

        ladder_presence.additional_properties = d
        return ladder_presence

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

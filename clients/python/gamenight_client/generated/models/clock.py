from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.clock_on_timeout import ClockOnTimeout, check_clock_on_timeout

T = TypeVar("T", bound="Clock")


@_attrs_define
class Clock:
    """A seat has `move_seconds` for each move, and then draws on `bank_seconds`, which last the whole game.

    Attributes:
        move_seconds (float):
        bank_seconds (float):
        on_timeout (ClockOnTimeout): `default_move` plays for the seat, which forfeits at the third timeout in a row.
    """

    move_seconds: float
    bank_seconds: float
    on_timeout: ClockOnTimeout
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        move_seconds = self.move_seconds

        bank_seconds = self.bank_seconds

        on_timeout: str = self.on_timeout

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "move_seconds": move_seconds,
                "bank_seconds": bank_seconds,
                "on_timeout": on_timeout,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        move_seconds = d.pop("move_seconds")

        bank_seconds = d.pop("bank_seconds")

        on_timeout = check_clock_on_timeout(d.pop("on_timeout"))

        clock = cls(
            move_seconds=move_seconds,
            bank_seconds=bank_seconds,
            on_timeout=on_timeout,
        )

        clock.additional_properties = d
        return clock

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

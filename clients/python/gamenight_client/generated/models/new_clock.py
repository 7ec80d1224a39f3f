from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.new_clock_on_timeout import NewClockOnTimeout, check_new_clock_on_timeout
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewClock")


@_attrs_define
class NewClock:
    """Time limits. A house bot has none.

    Attributes:
        move_seconds (float): Time for each move.
        bank_seconds (float | Unset): Extra time for each seat's whole game.
        on_timeout (NewClockOnTimeout | Unset): By default the default move is played, and the third timeout in a row
            forfeits.
    """

    move_seconds: float
    bank_seconds: float | Unset = UNSET
    on_timeout: NewClockOnTimeout | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        move_seconds = self.move_seconds

        bank_seconds = self.bank_seconds

        on_timeout: str | Unset = UNSET
        if not isinstance(self.on_timeout, Unset):
            on_timeout = self.on_timeout

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "move_seconds": move_seconds,
            }
        )
        if bank_seconds is not UNSET:
            field_dict["bank_seconds"] = bank_seconds
        if on_timeout is not UNSET:
            field_dict["on_timeout"] = on_timeout

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        move_seconds = d.pop("move_seconds")

        bank_seconds = d.pop("bank_seconds", UNSET)

        _on_timeout = d.pop("on_timeout", UNSET)
        on_timeout: NewClockOnTimeout | Unset
        if isinstance(_on_timeout, Unset):
            on_timeout = UNSET
        else:
            on_timeout = check_new_clock_on_timeout(_on_timeout)

        new_clock = cls(
            move_seconds=move_seconds,
            bank_seconds=bank_seconds,
            on_timeout=on_timeout,
        )

        return new_clock

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.turn_fault import TurnFault


T = TypeVar("T", bound="TurnLog")


@_attrs_define
class TurnLog:
    """One turn of one bot.

    Attributes:
        seat (int):
        turn (int):
        log (str): A hosted bot's standard error, or what a remote bot attached.
        cpu_seconds (float | None): Null for a remote bot. The first turn of a process includes its start.
        fault (None | TurnFault):
    """

    seat: int
    turn: int
    log: str
    cpu_seconds: float | None
    fault: None | TurnFault
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.turn_fault import TurnFault  # noqa: PLC0415

        seat = self.seat

        turn = self.turn

        log = self.log

        cpu_seconds: float | None
        cpu_seconds = self.cpu_seconds

        fault: dict[str, Any] | None
        if isinstance(self.fault, TurnFault):
            fault = self.fault.to_dict()
        else:
            fault = self.fault

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "turn": turn,
                "log": log,
                "cpu_seconds": cpu_seconds,
                "fault": fault,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.turn_fault import TurnFault  # noqa: PLC0415

        d = dict(src_dict)
        seat = d.pop("seat")

        turn = d.pop("turn")

        log = d.pop("log")

        def _parse_cpu_seconds(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        cpu_seconds = _parse_cpu_seconds(d.pop("cpu_seconds"))

        def _parse_fault(data: object) -> None | TurnFault:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                fault_type_0 = TurnFault.from_dict(data)

                return fault_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TurnFault, data)

        fault = _parse_fault(d.pop("fault"))

        turn_log = cls(
            seat=seat,
            turn=turn,
            log=log,
            cpu_seconds=cpu_seconds,
            fault=fault,
        )

        turn_log.additional_properties = d
        return turn_log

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

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.seat_status import SeatStatus, check_seat_status

T = TypeVar("T", bound="Seat")


@_attrs_define
class Seat:
    """Who sits in a seat, and their clock.

    Attributes:
        name (None | str): The player or house bot; null while nobody is named.
        house (None | str): The house bot that plays this seat.
        status (SeatStatus): A `reserved` seat waits for the holder of its invite code.
        deadline (datetime.datetime | None): When time runs out, bank included, if it is running.
        bank_seconds (float | None): What the bank held when this turn began.
        invite_code (None | str): Shown to the game's creator only.
        version (int | None): If a hosted bot plays this seat: which version.
        label (None | str): The label of the bot's version, hosted or remote.
        cpu_seconds (float | None): What a hosted bot used, once the game is over.
        faults (int | None): How often a bot failed to choose its move.
    """

    name: None | str
    house: None | str
    status: SeatStatus
    deadline: datetime.datetime | None
    bank_seconds: float | None
    invite_code: None | str
    version: int | None
    label: None | str
    cpu_seconds: float | None
    faults: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name: None | str
        name = self.name

        house: None | str
        house = self.house

        status: str = self.status

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        bank_seconds: float | None
        bank_seconds = self.bank_seconds

        invite_code: None | str
        invite_code = self.invite_code

        version: int | None
        version = self.version

        label: None | str
        label = self.label

        cpu_seconds: float | None
        cpu_seconds = self.cpu_seconds

        faults: int | None
        faults = self.faults

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "house": house,
                "status": status,
                "deadline": deadline,
                "bank_seconds": bank_seconds,
                "invite_code": invite_code,
                "version": version,
                "label": label,
                "cpu_seconds": cpu_seconds,
                "faults": faults,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

        def _parse_house(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        house = _parse_house(d.pop("house"))

        status = check_seat_status(d.pop("status"))

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        def _parse_bank_seconds(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        bank_seconds = _parse_bank_seconds(d.pop("bank_seconds"))

        def _parse_invite_code(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        invite_code = _parse_invite_code(d.pop("invite_code"))

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        def _parse_label(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        label = _parse_label(d.pop("label"))

        def _parse_cpu_seconds(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        cpu_seconds = _parse_cpu_seconds(d.pop("cpu_seconds"))

        def _parse_faults(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        faults = _parse_faults(d.pop("faults"))

        seat = cls(
            name=name,
            house=house,
            status=status,
            deadline=deadline,
            bank_seconds=bank_seconds,
            invite_code=invite_code,
            version=version,
            label=label,
            cpu_seconds=cpu_seconds,
            faults=faults,
        )

        seat.additional_properties = d
        return seat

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

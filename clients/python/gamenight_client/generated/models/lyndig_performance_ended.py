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

if TYPE_CHECKING:
    from ..models.lyndig_performance import LyndigPerformance


T = TypeVar("T", bound="LyndigPerformanceEnded")


@_attrs_define
class LyndigPerformanceEnded:
    """A team is out of flags, and gets its bonus.

    Attributes:
        type_ (Literal['triple-lyndig.performance_ended']):  Default: 'triple-lyndig.performance_ended'.
        performance (LyndigPerformance): One team's skate of one program.
        zone_flags (list[int]): The flags in each zone.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    performance: LyndigPerformance
    zone_flags: list[int]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["triple-lyndig.performance_ended"] = "triple-lyndig.performance_ended"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        performance = self.performance.to_dict()

        zone_flags = self.zone_flags

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "performance": performance,
                "zone_flags": zone_flags,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.lyndig_performance import LyndigPerformance  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["triple-lyndig.performance_ended"], d.pop("type"))
        if type_ != "triple-lyndig.performance_ended":
            raise ValueError(f"type must match const 'triple-lyndig.performance_ended', got '{type_}'")

        performance = LyndigPerformance.from_dict(d.pop("performance"))

        zone_flags = cast(list[int], d.pop("zone_flags"))

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        lyndig_performance_ended = cls(
            type_=type_,
            performance=performance,
            zone_flags=zone_flags,
            id=id,
            turn=turn,
            at=at,
        )

        lyndig_performance_ended.additional_properties = d
        return lyndig_performance_ended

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

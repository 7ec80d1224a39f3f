from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.winter_war_hit_cause import WinterWarHitCause, check_winter_war_hit_cause

T = TypeVar("T", bound="WinterWarHit")


@_attrs_define
class WinterWarHit:
    """A hit that a seat took.

    Attributes:
        round_ (int):
        seat (int):
        cause (WinterWarHitCause):
        by (int): The thrower; for a window, `seat` itself.
    """

    round_: int
    seat: int
    cause: WinterWarHitCause
    by: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        round_ = self.round_

        seat = self.seat

        cause: str = self.cause

        by = self.by

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "round": round_,
                "seat": seat,
                "cause": cause,
                "by": by,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        round_ = d.pop("round")

        seat = d.pop("seat")

        cause = check_winter_war_hit_cause(d.pop("cause"))

        by = d.pop("by")

        winter_war_hit = cls(
            round_=round_,
            seat=seat,
            cause=cause,
            by=by,
        )

        winter_war_hit.additional_properties = d
        return winter_war_hit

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

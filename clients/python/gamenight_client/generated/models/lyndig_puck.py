from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.lyndig_puck_ring_type_0 import (
    LyndigPuckRingType0,
    check_lyndig_puck_ring_type_0,
)

T = TypeVar("T", bound="LyndigPuck")


@_attrs_define
class LyndigPuck:
    """A performer's puck.

    Attributes:
        seat (int):
        x (int): Millimetres from the left edge.
        y (int): Millimetres from the top edge.
        zone (int): 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
        ring (LyndigPuckRingType0 | None): The best ring that it touches.
        began_in (int): The zone in which it began this turn.
        flicks (int): How often it has been flicked in this turn.
        crossed (bool): Its only flick went from corner to far corner: a Triple Lyndig.
    """

    seat: int
    x: int
    y: int
    zone: int
    ring: LyndigPuckRingType0 | None
    began_in: int
    flicks: int
    crossed: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        x = self.x

        y = self.y

        zone = self.zone

        ring: None | str
        if isinstance(self.ring, str):
            ring = self.ring
        else:
            ring = self.ring

        began_in = self.began_in

        flicks = self.flicks

        crossed = self.crossed

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "x": x,
                "y": y,
                "zone": zone,
                "ring": ring,
                "began_in": began_in,
                "flicks": flicks,
                "crossed": crossed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        x = d.pop("x")

        y = d.pop("y")

        zone = d.pop("zone")

        def _parse_ring(data: object) -> LyndigPuckRingType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ring_type_0 = check_lyndig_puck_ring_type_0(data)

                return ring_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(LyndigPuckRingType0 | None, data)

        ring = _parse_ring(d.pop("ring"))

        began_in = d.pop("began_in")

        flicks = d.pop("flicks")

        crossed = d.pop("crossed")

        lyndig_puck = cls(
            seat=seat,
            x=x,
            y=y,
            zone=zone,
            ring=ring,
            began_in=began_in,
            flicks=flicks,
            crossed=crossed,
        )

        lyndig_puck.additional_properties = d
        return lyndig_puck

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

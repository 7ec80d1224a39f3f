from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.skating_hit_shed_item import (
    SkatingHitShedItem,
    check_skating_hit_shed_item,
)

if TYPE_CHECKING:
    from ..models.skating_block import SkatingBlock


T = TypeVar("T", bound="SkatingHit")


@_attrs_define
class SkatingHit:
    """A tossed die struck a block.

    Attributes:
        t (int): Milliseconds since the toss began.
        speed (int): The closing speed, in mm/s.
        block (SkatingBlock): A block, and the dice on it.
        shed (list[SkatingHitShedItem]): The dice that fell off it, from the bottom up.
    """

    t: int
    speed: int
    block: SkatingBlock
    shed: list[SkatingHitShedItem]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        t = self.t

        speed = self.speed

        block = self.block.to_dict()

        shed = []
        for shed_item_data in self.shed:
            shed_item: str = shed_item_data
            shed.append(shed_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "t": t,
                "speed": speed,
                "block": block,
                "shed": shed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.skating_block import SkatingBlock  # noqa: PLC0415

        d = dict(src_dict)
        t = d.pop("t")

        speed = d.pop("speed")

        block = SkatingBlock.from_dict(d.pop("block"))

        shed = []
        _shed = d.pop("shed")
        for shed_item_data in _shed:
            shed_item = check_skating_hit_shed_item(shed_item_data)

            shed.append(shed_item)

        skating_hit = cls(
            t=t,
            speed=speed,
            block=block,
            shed=shed,
        )

        skating_hit.additional_properties = d
        return skating_hit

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

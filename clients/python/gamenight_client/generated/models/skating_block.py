from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.skating_die import SkatingDie
    from ..models.skating_shape import SkatingShape
    from ..models.skating_window import SkatingWindow


T = TypeVar("T", bound="SkatingBlock")


@_attrs_define
class SkatingBlock:
    """A block, and the dice on it.

    Attributes:
        id (int):
        value (int): Its base value, in tenths of a point.
        spot (int | None): Null until it is stood on the rink.
        dice (list[SkatingDie]): From the bottom up.
        worth (int): What its dice would score, in tenths of a point.
        lean (int): At the worst level, how far the centre of mass is towards the edge, in per cent.
        window (SkatingWindow): Where the next die may land without felling the stack, edges included, in the units of a
            `stack` move's aim.
        shape (SkatingShape | Unset): A block is a square pillar.
    """

    id: int
    value: int
    spot: int | None
    dice: list[SkatingDie]
    worth: int
    lean: int
    window: SkatingWindow
    shape: SkatingShape | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        value = self.value

        spot: int | None
        spot = self.spot

        dice = []
        for dice_item_data in self.dice:
            dice_item = dice_item_data.to_dict()
            dice.append(dice_item)

        worth = self.worth

        lean = self.lean

        window = self.window.to_dict()

        shape: dict[str, Any] | Unset = UNSET
        if not isinstance(self.shape, Unset):
            shape = self.shape.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "value": value,
                "spot": spot,
                "dice": dice,
                "worth": worth,
                "lean": lean,
                "window": window,
            }
        )
        if shape is not UNSET:
            field_dict["shape"] = shape

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.skating_die import SkatingDie  # noqa: PLC0415
        from ..models.skating_shape import SkatingShape  # noqa: PLC0415
        from ..models.skating_window import SkatingWindow  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        value = d.pop("value")

        def _parse_spot(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        spot = _parse_spot(d.pop("spot"))

        dice = []
        _dice = d.pop("dice")
        for dice_item_data in _dice:
            dice_item = SkatingDie.from_dict(dice_item_data)

            dice.append(dice_item)

        worth = d.pop("worth")

        lean = d.pop("lean")

        window = SkatingWindow.from_dict(d.pop("window"))

        _shape = d.pop("shape", UNSET)
        shape: SkatingShape | Unset
        if isinstance(_shape, Unset):
            shape = UNSET
        else:
            shape = SkatingShape.from_dict(_shape)

        skating_block = cls(
            id=id,
            value=value,
            spot=spot,
            dice=dice,
            worth=worth,
            lean=lean,
            window=window,
            shape=shape,
        )

        skating_block.additional_properties = d
        return skating_block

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

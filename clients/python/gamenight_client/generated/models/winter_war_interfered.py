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
    from ..models.key_frame import KeyFrame
    from ..models.winter_war_die import WinterWarDie


T = TypeVar("T", bound="WinterWarInterfered")


@_attrs_define
class WinterWarInterfered:
    """A seat rolled its d20 at one of the gatherer's dice.

    Attributes:
        type_ (Literal['winter-war.interfered']):  Default: 'winter-war.interfered'.
        seat (int):
        index (int): The place in the view's `dice` of the die that it aimed at.
        struck (bool):
        die (WinterWarDie): One of a gatherer's dice.
        windows (int): How many of the two dice left the felt. Each is a hit on `seat`.
        path (list[KeyFrame]): The d20's.
        die_path (list[KeyFrame]): The struck die's, on the same clock; empty after a miss.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    index: int
    struck: bool
    die: WinterWarDie
    windows: int
    path: list[KeyFrame]
    die_path: list[KeyFrame]
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["winter-war.interfered"] = "winter-war.interfered"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        index = self.index

        struck = self.struck

        die = self.die.to_dict()

        windows = self.windows

        path = []
        for path_item_data in self.path:
            path_item = path_item_data.to_dict()
            path.append(path_item)

        die_path = []
        for die_path_item_data in self.die_path:
            die_path_item = die_path_item_data.to_dict()
            die_path.append(die_path_item)

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "index": index,
                "struck": struck,
                "die": die,
                "windows": windows,
                "path": path,
                "die_path": die_path,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.key_frame import KeyFrame  # noqa: PLC0415
        from ..models.winter_war_die import WinterWarDie  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["winter-war.interfered"], d.pop("type"))
        if type_ != "winter-war.interfered":
            raise ValueError(f"type must match const 'winter-war.interfered', got '{type_}'")

        seat = d.pop("seat")

        index = d.pop("index")

        struck = d.pop("struck")

        die = WinterWarDie.from_dict(d.pop("die"))

        windows = d.pop("windows")

        path = []
        _path = d.pop("path")
        for path_item_data in _path:
            path_item = KeyFrame.from_dict(path_item_data)

            path.append(path_item)

        die_path = []
        _die_path = d.pop("die_path")
        for die_path_item_data in _die_path:
            die_path_item = KeyFrame.from_dict(die_path_item_data)

            die_path.append(die_path_item)

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        winter_war_interfered = cls(
            type_=type_,
            seat=seat,
            index=index,
            struck=struck,
            die=die,
            windows=windows,
            path=path,
            die_path=die_path,
            id=id,
            turn=turn,
            at=at,
        )

        winter_war_interfered.additional_properties = d
        return winter_war_interfered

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

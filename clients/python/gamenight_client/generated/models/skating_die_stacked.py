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
    from ..models.skating_block import SkatingBlock
    from ..models.skating_die import SkatingDie
    from ..models.skating_stack import SkatingStack


T = TypeVar("T", bound="SkatingDieStacked")


@_attrs_define
class SkatingDieStacked:
    """The performer let go of a die. If the stack fell, all its dice have left the rink.

    Attributes:
        type_ (Literal['figure-skating.die_stacked']):  Default: 'figure-skating.die_stacked'.
        seat (int):
        intent (SkatingStack): Put a die on top of a standing block. An aim of 0, 0 is squarely on what lies beneath.
        die (SkatingDie): A stacked die. `x` and `y` are its centre, in tenths of a millimetre from the centre of its
            block.
        fallen (list[SkatingDie]): The whole stack if it fell; otherwise empty.
        block (SkatingBlock): A block, and the dice on it.
        time_left (int): Milliseconds left of the routine's minute.
        id (int): 1, 2, 3 and so on, the same for every viewer.
        turn (int): The turn during which it happened.
        at (datetime.datetime):
    """

    seat: int
    intent: SkatingStack
    die: SkatingDie
    fallen: list[SkatingDie]
    block: SkatingBlock
    time_left: int
    id: int
    turn: int
    at: datetime.datetime
    type_: Literal["figure-skating.die_stacked"] = "figure-skating.die_stacked"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        intent = self.intent.to_dict()

        die = self.die.to_dict()

        fallen = []
        for fallen_item_data in self.fallen:
            fallen_item = fallen_item_data.to_dict()
            fallen.append(fallen_item)

        block = self.block.to_dict()

        time_left = self.time_left

        id = self.id

        turn = self.turn

        at = self.at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "intent": intent,
                "die": die,
                "fallen": fallen,
                "block": block,
                "time_left": time_left,
                "id": id,
                "turn": turn,
                "at": at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.skating_block import SkatingBlock  # noqa: PLC0415
        from ..models.skating_die import SkatingDie  # noqa: PLC0415
        from ..models.skating_stack import SkatingStack  # noqa: PLC0415

        d = dict(src_dict)
        type_ = cast(Literal["figure-skating.die_stacked"], d.pop("type"))
        if type_ != "figure-skating.die_stacked":
            raise ValueError(f"type must match const 'figure-skating.die_stacked', got '{type_}'")

        seat = d.pop("seat")

        intent = SkatingStack.from_dict(d.pop("intent"))

        die = SkatingDie.from_dict(d.pop("die"))

        fallen = []
        _fallen = d.pop("fallen")
        for fallen_item_data in _fallen:
            fallen_item = SkatingDie.from_dict(fallen_item_data)

            fallen.append(fallen_item)

        block = SkatingBlock.from_dict(d.pop("block"))

        time_left = d.pop("time_left")

        id = d.pop("id")

        turn = d.pop("turn")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        skating_die_stacked = cls(
            type_=type_,
            seat=seat,
            intent=intent,
            die=die,
            fallen=fallen,
            block=block,
            time_left=time_left,
            id=id,
            turn=turn,
            at=at,
        )

        skating_die_stacked.additional_properties = d
        return skating_die_stacked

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

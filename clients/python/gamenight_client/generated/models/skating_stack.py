from __future__ import annotations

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

from ..models.skating_stack_colour import SkatingStackColour, check_skating_stack_colour
from ..types import UNSET, Unset

T = TypeVar("T", bound="SkatingStack")


@_attrs_define
class SkatingStack:
    """Put a die on top of a standing block. An aim of 0, 0 is squarely on what lies beneath.

    Attributes:
        type_ (Literal['stack']):  Default: 'stack'.
        block (int): A block's id, 0 to 4.
        colour (SkatingStackColour):
        care (int): Milliseconds to spend, 500 to 8000. More care means less shake.
        x (int | Unset): Aim to the right, in tenths of a millimetre, -60 to 60. Default: 0.
        y (int | Unset): Aim away from the judges, in tenths of a millimetre, -60 to 60. Default: 0.
    """

    block: int
    colour: SkatingStackColour
    care: int
    type_: Literal["stack"] = "stack"
    x: int | Unset = 0
    y: int | Unset = 0
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        block = self.block

        colour: str = self.colour

        care = self.care

        x = self.x

        y = self.y

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "block": block,
                "colour": colour,
                "care": care,
            }
        )
        if x is not UNSET:
            field_dict["x"] = x
        if y is not UNSET:
            field_dict["y"] = y

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["stack"], d.pop("type"))
        if type_ != "stack":
            raise ValueError(f"type must match const 'stack', got '{type_}'")

        block = d.pop("block")

        colour = check_skating_stack_colour(d.pop("colour"))

        care = d.pop("care")

        x = d.pop("x", UNSET)

        y = d.pop("y", UNSET)

        skating_stack = cls(
            type_=type_,
            block=block,
            colour=colour,
            care=care,
            x=x,
            y=y,
        )

        skating_stack.additional_properties = d
        return skating_stack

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

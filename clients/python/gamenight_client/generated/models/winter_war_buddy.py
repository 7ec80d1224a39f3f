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

from ..types import UNSET, Unset

T = TypeVar("T", bound="WinterWarBuddy")


@_attrs_define
class WinterWarBuddy:
    """As the sole winner, bring another seat onto the podium.

    Attributes:
        type_ (Literal['buddy']):  Default: 'buddy'.
        seat (int | None | Unset): The buddy, or null for nobody.
    """

    type_: Literal["buddy"] = "buddy"
    seat: int | None | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat: int | None | Unset
        if isinstance(self.seat, Unset):
            seat = UNSET
        else:
            seat = self.seat

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
            }
        )
        if seat is not UNSET:
            field_dict["seat"] = seat

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["buddy"], d.pop("type"))
        if type_ != "buddy":
            raise ValueError(f"type must match const 'buddy', got '{type_}'")

        def _parse_seat(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        seat = _parse_seat(d.pop("seat", UNSET))

        winter_war_buddy = cls(
            type_=type_,
            seat=seat,
        )

        winter_war_buddy.additional_properties = d
        return winter_war_buddy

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

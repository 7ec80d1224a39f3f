from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.lyndig_hole import LyndigHole


T = TypeVar("T", bound="LyndigFlag")


@_attrs_define
class LyndigFlag:
    """A completion flag.

    Attributes:
        zone (int): 0, 1, 2 along the top from the left, and 3, 4, 5 along the bottom.
        hole (LyndigHole | None): Null if no hole was free: it counts, but is not on the ice.
    """

    zone: int
    hole: LyndigHole | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.lyndig_hole import LyndigHole  # noqa: PLC0415

        zone = self.zone

        hole: dict[str, Any] | None
        if isinstance(self.hole, LyndigHole):
            hole = self.hole.to_dict()
        else:
            hole = self.hole

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "zone": zone,
                "hole": hole,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.lyndig_hole import LyndigHole  # noqa: PLC0415

        d = dict(src_dict)
        zone = d.pop("zone")

        def _parse_hole(data: object) -> LyndigHole | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                hole_type_0 = LyndigHole.from_dict(data)

                return hole_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(LyndigHole | None, data)

        hole = _parse_hole(d.pop("hole"))

        lyndig_flag = cls(
            zone=zone,
            hole=hole,
        )

        lyndig_flag.additional_properties = d
        return lyndig_flag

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

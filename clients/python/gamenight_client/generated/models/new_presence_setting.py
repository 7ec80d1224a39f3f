from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

T = TypeVar("T", bound="NewPresenceSetting")


@_attrs_define
class NewPresenceSetting:
    """Whether others may see that you are present.

    Attributes:
        listed (bool): False keeps you out of the list.
    """

    listed: bool

    def to_dict(self) -> dict[str, Any]:
        listed = self.listed

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "listed": listed,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        listed = d.pop("listed")

        new_presence_setting = cls(
            listed=listed,
        )

        return new_presence_setting

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RosterColumn")


@_attrs_define
class RosterColumn:
    """A column of the file, and how it was read.

    Attributes:
        number (int): From 1.
        heading (str):
        examples (list[str]): Its first few values.
        read_as (None | str): Such as `name`, `id` or `email`; null if it was passed over or is in doubt.
    """

    number: int
    heading: str
    examples: list[str]
    read_as: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        number = self.number

        heading = self.heading

        examples = self.examples

        read_as: None | str
        read_as = self.read_as

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "number": number,
                "heading": heading,
                "examples": examples,
                "read_as": read_as,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        number = d.pop("number")

        heading = d.pop("heading")

        examples = cast(list[str], d.pop("examples"))

        def _parse_read_as(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        read_as = _parse_read_as(d.pop("read_as"))

        roster_column = cls(
            number=number,
            heading=heading,
            examples=examples,
            read_as=read_as,
        )

        roster_column.additional_properties = d
        return roster_column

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

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.contest_table_options import ContestTableOptions


T = TypeVar("T", bound="ContestTable")


@_attrs_define
class ContestTable:
    """The seats and options at which skill shows best. Ladders use them by default.

    Attributes:
        seats (int):
        options (ContestTableOptions):
    """

    seats: int
    options: ContestTableOptions
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seats = self.seats

        options = self.options.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seats": seats,
                "options": options,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.contest_table_options import ContestTableOptions  # noqa: PLC0415

        d = dict(src_dict)
        seats = d.pop("seats")

        options = ContestTableOptions.from_dict(d.pop("options"))

        contest_table = cls(
            seats=seats,
            options=options,
        )

        contest_table.additional_properties = d
        return contest_table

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

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="HostingAccount")


@_attrs_define
class HostingAccount:
    """Where the caller stands.

    Attributes:
        approved (bool): Whether the caller may upload, while hosting is available.
        uploads (int): In the present hour of the budget.
        cpu_seconds (float): In the present day of the budget.
    """

    approved: bool
    uploads: int
    cpu_seconds: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        approved = self.approved

        uploads = self.uploads

        cpu_seconds = self.cpu_seconds

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "approved": approved,
                "uploads": uploads,
                "cpu_seconds": cpu_seconds,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        approved = d.pop("approved")

        uploads = d.pop("uploads")

        cpu_seconds = d.pop("cpu_seconds")

        hosting_account = cls(
            approved=approved,
            uploads=uploads,
            cpu_seconds=cpu_seconds,
        )

        hosting_account.additional_properties = d
        return hosting_account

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

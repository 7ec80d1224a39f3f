from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.claim_status import ClaimStatus, check_claim_status

T = TypeVar("T", bound="Claim")


@_attrs_define
class Claim:
    """What a claim code is for, and whether it can be used.

    Attributes:
        status (ClaimStatus): `closed` came too late, or was taken back.
        detail (str): The same in a sentence, with what to do.
        id (str): The id of the entrant or the member.
        name (str): The name on the list.
        title (str): The name of the tournament or the club.
        yours (bool): The caller is the one who used it.
        name_available (bool): If false, a new account needs another `name`.
    """

    status: ClaimStatus
    detail: str
    id: str
    name: str
    title: str
    yours: bool
    name_available: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        status: str = self.status

        detail = self.detail

        id = self.id

        name = self.name

        title = self.title

        yours = self.yours

        name_available = self.name_available

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "status": status,
                "detail": detail,
                "id": id,
                "name": name,
                "title": title,
                "yours": yours,
                "name_available": name_available,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        status = check_claim_status(d.pop("status"))

        detail = d.pop("detail")

        id = d.pop("id")

        name = d.pop("name")

        title = d.pop("title")

        yours = d.pop("yours")

        name_available = d.pop("name_available")

        claim = cls(
            status=status,
            detail=detail,
            id=id,
            name=name,
            title=title,
            yours=yours,
            name_available=name_available,
        )

        claim.additional_properties = d
        return claim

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

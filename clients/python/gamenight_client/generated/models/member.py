from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Member")


@_attrs_define
class Member:
    """A player or a house bot that plays for an entrant.

    Attributes:
        name (str):
        house (None | str): The house bot that plays under this name.
        accepted (bool):
        unclaimed (bool): A new name, whose claim code has not been used.
        claim_code (None | str): Shown to the organiser when it is made, and in the invitations.
        version (int | None): A hosted bot's version. It is fixed at the start.
        external_id (None | str): Such as a student number. Null except for organisers.
        email (None | str): Null except for organisers.
    """

    name: str
    house: None | str
    accepted: bool
    unclaimed: bool
    claim_code: None | str
    version: int | None
    external_id: None | str
    email: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        house: None | str
        house = self.house

        accepted = self.accepted

        unclaimed = self.unclaimed

        claim_code: None | str
        claim_code = self.claim_code

        version: int | None
        version = self.version

        external_id: None | str
        external_id = self.external_id

        email: None | str
        email = self.email

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "house": house,
                "accepted": accepted,
                "unclaimed": unclaimed,
                "claim_code": claim_code,
                "version": version,
                "external_id": external_id,
                "email": email,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        def _parse_house(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        house = _parse_house(d.pop("house"))

        accepted = d.pop("accepted")

        unclaimed = d.pop("unclaimed")

        def _parse_claim_code(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        claim_code = _parse_claim_code(d.pop("claim_code"))

        def _parse_version(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        version = _parse_version(d.pop("version"))

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        def _parse_email(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        email = _parse_email(d.pop("email"))

        member = cls(
            name=name,
            house=house,
            accepted=accepted,
            unclaimed=unclaimed,
            claim_code=claim_code,
            version=version,
            external_id=external_id,
            email=email,
        )

        member.additional_properties = d
        return member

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

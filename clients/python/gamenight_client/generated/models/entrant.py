from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.entrant_status import EntrantStatus, check_entrant_status

if TYPE_CHECKING:
    from ..models.member import Member


T = TypeVar("T", bound="Entrant")


@_attrs_define
class Entrant:
    """One side in a tournament: a player, a house bot or a team.

    Attributes:
        id (str):
        name (str):
        status (EntrantStatus): `dropped` had not accepted by the start.
        seed (int | None): 1 is best. At the start, those without follow in order of entry.
        members (list[Member]):
        claim_code (None | str): That of its only member, if it has just one.
    """

    id: str
    name: str
    status: EntrantStatus
    seed: int | None
    members: list[Member]
    claim_code: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        name = self.name

        status: str = self.status

        seed: int | None
        seed = self.seed

        members = []
        for members_item_data in self.members:
            members_item = members_item_data.to_dict()
            members.append(members_item)

        claim_code: None | str
        claim_code = self.claim_code

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "status": status,
                "seed": seed,
                "members": members,
                "claim_code": claim_code,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.member import Member  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        status = check_entrant_status(d.pop("status"))

        def _parse_seed(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        seed = _parse_seed(d.pop("seed"))

        members = []
        _members = d.pop("members")
        for members_item_data in _members:
            members_item = Member.from_dict(members_item_data)

            members.append(members_item)

        def _parse_claim_code(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        claim_code = _parse_claim_code(d.pop("claim_code"))

        entrant = cls(
            id=id,
            name=name,
            status=status,
            seed=seed,
            members=members,
            claim_code=claim_code,
        )

        entrant.additional_properties = d
        return entrant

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

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.club import Club


T = TypeVar("T", bound="ClubAcceptance")


@_attrs_define
class ClubAcceptance:
    """An invitation to a club that was taken up.

    Attributes:
        club (Club): A lasting group of people with roles, which holds contests.
        name (str): The name of the player who has the place.
        token (None | str): If the claim made a new player: their token, shown this once.
    """

    club: Club
    name: str
    token: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        club = self.club.to_dict()

        name = self.name

        token: None | str
        token = self.token

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "club": club,
                "name": name,
                "token": token,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.club import Club  # noqa: PLC0415

        d = dict(src_dict)
        club = Club.from_dict(d.pop("club"))

        name = d.pop("name")

        def _parse_token(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        token = _parse_token(d.pop("token"))

        club_acceptance = cls(
            club=club,
            name=name,
            token=token,
        )

        club_acceptance.additional_properties = d
        return club_acceptance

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

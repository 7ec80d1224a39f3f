from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.tournament import Tournament


T = TypeVar("T", bound="TournamentInvitation")


@_attrs_define
class TournamentInvitation:
    """A place in a tournament that waits for the player's answer.

    Attributes:
        tournament (Tournament): A tournament: its terms with their defaults filled in, and how far it has come.
        entrant (str): The id of the entrant to accept or to withdraw.
    """

    tournament: Tournament
    entrant: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        tournament = self.tournament.to_dict()

        entrant = self.entrant

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "tournament": tournament,
                "entrant": entrant,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tournament import Tournament  # noqa: PLC0415

        d = dict(src_dict)
        tournament = Tournament.from_dict(d.pop("tournament"))

        entrant = d.pop("entrant")

        tournament_invitation = cls(
            tournament=tournament,
            entrant=entrant,
        )

        tournament_invitation.additional_properties = d
        return tournament_invitation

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

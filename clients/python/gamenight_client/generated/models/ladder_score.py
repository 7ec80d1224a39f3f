from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LadderScore")


@_attrs_define
class LadderScore:
    """Results against each other side of each game.

    Attributes:
        wins (int): How often it finished above the other.
        draws (int):
        losses (int):
    """

    wins: int
    draws: int
    losses: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        wins = self.wins

        draws = self.draws

        losses = self.losses

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "wins": wins,
                "draws": draws,
                "losses": losses,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        wins = d.pop("wins")

        draws = d.pop("draws")

        losses = d.pop("losses")

        ladder_score = cls(
            wins=wins,
            draws=draws,
            losses=losses,
        )

        ladder_score.additional_properties = d
        return ladder_score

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

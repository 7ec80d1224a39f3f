from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.roster_line_change import RosterLineChange, check_roster_line_change

if TYPE_CHECKING:
    from ..models.entrant import Entrant


T = TypeVar("T", bound="RosterLine")


@_attrs_define
class RosterLine:
    """What a roster did for one entrant.

    Attributes:
        rows (list[int]): As the spreadsheet numbers them.
        change (RosterLineChange):
        entrant (Entrant): One side in a tournament: a player, a house bot or a team.
        updated (bool): The id or the address of one of its members changed.
    """

    rows: list[int]
    change: RosterLineChange
    entrant: Entrant
    updated: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rows = self.rows

        change: str = self.change

        entrant = self.entrant.to_dict()

        updated = self.updated

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rows": rows,
                "change": change,
                "entrant": entrant,
                "updated": updated,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.entrant import Entrant  # noqa: PLC0415

        d = dict(src_dict)
        rows = cast(list[int], d.pop("rows"))

        change = check_roster_line_change(d.pop("change"))

        entrant = Entrant.from_dict(d.pop("entrant"))

        updated = d.pop("updated")

        roster_line = cls(
            rows=rows,
            change=change,
            entrant=entrant,
            updated=updated,
        )

        roster_line.additional_properties = d
        return roster_line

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

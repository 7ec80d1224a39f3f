from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.club_roster_line import ClubRosterLine
    from ..models.roster_column import RosterColumn


T = TypeVar("T", bound="ClubRosterReport")


@_attrs_define
class ClubRosterReport:
    """What a class list did, or on a dry run would do.

    Attributes:
        dry_run (bool):
        added (int): How many people are new.
        items (list[ClubRosterLine]):
        notes (list[str]): How the file was read, and what was passed over.
        columns (list[RosterColumn]):
    """

    dry_run: bool
    added: int
    items: list[ClubRosterLine]
    notes: list[str]
    columns: list[RosterColumn]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        dry_run = self.dry_run

        added = self.added

        items = []
        for items_item_data in self.items:
            items_item = items_item_data.to_dict()
            items.append(items_item)

        notes = self.notes

        columns = []
        for columns_item_data in self.columns:
            columns_item = columns_item_data.to_dict()
            columns.append(columns_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "dry_run": dry_run,
                "added": added,
                "items": items,
                "notes": notes,
                "columns": columns,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.club_roster_line import ClubRosterLine  # noqa: PLC0415
        from ..models.roster_column import RosterColumn  # noqa: PLC0415

        d = dict(src_dict)
        dry_run = d.pop("dry_run")

        added = d.pop("added")

        items = []
        _items = d.pop("items")
        for items_item_data in _items:
            items_item = ClubRosterLine.from_dict(items_item_data)

            items.append(items_item)

        notes = cast(list[str], d.pop("notes"))

        columns = []
        _columns = d.pop("columns")
        for columns_item_data in _columns:
            columns_item = RosterColumn.from_dict(columns_item_data)

            columns.append(columns_item)

        club_roster_report = cls(
            dry_run=dry_run,
            added=added,
            items=items,
            notes=notes,
            columns=columns,
        )

        club_roster_report.additional_properties = d
        return club_roster_report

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

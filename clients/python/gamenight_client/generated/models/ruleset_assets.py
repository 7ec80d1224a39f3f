from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RulesetAssets")


@_attrs_define
class RulesetAssets:
    """Where the server has the files that show a game in a browser. A game that brings none gets plain ones.

    Attributes:
        table (str): The path of the JavaScript module that draws its table.
        style (str): The path of that table's style sheet.
        picture (str): The path of its picture, in SVG.
    """

    table: str
    style: str
    picture: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        table = self.table

        style = self.style

        picture = self.picture

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "table": table,
                "style": style,
                "picture": picture,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        table = d.pop("table")

        style = d.pop("style")

        picture = d.pop("picture")

        ruleset_assets = cls(
            table=table,
            style=style,
            picture=picture,
        )

        ruleset_assets.additional_properties = d
        return ruleset_assets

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
